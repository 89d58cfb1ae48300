import fc from "fast-check";
import { expect, test } from "vitest";
import { Campaign, histories } from "./histories";
import { LAWS } from "./laws";

// `npm run test:long` sets both.
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const OPERATIONS = Number(process.env.PROPERTY_OPERATIONS ?? 3000);
const HISTORIES_PER_BATCH = 50;

test.each(Object.entries(LAWS))(
  "%s",
  (_, law) => {
    let played = 0;
    const holds = fc.property(histories, (history) => {
      const table = Campaign.begin(history);
      for (const operation of history.operations) {
        law(table.copy(), operation);
        table.play(operation);
        played++;
      }
    });
    for (let seed = SEED; played < OPERATIONS; seed++) fc.assert(holds, { seed, numRuns: HISTORIES_PER_BATCH });
    expect(played).toBeGreaterThanOrEqual(OPERATIONS);
  },
  Math.max(60_000, OPERATIONS * 10),
);
