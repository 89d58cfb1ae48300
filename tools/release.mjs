import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "./build/system.mjs";
import { command } from "./lib/command.mjs";
import { inTempFolder, replaceFolder } from "./lib/files.mjs";
import { ROOT } from "./lib/paths.mjs";
import { makeRelease } from "./release/package.mjs";

await command(async () => {
  const { values } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
  if (!values.repository) throw new Error("Usage: npm run release -- --repository URL [--tag vX.Y.Z]");
  const target = join(ROOT, "release");
  const { sha256 } = await inTempFolder(async (folder) => {
    const systemDir = join(folder, "system");
    await buildSystem(systemDir);
    return replaceFolder(target, (outDir) => makeRelease({ systemDir, outDir, ...values }));
  });
  console.log(`Wrote the zip and its manifest to ${target}\nSHA-256 of the zip: ${sha256}`);
});
