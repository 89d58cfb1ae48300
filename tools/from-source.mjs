// The `blessures` command for a checkout: installs what is missing and builds before it acts.
import { main } from "./cli/main.mjs";
import { command } from "./lib/command.mjs";
import { ensureDependencies } from "./lib/dependencies.mjs";
import { runNode } from "./lib/run.mjs";

// npm runs scripts from the project's root, but a relative `--data` means where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");

await command(() =>
  main(process.argv.slice(2), async (name) => {
    await ensureDependencies();
    if (!runNode("tools/build.mjs", name === "sandbox" ? [] : ["--system-only"])) throw new Error("The build failed.");
  }),
);
