import Handlebars from "handlebars";
import { refusal, track } from "../core/monitor";

type Template = Handlebars.TemplateDelegate;

const COMPILED = "compiled ";
const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const response = path.startsWith("systems/") ? await fetch(`/${path}`) : undefined;
  if (!response?.ok) throw refusal(`The template ${path} does not exist`);
  const text = await response.text();
  // The tests' server compiles each template once, instead of once for every page.
  if (!text.startsWith(COMPILED)) return Handlebars.compile(text, { preventIndent: true });
  // oxlint-disable-next-line typescript/no-implied-eval -- This is what Handlebars' own compiler ends with.
  return Handlebars.template(new Function(`return ${text.slice(COMPILED.length)}`)() as TemplateSpecification);
}

/** A template becomes a partial once it has loaded, and not before. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = templates.get(path) ?? track(compile(path));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    throw refusal(`${path}: ${error instanceof Error ? error.message : String(error)}`);
  }
}
