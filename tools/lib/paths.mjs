import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "blessures";

export const ROOT = resolve(fileURLToPath(new URL("../..", import.meta.url)));

/** The built system. `BLESSURES_DIST` moves it, so that several builds can live side by side. */
export const DIST = resolve(process.env.BLESSURES_DIST || join(ROOT, "dist"));

export const SANDBOX_BUILD = join(ROOT, "build", "sandbox");
