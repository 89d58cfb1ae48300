import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { write } from "../lib/files.mjs";
import { ROOT, SYSTEM_ID } from "../lib/paths.mjs";

/**
 * @param {string} outDir
 * @param {import("vite").BuildEnvironmentOptions} options
 */
async function bundle(outDir, options) {
  await build({
    configFile: false,
    root: ROOT,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    build: { outDir, emptyOutDir: false, reportCompressedSize: false, ...options },
  });
}

/**
 * Bundles the script. The file that the manifest names only imports `scripts/start-….mjs`, on which the windows that
 * load late depend: were they to import the entry itself, a host that adds a query to its address would run it twice.
 * Names carry a hash, so that no cache can mix two versions.
 * @param {string} outDir
 * @param {{ sourcemap?: boolean }} [options]
 */
export async function buildScript(outDir, { sourcemap = false } = {}) {
  const fileName = `${SYSTEM_ID}.mjs`;
  await bundle(outDir, {
    target: "es2023",
    sourcemap,
    lib: { entry: join(ROOT, "src/main.ts"), formats: ["es"] },
    // Foundry stores a sheet's class name in documents, and names render hooks after it.
    // Functions keep theirs too, so that a stack trace in a bug report can be read without a source map.
    rolldownOptions: {
      output: {
        entryFileNames: fileName,
        chunkFileNames: "scripts/[name]-[hash].mjs",
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        keepNames: true,
        minify: true,
      },
    },
  });
  const start = (await readdir(join(outDir, "scripts"))).find((name) => /^start-.*\.mjs$/.test(name));
  return { scriptBytes: gzipSync(await readFile(join(outDir, "scripts", String(start)))).length };
}

/**
 * Bundles the rules alone, for a tool that plays them in Node.
 * @param {string} outDir
 * @param {string} fileName
 */
export const buildRules = (outDir, fileName) =>
  bundle(outDir, {
    target: "es2023",
    minify: false,
    lib: { entry: join(ROOT, "tools/bestiary/rules.mjs"), formats: ["es"], fileName: () => fileName },
  });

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
