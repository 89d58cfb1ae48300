/** The regimen that someone is under, and the standing care that goes with it. */
import { followCarer, type Receipt, regimenOnReturn, stepAt, withCarersPast } from "../../../rules/ledger";
import { isDying, whyCannotTend } from "../../../rules/reading";
import { isSame } from "../../../rules/same";
import { hasCare, isAway, type Regimen } from "../../../rules/state";
import { type Overridable, overrideFrom, ownedFrom } from "../../base/guards";
import { everyoneInPlay } from "../../base/in-play";
import { hasHistory, type Person, personAt } from "../../base/people";
import { Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { momentOf } from "../../base/world";
import { knownAilments } from "../../data/documents/item";
import { previewLuck, quietEntry, realLuck, type Write } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import type { Chore } from "../../engine/writing/upkeep";
import { isWrittenHere } from "../../engine/writing/writer";
import { giveOrder } from "../orders/post";
import { followClock } from "../time/clock";

interface RegimenChoice extends Overridable {
  mode: Regimen["mode"];
  comfort?: boolean;
  /** Left out, care comes from anyone at hand, who knows no particular ailment. */
  carer?: Person | null;
}

export function regimenFor(choice: RegimenChoice): Regimen {
  const { mode, comfort = true, carer } = choice;
  if (mode !== "care" || !carer) return { mode, comfort, carer: "", knows: [], carerIs: "able" };
  const refusal = whyCannotTend(carer.system.patient, activeRules());
  if (refusal && !overrideFrom(choice)) throw new Refused(refusal, carer.displayName);
  return { mode, comfort, carer: carer.uuid, knows: knownAilments(carer), carerIs: refusal ? "waived" : "able" };
}

export async function changeRegimen(actor: Person, choice: RegimenChoice): Promise<void> {
  const { patient } = ownedFrom(actor).system;
  // Someone who comes back to care finds the carer that they left.
  const returns = isAway(patient) && choice.mode === "care" && patient.absence.mode === "care" && !choice.carer;
  const regimen = returns
    ? regimenOnReturn(patient, carerAt(patient.absence.carer), activeRules())
    : regimenFor(choice);
  // Choosing care again is how the GM stops a bleeding. Otherwise the same choice is no news.
  if (isSame(regimen, patient.regimen) && (!isDying(patient) || isAway(patient))) return;
  await giveOrder(actor, { type: "regimen", regimen, carerName: personAt(regimen.carer)?.publicName }, choice);
}

/** Where care names no carer, each patient keeps their own, if that one can still tend them. */
export function ownRegimen({ system }: Person, regimen: Regimen): Regimen {
  const own = system.storedPatient.regimen;
  const keepsCarer = regimen.mode === "care" && !regimen.carer && own.carer && hasCare(own);
  return keepsCarer ? { ...own, comfort: regimen.comfort } : regimen;
}

/** Everyone who has named a carer, so that a blow costs no search of the world. */
const caredFor = new Set<Person>();

/** Standing care follows its carer: their falls, their death or deletion, and what they learn. */
export const FOLLOW_CARERS: Chore = {
  async run({ actors, momentOf: momentThen }) {
    for (const actor of actors) caredFor[actor.system.regimen.carer ? "add" : "delete"](actor);
    const changed = new Set<string>(actors.map(({ uuid }) => uuid));
    const writes = [...caredFor].flatMap((actor): Write[] => {
      if (personAt(actor.uuid) !== actor) caredFor.delete(actor);
      const { carer: uuid, carerIs } = actor.system.regimen;
      const isStale = changed.has(actor.uuid) || changed.has(uuid) || (carerIs !== "gone" && !personAt(uuid));
      if (!isStale || !caredFor.has(actor) || !isWrittenHere(actor) || !hasHistory(actor)) return [];
      const [before, moment] = [actor.system.ledger, momentThen(actor)];
      const label = quietEntry(actor, stepAt(moment, before.patient));
      const after = followCarer(before, carerAt(uuid), label, moment, realLuck(actor));
      return after === before ? [] : [{ actor, before, after }];
    });
    if (writes.length === 0) return;
    await saveAll(writes);
    // Care that is given back may have healed something by now.
    followClock();
  },
};

/** Undoing a carer's fall gives their patients days of care back, and a later card of theirs may not survive that. */
export function voidedInCare(plans: Write[]): Receipt[] {
  const planned = new Map(plans.map(({ actor, after }): [string, Write["after"]] => [actor.uuid, after]));
  // Only the writer keeps `caredFor`, and anyone may undo.
  return everyoneInPlay().flatMap((actor) => {
    const { carer: uuid } = actor.system.regimen;
    const [carer, ledger] = [planned.has(uuid) && carerAt(uuid), planned.get(uuid)];
    if (!carer || !ledger) return [];
    const [own, moment] = [planned.get(actor.uuid) ?? actor.system.ledger, momentOf(actor)];
    const label = quietEntry(actor, stepAt(moment, own.patient));
    return withCarersPast(own, { ...carer, ledger }, label, moment, previewLuck()).overtakenBy;
  });
}

function carerAt(uuid: string) {
  const person = personAt(uuid);
  return person && { ledger: person.system.ledger, knows: knownAilments(person) };
}
