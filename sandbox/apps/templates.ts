import Handlebars from "handlebars";
import { pause, refusal, track } from "../core/monitor";

type Template = Handlebars.TemplateDelegate;

const templates = new Map<string, Promise<Template>>();

/** The tests' server compiles the templates once, and sends them together. Any other server sends none here. */
const COMPILED_PATH = "/sandbox/templates.js";
const compiled: Promise<{ default: Record<string, TemplateSpecification> }> = import(/* @vite-ignore */ COMPILED_PATH);

async function compile(path: string): Promise<Template> {
  const specification = (await compiled).default[path];
  // It still comes late, as it would over the network.
  if (specification) return pause(5).then(() => Handlebars.template(specification));
  const response = path.startsWith("systems/") ? await fetch(`/${path}`) : undefined;
  if (!response?.ok) throw refusal(`The template ${path} does not exist`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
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
