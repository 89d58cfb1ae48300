import { expect, test } from "vitest";
import { histories, SHORTEST_HISTORY } from "./histories";
import { LAWS } from "./laws";
import { checkHistories, OPERATIONS, TIMEOUT } from "./runs";
import { Sitting } from "./sitting";

test.each(Object.entries(LAWS))(
  "%s",
  (_, law) => {
    let tried = 0;
    checkHistories(histories, SHORTEST_HISTORY, (history) => {
      const table = Sitting.begin(history);
      for (const operation of history.operations) {
        if (law.bearsOn(operation)) {
          law.check(table.copy(), operation);
          tried++;
        }
        table.play(operation);
      }
    });
    expect(tried, "operations that the law bears on").toBeGreaterThan(OPERATIONS / 50);
  },
  TIMEOUT,
);
