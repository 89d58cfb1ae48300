/** Checks every law of the rules over a long run: `npm run test:long [-- SEED]`. */
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { fileURLToPath } from "node:url";

const OPERATIONS = 100_000;
const root = new URL("../../", import.meta.url);
const seed = process.argv[2] ?? String(randomInt(1_000_000_000));

if (!/^\d{1,9}$/.test(seed)) {
  console.error(`The seed must be a whole number of up to 9 digits, not "${seed}".`);
  process.exit(2);
}

const vitest = fileURLToPath(new URL("node_modules/vitest/vitest.mjs", root));
const { status } = spawnSync(process.execPath, [vitest, "run", "test/property", "--reporter=verbose"], {
  cwd: root,
  stdio: "inherit",
  env: { ...process.env, PROPERTY_SEED: seed, PROPERTY_OPERATIONS: String(OPERATIONS) },
});

const count = OPERATIONS.toLocaleString("en");
console.log(
  status === 0
    ? `Every law held over at least ${count} operations, with seed ${seed}.`
    : `The run failed. To repeat it: npm run test:long -- ${seed}`,
);
process.exitCode = status ?? 1;
