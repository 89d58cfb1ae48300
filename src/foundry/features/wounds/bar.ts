import { hitPointsLeft } from "../../../rules/reading";
import { numberFrom } from "../../base/arguments";
import type { Person } from "../../base/people";
import { attempt } from "../../base/problems";
import { giveOrder } from "../orders/post";

/** What is typed on a token's bar becomes the same card as on the sheet. Like any bar, it stops at its ends. */
export async function changeBar(actor: Person, value: number, isDelta: boolean): Promise<void> {
  const { hp, patient } = actor.system;
  // Whoever is out shows 0 whatever they have left, and a box that is left as it was changes nothing.
  if (!isDelta && value === hp.value) return;
  const change = isDelta ? value : Math.clamp(value, 0, hp.max) - hitPointsLeft(patient);
  if (change === 0) return;
  await attempt((override) =>
    giveOrder(actor, { type: "hitPoints", change: numberFrom(change, "hitPoints") }, { override }),
  );
}
