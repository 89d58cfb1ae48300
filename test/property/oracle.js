/** Plays a campaign again from its first day, with no ledger: undone cards are left out, and corrected ones are right. */
import { roleOf } from "../../src/rules/bodies";
import { change } from "../../src/rules/changes/draft";
import { applyOrders } from "../../src/rules/changes/order-table";
import { livePassage, skipPassage } from "../../src/rules/changes/passages";
import { shiftDates } from "../../src/rules/changes/shift";
import { catchUp } from "../../src/rules/changes/time";
import { idsFrom } from "../../src/rules/derived-id";
import { forgetOldWounds } from "../../src/rules/ledger/receipt";
import { newPatient } from "../rules/table";
import { dieFor } from "./campaign";

const FROM_WITHIN = ["disease", "poison", "exhaustion"];

/** What the traits that a blow met add to its margin. */
function temperOf({ traits = {}, origin, damageType }, points) {
  const kinds = FROM_WITHIN.includes(origin) ? [origin] : [damageType, origin === "physical" && "mundane"];
  const has = (trait) => Number(kinds.some((kind) => traits[trait]?.includes(kind)));
  return has("immune") ? -Infinity : points * (has("weakTo") - has("resists"));
}

/** A rolled blow as it would fall on anyone's bare skin, by a sum of its own: the card's figures are not trusted. */
function pastArmour(order, { roll, bands }) {
  const { type, margin, armour, penetration, ignoreArmour, origin, damageType, traits } = order;
  if (type !== "wound" || margin === null || (traits ? order.byHand : ignoreArmour || armour.length === 0))
    return order;
  const role = roleOf(order) ?? "chest";
  const there = ({ covers }) => covers.includes(role) || (role === "heart" && covers.includes("chest"));
  const layers = ignoreArmour || FROM_WITHIN.includes(origin) ? [] : armour.filter(there);
  const worth = (stacking) =>
    layers
      .filter(({ stacks }) => stacks === stacking)
      .map(({ protection }) => protection[damageType] ?? protection.other);
  const total = worth(true).reduce((sum, value) => sum + value, Math.max(0, ...worth(false)));
  const tempered = margin + temperOf(order, roll.under ? 1 : 3);
  const least = order.sure && tempered > -Infinity ? bands[1].from : -Infinity;
  const left = Math.max(least, tempered - Math.floor(Math.max(0, total - penetration) / (roll.under ? 2 : 1)));
  const { severity } = bands.findLast(({ from }) => from <= left) ?? bands[0];
  const isSpared = order.gentle && ["veryGrave", "critical"].includes(severity);
  return { ...order, margin: left, absorbed: 0, met: [], raised: 0, severity: isSpared ? "grave" : severity };
}

export function playedAfresh(campaign, { mode, ratings, traits }) {
  let patient = newPatient({ mode, ratings, traits });
  /** How far the campaign's clock is ahead of this one, which never lives the days that were undone. */
  let ahead = 0;
  const circumstances = ({ rules, now, calendar, fight }, key) => ({
    rules,
    calendar,
    now: now - ahead,
    fight: fight && { ...fight, began: fight.began - ahead },
    newId: idsFrom(key),
    die: (faces, purpose) =>
      dieFor(
        campaign.seed,
        faces,
        purpose.replace(/ (-?\d+)$/, (_, time) => ` ${Number(time) + ahead}`),
      ),
  });

  for (const { card, undone } of campaign.log) {
    const { orders, passage } = card.step;
    patient = { ...patient, body: card.step.traits.body };
    const here = circumstances(card.step, card.key);
    const run = (rule) => void (patient = forgetOldWounds(change(patient, here, rule).patient));
    if (!passage) {
      run(catchUp);
      const landing = orders.map((order) => pastArmour(order, here.rules));
      if (!undone) patient = forgetOldWounds(applyOrders(landing, patient, here).patient);
    } else if (passage.type === "shift" || (undone && ["rest", "wait"].includes(passage.type)))
      ahead += passage.seconds;
    // A tick and the end of a fight cannot be left out: undoing them has a meaning of its own.
    else run((draft) => (undone ? skipPassage : livePassage)(draft, passage));
  }
  return change({ ...patient, body: campaign.patient.body }, circumstances(campaign.moment, "now"), (draft) => {
    catchUp(draft);
    shiftDates(draft.patient, ahead);
  }).patient;
}

/** A minor wound that fades in a fight is dated when that is noticed, and no rule reads its dates or its progress again. */
export function comparable(patient) {
  const undated = (line) => (line.event === "faded" ? { ...line, at: 0 } : line);
  const wounds = Object.entries(patient.wounds).map(([id, wound]) => [
    id,
    {
      ...wound,
      history: wound.history.map(undated),
      ...(wound.history.at(-1).event === "faded" && { since: 0, progress: 0 }),
    },
  ]);
  return { ...patient, wounds: Object.fromEntries(wounds) };
}
