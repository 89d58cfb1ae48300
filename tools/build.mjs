import { parseArgs } from "node:util";
import { buildSandbox } from "./build/sandbox.mjs";
import { buildSystem } from "./build/system.mjs";
import { command } from "./lib/command.mjs";
import { DIST, SANDBOX_BUILD } from "./lib/paths.mjs";

await command(async () => {
  const { values } = parseArgs({ options: { "system-only": { type: "boolean" } } });
  const { scriptBytes } = await buildSystem(DIST);
  // On stderr, because `npm pack` builds too and scripts read the tarball's name from its stdout.
  console.error(`Built ${DIST} (script: ${(scriptBytes / 1000).toFixed(1)} kB gzipped)`);
  if (values["system-only"]) return;
  await buildSandbox();
  console.error(`Built ${SANDBOX_BUILD}`);
});
