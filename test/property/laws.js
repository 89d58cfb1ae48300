/** What must hold at every step of every history. A law is given its own copy of the table, and the next operation. */
import assert from "node:assert/strict";
import { isStranded } from "../../src/rules/changes/turns";
import { ACTIONS, isOneOf, LOCATIONS, ORIGINS, SEVERITIES, STATUSES } from "../../src/rules/ids";
import { differences } from "../../src/rules/ledger/difference";
import { LIMITS } from "../../src/rules/limits";
import { gaugeOf } from "../../src/rules/reading/gauge";
import { atLeast } from "../../src/rules/severity";
import { openEntries, openWounds, sufferedWounds } from "../../src/rules/state/patient";
import { blankWound, INFECTION } from "../../src/rules/state/wound";

const WOUND_FIELDS = Object.keys(blankWound("light", 0)).join();

function assertValidWound(wound) {
  assert.equal(Object.keys(wound).join(), WOUND_FIELDS);
  assert(isOneOf(SEVERITIES, wound.severity) && isOneOf(LOCATIONS, wound.location) && isOneOf(ORIGINS, wound.origin));
  assert(Object.values(wound).every((value) => (typeof value === "number" ? isFinite(value) : value !== undefined)));
  assert(wound.progress >= 0 && wound.progress <= 1 && wound.restOwed >= 0 && wound.damage >= 1);
  assert(wound.history.length >= 1 && wound.history.length <= LIMITS.history);
  assert.equal(wound.comaSince === null, wound.comaRollAt === null, "a coma has its next roll");
  if (wound.state !== "open")
    return assert.equal(wound.fadesAt ?? wound.hindersUntil ?? wound.stunsUntil, null, "a closed wound has no timer");
  assert(atLeast(wound.worst, wound.severity), "no wound is worse than its worst");
  assert(wound.fadesAt === null || wound.severity === "minor", "only a minor wound fades");
}

function staysValid(table, operation) {
  table.play(operation);
  const { patient, rules } = table;
  sufferedWounds(patient).forEach(assertValidWound);
  const bouts = openWounds(patient)
    .map(({ origin, ailment }) => (origin === "exhaustion" ? origin : ailment.key))
    .filter((key) => key && key !== INFECTION);
  assert.equal(new Set(bouts).size, bouts.length, "exhaustion and ailments do not stack");
  assert.equal(patient.casting.streak > 0, patient.casting.streakEnds !== null, "a row of spells has an end");
  assert(table.statuses.every((status) => isOneOf(STATUSES, status)));
  assert.equal(gaugeOf(patient, rules).value === 0, table.out);
  assert(!isStranded(table.wait(0).patient, table.fight), "a finished fight is left once, and for good");
}

function appliesOnce(table, operation) {
  if (!operation.order) return;
  const otherTab = table.copy();
  const card = table.play(operation);
  assert.equal(table.settle(card), false);
  otherTab.settle(card);
  assert.deepEqual(otherTab.patient, table.patient);
  assert.equal(table.undo(card).settle({ ...card, undone: true }), false);
}

function living({ wounds, marks, ...rest }) {
  const kept = (records, keeps) => Object.fromEntries(Object.entries(records).filter(([, record]) => keeps(record)));
  return {
    ...rest,
    wounds: kept(wounds, ({ state }) => state !== "undone"),
    marks: kept(marks, (mark) => !mark.removed),
  };
}

function undoRestores(table, operation) {
  const { patient, severities } = table.wait(0);
  const card = table.play(operation);
  if (operation.order) return assert.deepEqual(living(table.undo(card).patient), living(patient));
  // Days that are undone stay on the clock, and must not be played again at once.
  if (operation.type === "wait") assert.deepEqual(table.undo(card).wait(0).severities, severities);
}

function healingDoesNoHarm(table, operation) {
  if (!["cure", "wait", "rest"].includes(operation.type)) return;
  // Only healing is left to happen: any fatigue has landed, and no Vigour roll can fail.
  table.wait(0);
  if (operation.type === "rest") table.endFight();
  table.patient = { ...table.patient, ratings: { ...table.patient.ratings, vigour: 100 } };
  const before = table.copy();
  table.play(operation);
  assert(before.out || !table.out, "healing puts nobody out");
  for (const [id, { severity }] of openEntries(table.patient))
    assert(before.wound(id).state === "open" && atLeast(before.wound(id).severity, severity));
  for (const action of ACTIONS) assert(table.malus(action) >= before.malus(action), `${action} is no worse`);
}

function rulesFellNobody(table, operation) {
  if (operation.type !== "useRules") return;
  const { out, severities } = table.wait(0);
  table.play(operation);
  assert(out || !table.out);
  assert.deepEqual(table.severities, severities);
}

function timeSplits(table, { type, seconds }) {
  if (type !== "wait" || seconds < 0) return;
  const whole = table.wait(0).copy().wait(seconds);
  const [third, half] = [Math.floor(seconds / 3), Math.floor(seconds / 2)];
  table
    .wait(third)
    .wait(half - third)
    .wait(seconds - half);
  assert.deepEqual(table.patient, whole.patient);
  assert.equal(table.luck, whole.luck, "the same dice were thrown");
}

const countsTurns = ({ wounds, casting }) =>
  casting.streak > 0 ||
  Object.values(wounds).some((wound) => (wound.fadesAt ?? wound.hindersUntil ?? wound.stunsUntil) !== null);

function idlesForFree(table, operation) {
  const { patient } = table.wait(0);
  assert.deepEqual(differences(patient, table.wait(0).patient), []);
  if (!["turn", "wait"].includes(operation.type) || countsTurns(patient)) return;
  table.play(operation);
  if (table.events.length === 0) assert.deepEqual(differences(patient, table.patient), []);
}

/** That no rule edits its inputs needs no law of its own: the table freezes them all. */
export const LAWS = {
  "state stays valid": staysValid,
  "applying twice equals once": appliesOnce,
  "undo restores": undoRestores,
  "healing never worsens anyone or puts them out": healingDoesNoHarm,
  "changing rules puts no one out": rulesFellNobody,
  "splitting time changes nothing": timeSplits,
  "an idle turn or clock step changes no field": idlesForFree,
};
