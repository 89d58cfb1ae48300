import Handlebars from "handlebars";
import { refusal, track } from "../core/monitor";

type Template = Handlebars.TemplateDelegate;

const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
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
