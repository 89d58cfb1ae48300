import { cp } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../lib/paths.mjs";

/** Where each notice goes in the system folder, and where it comes from. */
const NOTICES = {
  LICENSE: "LICENSE",
  "CHANGELOG.md": "CHANGELOG.md",
  "CREDITS.md": "assets/CREDITS.md",
  "licenses/game-icons.txt": "assets/game-icons-notice.txt",
  "licenses/alegreya.txt": "node_modules/@fontsource/alegreya/LICENSE",
  "licenses/alegreya-sans.txt": "node_modules/@fontsource/alegreya-sans/LICENSE",
  "licenses/valibot.txt": "node_modules/valibot/LICENSE.md",
  "licenses/morphdom.txt": "node_modules/morphdom/LICENSE",
};

/** @param {string} outDir */
export async function buildCredits(outDir) {
  for (const [to, from] of Object.entries(NOTICES)) await cp(join(ROOT, from), join(outDir, to));
}
