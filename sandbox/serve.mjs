import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { placeholderIcon } from "./icons.mjs";
import { readPack } from "./read-pack.mjs";

/** @typedef {(document: Record<string, unknown>) => Record<string, unknown>} Edit */

const PAGE_DIR = fileURLToPath(new URL("../build/sandbox", import.meta.url));
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * Walks directory listings, so case must match on every platform and ".." names nothing.
 * @param {string} root
 * @param {string[]} segments
 */
async function readExactly(root, segments) {
  let path = root;
  for (const segment of segments) {
    const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
    if (!entries.some((entry) => entry.name === segment && !entry.isSymbolicLink())) return undefined;
    path = join(path, segment);
  }
  return readFile(path).catch(() => undefined);
}

/**
 * @param {string} systemDir
 * @returns {Promise<{id: string, packs?: {name: string, path?: string}[]}>}
 */
const readManifest = async (systemDir) => JSON.parse(await readFile(join(systemDir, "system.json"), "utf8"));

/**
 * @param {string} systemDir
 * @param {string} path
 * @param {Edit} [editDocument]
 * @returns {Promise<string | Buffer | undefined>}
 */
async function find(systemDir, path, editDocument) {
  const segments = path.split("/").slice(1);
  const [area, name = "", ...rest] = segments;
  if (area === "icons") return name === "svg" ? placeholderIcon(rest.join("/")) : undefined;
  if (area !== "systems" && area !== "sandbox") return readExactly(PAGE_DIR, segments);
  const manifest = await readManifest(systemDir);
  if (area === "systems") return name === manifest.id ? readExactly(systemDir, rest) : undefined;
  if (name === "system.json") return JSON.stringify(manifest);
  if (name !== "packs.json") return undefined;
  const packs = (manifest.packs ?? []).map(async (pack) => {
    const { documents, folders } = JSON.parse(await readPack(join(systemDir, pack.path ?? `packs/${pack.name}`)));
    return [pack.name, { documents: editDocument ? documents.map(editDocument) : documents, folders }];
  });
  return JSON.stringify(Object.fromEntries(await Promise.all(packs)));
}

/**
 * A module that holds every template of the system, compiled, under the path by which a system asks for it.
 * @param {string} systemDir
 * @param {(template: string) => string} precompile
 */
async function compileTemplates(systemDir, precompile) {
  const { id } = await readManifest(systemDir);
  const files = (await readdir(systemDir, { recursive: true })).filter((file) => file.endsWith(".hbs"));
  const entries = files.map(async (file) => {
    const path = ["systems", id, ...file.split(sep)].join("/");
    return `${JSON.stringify(path)}: ${precompile(await readFile(join(systemDir, file), "utf8"))}`;
  });
  return `export default {${(await Promise.all(entries)).join()}};`;
}

/**
 * Serves the sandbox and one built system on the loopback interface.
 * @param {{systemDir: string, port?: number, editDocument?: Edit, precompile?: (template: string) => string,
 *   sample?: object}} options Port 0 picks a free port. The rest is for tests: `editDocument` changes what the packs hold,
 *   and `sample` replaces sample-world.json. With `precompile` the build is taken not to change, so each file is read
 *   once, each template is compiled once, and browsers may keep both.
 * @returns {Promise<{url: string, close: () => Promise<void>}>}
 */
export async function serveSandbox({ systemDir, port = 0, editDocument, precompile, sample }) {
  const root = resolve(systemDir);
  await readManifest(root).catch((cause) => {
    throw new Error(`No readable system.json in ${root}. Run "npm run build" first.`, { cause });
  });
  if (!(await readExactly(PAGE_DIR, ["index.html"]))) {
    throw new Error(`The sandbox is missing from ${PAGE_DIR}. Run "npm run build" first.`);
  }

  /** @type {Map<string, ReturnType<typeof find>>} */
  const served = new Map();
  /** @param {string} path */
  async function read(path) {
    if (path === "/sandbox/sample.json") return JSON.stringify(sample ?? null);
    if (path === "/sandbox/blank.html") return '<!doctype html><link rel="icon" href="data:,">';
    if (path === "/sandbox/templates.js") return precompile ? compileTemplates(root, precompile) : "export default {};";
    return find(root, path, editDocument);
  }
  const caching = precompile ? "max-age=3600, immutable" : "no-store";

  const server = createServer((request, response) => {
    /** @type {(status: number, body: string | Buffer, type?: string) => void} */
    const send = (status, body, type = "text/plain; charset=utf-8") => {
      response.writeHead(status, { "content-type": type, "cache-control": caching }).end(body);
    };
    if (!LOOPBACK_HOST.test(request.headers.host ?? "")) return send(403, "Loopback only");
    if (request.method !== "GET" && request.method !== "HEAD") return send(405, "Read only");
    let path;
    try {
      path = decodeURIComponent((request.url ?? "/").replace(/\?.*/, "")).replace(/^\/$/, "/index.html");
    } catch {
      return send(400, "Malformed address");
    }
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    const reading = served.get(path) ?? read(path);
    if (precompile) served.set(path, reading);
    reading.then(
      (body) => (body === undefined ? send(404, "Not found") : send(200, body, type)),
      (error) => send(500, String(error)),
    );
  });
  await new Promise((listening, failed) => {
    server.once("error", failed).listen(port, "127.0.0.1", () => listening(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
