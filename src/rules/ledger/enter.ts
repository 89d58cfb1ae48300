/**
 * The one way to change a ledger. Applying, applying late, undoing, redoing and correcting are all the same thing:
 * rewind to the card's place, put its step there, and play the later steps again with their dice.
 */
import { copyOf } from "../changes/draft";
import { derivedId } from "../derived-id";
import { totalOn } from "../reading/effects";
import { isSame } from "../same";
import { type EffectTarget, TRAIT_TARGETS } from "../state/effect";
import { lacksObject } from "../state/event";
import type { Moment } from "../state/moment";
import type { Order } from "../state/orders";
import type { Patient } from "../state/patient";
import { differences, fieldsAt, pastOf, rewind, writeFields } from "./difference";
import { type Entry, forgetOldReceipts, type Ledger, type Receipt, receiptAt, refusalOf } from "./receipt";
import { type Luck, NO_LUCK, replay, type Replayed, withoutVetoes } from "./replay";
import { endOf, type Step, stepAt } from "./step";

export interface Entered {
  ledger: Ledger;
  /** Later cards that would no longer hold. The entry should be refused, unless they are undone too. */
  overtakenBy: Receipt[];
  /** It would change something that has since been edited without a card. */
  editedSince: boolean;
}

/** `at` comes after every card that exists, so that one which is applied late still goes before the present. */
type Present = Moment & { at: number };

/**
 * A card can be made on a clock that has yet to hear of a rest, or on one that has since been set back.
 * This keeps its time within that of the steps around it.
 */
function betweenNeighbours(step: Step, earlier: Receipt | undefined, later: Receipt[], present: Moment): Step {
  if (step.passage) return step;
  const previous = earlier?.details.step;
  const earliest = previous?.passage?.type === "rest" ? endOf(previous) : -Infinity;
  const times = later.flatMap(({ details }) => (details.step ? [details.step.now, endOf(details.step)] : []));
  return { ...step, now: Math.min(Math.max(step.now, earliest), Math.max(present.now, ...times)) };
}

const nextPlace = (receipts: Receipt[]): number => Math.max(0, ...receipts.map(({ place }) => place)) + 1;

function unplayed({ step, ...label }: Entry, place: number): Receipt {
  return { ...label, place, details: { step, dice: {}, events: [], changes: [] } };
}

/** A card keeps its moment and its dice, and takes only its orders from the new entry. */
function revised(old: Receipt, { step, revision, undone }: Entry): Receipt {
  const { orders, override, byPlayer } = step;
  const kept = old.details.step;
  const next = kept && !undone ? { ...kept, orders, override, byPlayer } : kept;
  // Undone days keep no dice: living them again is another try.
  const dice = kept?.passage ? {} : withoutVetoes(old.details.dice);
  return { ...old, revision, undone, details: { ...old.details, step: next, dice } };
}

/** A cure whose wound is gone altogether just has no effect. That is not so if a later blow now opens that wound instead. */
function cardsThatNowFail(original: Replayed, rewritten: Replayed, later: Receipt[]): Receipt[] {
  const laterBlowOpensWound = rewritten.receipts.some(
    ({ key, details }) =>
      later.some((receipt) => receipt.key === key) &&
      details.changes.some(({ part, id, before }) => part === "wounds" && !before && !original.patient.wounds[id]),
  );
  return later.filter(({ key }) => {
    const [before, after] = [original, rewritten]
      .map((ledger) => receiptAt(ledger, key))
      .map((one) => one && refusalOf(one));
    return after && !before && (laterBlowOpensWound || !lacksObject(after));
  });
}

const WARDS: EffectTarget[] = ["bonuses.protection", ...TRAIT_TARGETS.filter((target) => target.includes("_"))];

/** What effects did to a margin at the end of each step, by its key. */
function wardsIn(ledger: Replayed): Map<string, string> {
  const wardOf = (then: Patient): string => WARDS.map((target) => totalOn(then, target)).join();
  return new Map(pastOf(ledger).map(({ receipt, after }) => [receipt.key, wardOf(after)]));
}

/** A blow keeps the armour that it met, so it cannot follow a ward that comes or goes before it. */
function blowsMetOtherwise(original: Replayed, rewritten: Replayed, later: Receipt[]): Receipt[] {
  const meetsArmour = (order: Order): boolean => order.type === "wound" && order.margin !== null && !order.ignoreArmour;
  const blows = later.filter(({ undone, details }) => !undone && details.step?.orders.some(meetsArmour));
  if (blows.length === 0) return [];
  const [before, after] = [wardsIn(original), wardsIn(rewritten)];
  return blows.filter(({ key }) => before.get(key) !== after.get(key));
}

/** Keeps what a macro or a base actor changed. That is any difference between the real patient and the original replay. */
function withOutsideEdits(
  real: Patient,
  original: Patient,
  rewritten: Patient,
): { patient: Patient; editedSince: boolean } {
  const edits = differences(original, real);
  const patient = edits.length > 0 ? copyOf(rewritten) : rewritten;
  let editedSince = false;
  for (const edit of edits) {
    const { before, after } = edit;
    const now = fieldsAt(patient, edit);
    if (before && after && now)
      editedSince ||= Object.keys(after).some((key) => !isSame(now[key], before[key]) && !isSame(now[key], after[key]));
    writeFields(patient, edit, before ? after : (fieldsAt(real, edit) ?? null), !before);
  }
  return { patient, editedSince };
}

/** Adds the quiet step from the last one to the present, if it changes anything. */
function upToDate(
  { patient, receipts }: Replayed,
  { key, card }: Entry,
  { at: stamp, ...present }: Present,
  luck: Luck,
): Replayed {
  const place = nextPlace(receipts);
  const at = Math.max(stamp, receipts.at(-1)?.at ?? 0);
  const label = { key: derivedId(key, place), card: "", at, revision: 0, undone: false, answers: "" };
  const caughtUp = replay(patient, [unplayed({ ...label, step: stepAt(present, patient) }, place)], luck, card);
  const changed = caughtUp.receipts.filter(({ details }) => details.changes.length > 0);
  return { patient: caughtUp.patient, receipts: [...receipts, ...changed] };
}

/** `present` is null for a step that the clock or the tracker has just caused, which needs no catching up after it. */
export function enter(ledger: Ledger, entry: Entry, present: Present | null, luck: Luck): Entered {
  const old = receiptAt(ledger, entry.key);

  const { receipts } = ledger;
  const index = old ? receipts.indexOf(old) : receipts.findLastIndex(({ at }) => at <= entry.at) + 1;
  const later = receipts.slice(old ? index + 1 : index);
  const step = present && !old ? betweenNeighbours(entry.step, receipts[index - 1], later, present) : entry.step;
  // The rules may have changed since, and the next step knows what they were.
  const rules = later[0]?.details.step?.rules ?? step.rules;
  const own = old ? revised(old, entry) : unplayed({ ...entry, step: { ...step, rules } }, nextPlace(receipts));
  const rewound = receipts.slice(index);
  const changes = rewound.flatMap(({ details }) => details.changes);
  const start = rewound.length > 0 ? rewind(ledger.patient, changes) : ledger.patient;
  const [original, rewritten] = [replay(start, rewound, NO_LUCK, ""), replay(start, [own, ...later], luck, entry.card)];
  const { patient, editedSince } = withOutsideEdits(ledger.patient, original.patient, rewritten.patient);
  const played = { patient, receipts: [...receipts.slice(0, index), ...rewritten.receipts] };
  const current = present ? upToDate(played, entry, present, luck) : played;
  return {
    ledger: { patient: current.patient, ...forgetOldReceipts(current.receipts, ledger.horizon) },
    overtakenBy: [
      ...cardsThatNowFail(original, rewritten, later),
      ...(old ? blowsMetOtherwise(original, rewritten, later) : []),
    ],
    editedSince,
  };
}
