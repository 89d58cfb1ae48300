import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { write } from "../lib/files.mjs";
import { ROOT, SYSTEM_ID } from "../lib/paths.mjs";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

/**
 * @param {string} outDir
 * @param {import("vite").BuildEnvironmentOptions} options
 */
async function bundle(outDir, options) {
  const result = await build({
    configFile: false,
    root: ROOT,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    build: { outDir, emptyOutDir: false, reportCompressedSize: false, ...options },
  });
  return [result].flat().flatMap((output) => ("output" in output ? output.output : []));
}

/**
 * Bundles the script. The manifest's entry only imports the main chunk: Foundry may load it with a query string, and a
 * lazy chunk that imported it by its plain URL would run the whole system a second time.
 * @param {string} outDir
 * @param {{ sourcemap?: boolean }} [options]
 */
export async function buildScript(outDir, { sourcemap = false } = {}) {
  const chunkName = "chunks/[name]-[hash].mjs";
  const output = await bundle(outDir, {
    target: "es2023",
    sourcemap,
    lib: { entry: join(ROOT, "src/main.ts"), formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: chunkName,
        chunkFileNames: chunkName,
        // One chunk for all that start-up needs: fewer requests, and better compression.
        codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }] },
        // Foundry stores a sheet's class name in documents, and names render hooks after it.
        keepNames: true,
        minify: true,
      },
    },
  });
  const chunks = output.filter((file) => file.type === "chunk");
  const main = chunks.find((chunk) => chunk.isEntry);
  if (!main) throw new Error("The bundler gave no entry chunk.");
  const facade = `import "./${main.fileName}";\n`;
  await write(join(outDir, `${SYSTEM_ID}.mjs`), facade);
  const startup = [facade, ...loadedWith(main, chunks).map((chunk) => chunk.code)];
  return { startupBytes: startup.reduce((total, code) => total + gzipSync(code).length, 0) };
}

/**
 * A chunk and all that it imports statically.
 * @param {Chunk} entry
 * @param {Chunk[]} chunks
 */
function loadedWith(entry, chunks) {
  const loaded = new Set([entry]);
  for (const chunk of loaded) {
    for (const other of chunks) if (chunk.imports.includes(other.fileName)) loaded.add(other);
  }
  return [...loaded];
}

/**
 * Inlines the style sheet's imports and copies its fonts. It is not minified, so the CSS that ships is the CSS written.
 * @param {string} outDir
 */
export async function buildStyles(outDir) {
  const fileName = `${SYSTEM_ID}.css`;
  const ownFolder = `/?systems/${SYSTEM_ID}/`;
  await bundle(outDir, {
    assetsInlineLimit: 0,
    cssMinify: false,
    rolldownOptions: {
      input: join(ROOT, "styles", fileName),
      external: new RegExp(`^${ownFolder}`),
      output: { assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? fileName : "fonts/[name][extname]") },
    },
  });
  // A URL in CSS is relative to the sheet, which already sits in the system's folder.
  const css = await readFile(join(outDir, fileName), "utf8");
  await write(join(outDir, fileName), css.replace(new RegExp(`(url\\(["']?)${ownFolder}`, "g"), "$1"));
}
