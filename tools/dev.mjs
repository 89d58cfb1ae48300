// Installs the system into Foundry, then keeps that copy in step with the sources.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSystem, buildWithoutPacks } from "./build/system.mjs";
import { findDataFolder } from "./cli/data-folder.mjs";
import { installSystem } from "./cli/install.mjs";
import { command, messageOf } from "./lib/command.mjs";
import { inTempFolder } from "./lib/files.mjs";
import { ROOT } from "./lib/paths.mjs";
import { copyChanged, watchFolders } from "./lib/watch.mjs";

/** @param {string} installed */
async function refresh(installed) {
  const changed = await inTempFolder(async (folder) => {
    await buildWithoutPacks(folder, { sourcemap: true });
    return copyChanged(folder, installed);
  });
  if (changed.length > 0) console.log(`Updated ${changed.join(", ")}`);
}

await command(async () => {
  const { values } = parseArgs({ options: { data: { type: "string" } } });
  process.chdir(process.env.INIT_CWD ?? ".");
  const dataFolder = await findDataFolder(values.data);
  const installed = await inTempFolder(async (folder) => {
    await buildSystem(join(folder, "system"), { sourcemap: true });
    return installSystem(join(folder, "system"), dataFolder);
  });
  const sources = ["src", "templates", "styles", "lang", "assets"].map((name) => join(ROOT, name));
  watchFolders(sources, () => refresh(installed).catch((error) => console.error(messageOf(error))));
  console.log(`Watching; the system is in ${installed}
With Foundry's hot reload on, styles, templates and languages update at once; scripts need a page reload.
For packs or system.json, close Foundry and run this command again.`);
});
