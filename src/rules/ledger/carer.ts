/** A rule reads one patient only, so what becomes of their carer is entered in their own ledger, as quiet steps. */
import type { CarerNews, CarerTurn } from "../changes/passages";
import { nextDue } from "../changes/time";
import { derivedId } from "../derived-id";
import { LIMITS } from "../limits";
import { isOut } from "../reading/condition";
import type { Ruleset } from "../ruleset";
import { hasKeys, isSame } from "../same";
import type { Moment } from "../state/moment";
import { isAway, type Patient, type Regimen } from "../state/patient";
import { pastOf, patientAfter, rewind } from "./difference";
import { enter } from "./enter";
import { type Entry, type Label, type Ledger, type Receipt, receiptAt } from "./receipt";
import { type Luck, NO_LUCK, replay } from "./replay";
import { endOf, stepAt } from "./step";

interface Carer {
  ledger: Ledger;
  knows: string[];
}

type State = Regimen["carerIs"];

const stateOf = (carer: Patient, rules: Ruleset): State =>
  carer.fate.dead ? "dead" : isAway(carer) ? "away" : isOut(carer, rules) ? "out" : "able";

/** The regimen that someone left under, with their carer as they now are: null once deleted, or if none was named. */
export function regimenOnReturn({ regimen, absence }: Patient, carer: Carer | null, rules: Ruleset): Regimen {
  const carerIs = carer ? stateOf(carer.ledger.patient, rules) : absence.carer ? "gone" : "able";
  return { mode: absence.mode, comfort: regimen.comfort, carer: absence.carer, knows: carer?.knows ?? [], carerIs };
}

/** Each of the carer's steps, oldest first, with how they were before it and after it. */
const historyOf = (ledger: Ledger, rules: Ruleset): { receipt: Receipt; was: State; is: State }[] =>
  pastOf(ledger).map(({ receipt, before, after }) => ({
    receipt,
    was: stateOf(before, rules),
    is: stateOf(after, rules),
  }));

/** Gives the ledger with an entry in its past, or null if something that came later would be lost. */
type Rewrite = (ledger: Ledger, entry: Entry) => Ledger | null;

/** Undoes the news whose cause has been undone or corrected, and redoes it with its cause. */
function withNewsRevised(ledger: Ledger, carer: Ledger, rules: Ruleset, rewrite: Rewrite): Ledger {
  const history = historyOf(carer, rules);
  return ledger.receipts.reduce((current, { details: { step }, ...label }) => {
    const news = step?.passage?.type === "carer" ? step.passage : null;
    const cause = news && history.find(({ receipt }) => receipt.key === news.cause);
    if (!step || !cause) return current;
    const undone = cause.is !== news.change.carerIs;
    return undone === label.undone ? current : (rewrite(current, { ...label, undone, step }) ?? current);
  }, ledger);
}

/** Enters a fall or a recovery at the moment of the step that caused it, if the ledger still reaches that far. */
function withNewsDatedBack(ledger: Ledger, carer: Ledger, label: Label, present: Moment, rewrite: Rewrite): Ledger {
  const { patient, receipts, horizon } = ledger;
  const last = historyOf(carer, present.rules).findLast(({ was, is }) => was !== is);
  if (!last?.receipt.details.step || last.receipt.at <= horizon) return ledger;
  const { key: cause, at } = last.receipt;
  const passage: CarerNews = { type: "carer", carer: patient.regimen.carer, change: { carerIs: last.is }, cause };
  // The patient's next step knows what the rules and the ratings were.
  const next = receipts.find((receipt) => receipt.at > at)?.details.step ?? stepAt(present, patient);
  const moment = { rules: next.rules, calendar: next.calendar, now: endOf(last.receipt.details.step), fight: null };
  const step = stepAt(moment, patient, { passage, traits: next.traits });
  const after = rewrite(ledger, { ...label, key: derivedId(label.key, cause), at, step });
  return after?.patient.regimen.carerIs === last.is ? after : ledger;
}

/** What a regimen has yet to hear of its carer, who is null once deleted. */
function newsFor({ carerIs, knows }: Regimen, carer: Carer | null, rules: Ruleset): CarerNews["change"] {
  const state = carer ? stateOf(carer.ledger.patient, rules) : "gone";
  const isWaived = carerIs === "waived" && state !== "able" && state !== "gone";
  return {
    ...(state !== carerIs && !isWaived && { carerIs: state }),
    ...(carer && !isSame(knows, carer.knows) && { knows: carer.knows }),
  };
}

/** Rewrites a patient's past to match their carer's, and names the later cards that keep any of it from being so. */
export function withCarersPast(start: Ledger, carer: Carer, label: Label, present: Moment, luck: Luck) {
  const overtakenBy: Receipt[] = [];
  const rewrite: Rewrite = (ledger, entry) => {
    const entered = enter(ledger, entry, null, luck);
    overtakenBy.push(...entered.overtakenBy);
    return entered.overtakenBy.length > 0 || entered.editedSince ? null : entered.ledger;
  };
  const revised = withNewsRevised(start, carer.ledger, present.rules, rewrite);
  const hasTurned = newsFor(revised.patient.regimen, carer, present.rules).carerIs;
  return {
    ledger: hasTurned ? withNewsDatedBack(revised, carer.ledger, label, present, rewrite) : revised,
    overtakenBy,
  };
}

/** Brings a patient's standing care in line with their carer. It gives back the same ledger if it already is. */
export function followCarer(start: Ledger, carer: Carer | null, label: Label, present: Moment, luck: Luck): Ledger {
  if (!start.patient.regimen.carer) return start;
  const ledger = carer ? withCarersPast(start, carer, label, present, luck).ledger : start;
  const change = newsFor(ledger.patient.regimen, carer, present.rules);
  if (!hasKeys(change)) return ledger;
  const passage: CarerNews = { type: "carer", carer: ledger.patient.regimen.carer, change, cause: "" };
  return enter(ledger, { ...label, step: stepAt(present, ledger.patient, { passage }) }, null, luck).ledger;
}

/** When a carer fell or got up during one step of theirs, found by playing it again up to each thing that fell due. */
export function turnsDuring(ledger: Ledger, key: string, carer: string): CarerTurn[] {
  const receipt = receiptAt(ledger, key);
  const step = receipt?.details.step;
  const passage = step?.passage;
  if (!receipt || !step || (passage?.type !== "wait" && passage?.type !== "rest")) return [];
  const start = rewind(patientAfter(ledger, key), receipt.details.changes);
  const patientAt = (time: number): Patient => {
    const details = { ...receipt.details, step: { ...step, passage: { ...passage, seconds: time - step.now } } };
    const { patient } = replay(start, [{ ...receipt, details }], NO_LUCK, "");
    return passage.type === "rest" ? { ...patient, regimen: passage.regimen } : patient;
  };
  const turns: CarerTurn[] = [];
  let [at, was] = [step.now, stateOf(start, step.rules)];
  for (let tried = 0; at <= endOf(step) && tried < LIMITS.steps; tried++) {
    const patient = patientAt(at);
    const carerIs = stateOf(patient, step.rules);
    if (carerIs !== was) turns.push({ at, carer, carerIs });
    [at, was] = [Math.max(at + 1, nextDue(patient, { ...step, now: at, fight: null })), carerIs];
  }
  return turns;
}
