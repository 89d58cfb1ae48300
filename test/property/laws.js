/** What must hold at every step of every history. A law is given its own copy of the table, and the next operation. */
import assert from "node:assert/strict";
import { locationsOf, roleAt, roleOf } from "../../src/rules/bodies";
import { nextDue } from "../../src/rules/changes/time";
import { isStranded } from "../../src/rules/changes/turns";
import { ACTIONS, isOneOf, LOCATIONS, ORIGINS, ROLES, SEVERITIES, STATUSES } from "../../src/rules/ids";
import { differences } from "../../src/rules/ledger/difference";
import { LIMITS } from "../../src/rules/limits";
import { gaugeOf } from "../../src/rules/reading/gauge";
import { atLeast } from "../../src/rules/severity";
import { fitted, isAway, openEntries, openWounds, ownMoment, sufferedWounds } from "../../src/rules/state/patient";
import { blankWound, INFECTION } from "../../src/rules/state/wound";

const WOUND_FIELDS = Object.keys(blankWound("light", 0)).join();

function assertValidWound(wound) {
  assert.equal(Object.keys(wound).join(), WOUND_FIELDS);
  assert(isOneOf(SEVERITIES, wound.severity) && isOneOf(ORIGINS, wound.origin));
  assert(wound.role ? isOneOf(ROLES, wound.role) : isOneOf(LOCATIONS, wound.location));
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
  const { now } = ownMoment(table.moment, patient);
  for (const { wound, fight, endsAt } of Object.values(patient.effects)) {
    assert(!wound || patient.wounds[wound].state === "open", "an ailment's effect ends with it");
    assert(fight || endsAt === null || endsAt > now, "no effect outlives its time");
  }
  assert(table.statuses.every((status) => isOneOf(STATUSES, status)));
  assert.equal(gaugeOf(patient, rules).value === 0, table.out);
  assert(!isStranded(table.wait(0).patient, table.fight), "a finished fight is left once, and for good");
}

function healingDoesNoHarm(table, operation) {
  // Coming back may land the fatigue of a fight that ended meanwhile.
  if (isAway(table.patient) && operation.order?.type === "regimen") return;
  // Only healing is left to happen: any fatigue has landed, and no Vigour roll can fail.
  table.wait(0);
  if (operation.type === "rest") table.endFight();
  table.patient = { ...table.patient, ratings: { ...table.patient.ratings, vigour: 100 } };
  const before = table.copy();
  table.play(operation);
  assert(before.out || !table.out, "healing puts nobody out");
  for (const [id, { severity }] of openEntries(table.patient))
    assert(before.wound(id).state === "open" && atLeast(before.wound(id).severity, severity));
  // Waking from a coma brings the malus of convalescence, to someone who could not act at all.
  if (!before.out)
    for (const action of ACTIONS) assert(table.malus(action) >= before.malus(action), `${action} is no worse`);
}

/** Someone who fell under earlier rules, and to whom nothing has happened since, is out again when those come back. */
function rulesFellNobody(table, operation) {
  const { out, severities, patient } = table.wait(0);
  table.play(operation);
  assert(out || !table.out || sufferedWounds(patient).some(({ felled }) => felled));
  assert.deepEqual(table.severities, severities);
}

function timeSplits(table, { seconds }) {
  const whole = table.wait(0).copy().wait(seconds);
  const [third, half] = [Math.floor(seconds / 3), Math.floor(seconds / 2)];
  table
    .wait(third)
    .wait(half - third)
    .wait(seconds - half);
  assert.deepEqual(table.patient, whole.patient);
  assert.equal(table.luck, whole.luck, "the same dice were thrown");
}

const countsTurns = ({ wounds, effects, casting }) =>
  casting.streak > 0 ||
  Object.values(effects).some(({ lasts, over }) => !over && ["turns", "rounds", "fight"].includes(lasts)) ||
  Object.values(wounds).some((wound) => (wound.fadesAt ?? wound.hindersUntil ?? wound.stunsUntil) !== null);

function fallsDueOnTime(table, { seconds }) {
  const { patient } = table.wait(0);
  const isDue = nextDue(patient, table.moment) <= table.now + seconds;
  assert.equal(differences(patient, table.wait(seconds).patient).length > 0, isDue);
}

function idlesForFree(table, operation) {
  const { patient } = table.wait(0);
  assert.deepEqual(differences(patient, table.wait(0).patient), []);
  if (!["turn", "wait"].includes(operation.type) || countsTurns(patient)) return;
  table.play(operation);
  if (table.events.length === 0) assert.deepEqual(differences(patient, table.patient), []);
}

function awayIsOutsideTime(table, operation) {
  const { patient } = table;
  if (!isAway(patient)) return;
  table.play(operation);
  assert.deepEqual([differences(patient, table.patient), isAway(table.patient)], [[], true]);
}

function allFindsItsPlace(table, operation) {
  table.play(operation);
  const { patient, rules } = table;
  const shown = fitted(patient, rules);
  for (const kind of ["wounds", "marks"]) {
    for (const [id, place] of Object.entries(patient[kind])) {
      const { location } = shown[kind][id];
      const fitting = locationsOf(patient, rules).filter((part) => roleAt(part, patient, rules) === roleOf(place));
      assert(fitting.length > 0 ? fitting.includes(location) : location === "general");
    }
  }
  // Sheets read the fitted patient, and the ledger the stored one.
  const seen = Object.assign(table.copy(), { patient: shown });
  assert.deepEqual(seen.statuses, table.statuses);
  for (const action of ["attack", "dodge"]) assert.equal(seen.malus(action), table.malus(action));
}

const ofType =
  (...types) =>
  ({ type }) =>
    types.includes(type);
const goesForward = ({ type, seconds }) => type === "wait" && seconds >= 0;

/** That no rule edits its inputs needs no law of its own: the table freezes them all. */
export const LAWS = {
  "state stays valid": { bearsOn: () => true, check: staysValid },
  "healing never worsens anyone or puts them out": {
    bearsOn: ofType("cure", "wait", "rest"),
    check: healingDoesNoHarm,
  },
  "changing rules puts no one out who has not fallen": { bearsOn: ofType("useRules"), check: rulesFellNobody },
  "each wound and mark is shown on a part of its role, else on the whole body": {
    bearsOn: ofType("become", "useRules", "harm"),
    check: allFindsItsPlace,
  },
  "nothing befalls someone who is away": {
    bearsOn: ofType("wait", "rest", "turn", "endFight", "carer", "restart", "useRules"),
    check: awayIsOutsideTime,
  },
  "splitting time changes nothing": { bearsOn: goesForward, check: timeSplits },
  "the clock changes a patient exactly when something is due": { bearsOn: goesForward, check: fallsDueOnTime },
  "an idle turn or clock step changes no field": { bearsOn: () => true, check: idlesForFree },
};
