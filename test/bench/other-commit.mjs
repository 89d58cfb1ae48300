/** Builds another commit of this repository in a temporary folder, with today's packages. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../tools/lib/paths.mjs";

export function buildCommit(commit) {
  const folder = mkdtempSync(join(tmpdir(), "blessures-bench-"));
  const [archive, dist] = [join(folder, "source.tar"), join(folder, "dist")];
  execFileSync("git", ["archive", "--output", archive, commit], { cwd: ROOT });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  execFileSync(process.execPath, ["tools/build.mjs"], { cwd: folder, env: { ...process.env, BLESSURES_DIST: dist } });
  return { dist, remove: () => rmSync(folder, { recursive: true }) };
}
