import { join } from "node:path";
import { build } from "vite";
import { replaceFolder } from "../lib/files.mjs";
import { ROOT, SANDBOX_BUILD } from "../lib/paths.mjs";

export async function buildSandbox() {
  await replaceFolder(SANDBOX_BUILD, (outDir) =>
    build({
      configFile: join(ROOT, "sandbox/vite.config.js"),
      logLevel: "warn",
      build: { outDir, emptyOutDir: false },
    }),
  );
}
