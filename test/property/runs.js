import fc from "fast-check";

// `npm run test:long` sets both.
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
export const OPERATIONS = Number(process.env.PROPERTY_OPERATIONS ?? 3000);
export const TIMEOUT = Math.max(60_000, OPERATIONS * 10);

/** Checks enough histories to play about `OPERATIONS` operations, and fails with the shortest one that breaks a law. */
export function checkHistories(histories, averageLength, check) {
  fc.assert(fc.property(histories, check), { seed: SEED, numRuns: Math.ceil(OPERATIONS / averageLength) });
}
