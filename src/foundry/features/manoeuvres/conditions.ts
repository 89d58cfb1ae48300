/** Setting a condition, by hand or from a token's menu, and ending a hold when its holder falls. */
import { type Condition, CONDITIONS } from "../../../rules/ids";
import { enter, type Ledger, type Luck, type Receipt, stepAt } from "../../../rules/ledger";
import { whyHelpless } from "../../../rules/reading";
import { type AddressedOrder, conditionEffect, hasCondition, holderOf } from "../../../rules/state";
import { changesOf } from "../../base/compat";
import { ownedFrom, patientFrom, requireOn } from "../../base/guards";
import { actingPersons, isPerson, type Person, personAt } from "../../base/people";
import { attempt, Problem, Refused } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { spanOf } from "../../data/effects/carried";
import { givenId } from "../../data/effects/identity";
import { quietEntry, realLuck, type Write } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import type { Chore } from "../../engine/writing/upkeep";
import { isWrittenHere, writerOf } from "../../engine/writing/writer";
import type { ActionMessage } from "../orders/message";
import { giveOrder, postCard } from "../orders/post";

export async function giveCondition(actors: Person[], id: Condition, active: boolean): Promise<ActionMessage> {
  requireOn("manoeuvres");
  const [first] = actors.map((actor) => (id === "asleep" && !active ? patientFrom(actor) : ownedFrom(actor)));
  if (!first) throw new Problem("BLESSURES.Problem.nobody");
  if (!active && !actors.some(({ system }) => hasCondition(system.storedPatient, id)))
    throw new Refused("noEffect", first.displayName);
  const orders = actors.map(({ uuid }): AddressedOrder => ({ actor: uuid, order: { type: "condition", id, active } }));
  // Whoever wakes a friend does it through a character of their own.
  const source = first.isOwner ? first : (actingPersons()[0] ?? ownedFrom(first));
  return postCard(actors.length > 1 && game.user.isGM ? null : source, { orders });
}

/** A condition that the token's menu or a module puts on an actor becomes a card, whose own effect then shows it. */
export function onConditionSet(effect: ActiveEffect.Implementation): boolean {
  const actor: unknown = effect.parent;
  const id = effect.statuses.size === 1 && CONDITIONS.find((condition) => effect.statuses.has(condition));
  if (!id || givenId(effect) || effect.disabled || changesOf(effect).length > 0 || !isOn("manoeuvres")) return true;
  if (!isPerson(actor) || !personAt(actor.uuid) || !writerOf(actor)) return true;
  const span = spanOf(effect);
  void attempt(() =>
    span.lasts === "always"
      ? giveCondition([actor], id, true)
      : giveOrder(actor, { type: "effect", effects: [{ ...conditionEffect(id, activeRules()), ...span }] }),
  );
  return false;
}

/** Marks the quiet steps that end a hold, so that they are found without being read. */
const RELEASE = "release";

const fells = ({ undone, details }: Receipt): boolean =>
  !undone &&
  details.events.some(
    ({ type, name }) =>
      ["out", "coma", "dead", "npcDefeated"].includes(type) || (type === "conditionGained" && name === "asleep"),
  );

/** A release is undone with the blow that felled the holder, and redone with it. */
function withReleasesRevised(start: Ledger, luck: Luck): Ledger {
  return start.receipts.reduce((ledger, { answers, ...receipt }) => {
    const step = answers === RELEASE ? receipt.details.step : null;
    const cause =
      step?.passage?.type === "released" && personAt(step.passage.holder)?.system.receipt(step.passage.cause);
    if (!step || !cause || fells(cause) !== receipt.undone) return ledger;
    const { key, card, at, revision } = receipt;
    return enter(ledger, { key, card, at, revision, answers, step, undone: !receipt.undone }, null, luck).ledger;
  }, start);
}

const captives = new Set<Person>();

export const FOLLOW_HOLDERS: Chore = {
  async run({ actors, momentOf }) {
    for (const actor of actors) {
      const { receipts, _source } = actor.system;
      const isConcerned = holderOf(_source) || Object.values(receipts).some(({ answers }) => answers === RELEASE);
      captives[isConcerned ? "add" : "delete"](actor);
    }
    const writes = [...captives].flatMap((actor): Write[] => {
      if (personAt(actor.uuid) !== actor) captives.delete(actor);
      if (!captives.has(actor) || !isWrittenHere(actor)) return [];
      const before = actor.system.ledger;
      let after = withReleasesRevised(before, realLuck(actor));
      const uuid = holderOf(after.patient);
      const holder = personAt(uuid)?.system;
      if (uuid && (!holder || whyHelpless(holder.patient, activeRules()))) {
        const cause = holder?.ledger.receipts.findLast(fells)?.key ?? "";
        const passage = { type: "released", holder: uuid, cause } as const;
        const entry = quietEntry(actor, stepAt(momentOf(actor), after.patient, { passage }));
        after = enter(after, { ...entry, answers: RELEASE }, null, realLuck(actor)).ledger;
      }
      return after === before ? [] : [{ actor, before, after }];
    });
    await saveAll(writes);
  },
};
