/** Typed care: healing, remedies, the surgeon's work, and what the GM does to one wound. */
import { treatmentOf, whyNoOperation, woundsByUrgency } from "../../../rules/reading";
import { isHidden, ownMoment, type Wound } from "../../../rules/state";
import { woundName } from "../../../views/naming";
import type { Line } from "../../../views/typing/line";
import { say } from "../../base/i18n";
import { type Person, targetedPersons } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { momentOf } from "../../base/world";
import { healingSpellOf } from "../../data/documents/item";
import { areFoes } from "../../ui/opponents";
import { brew } from "../care/brew";
import { operate } from "../care/craft";
import { examine, firstAid, heal, healerOf } from "../care/heal";
import { acceptsBurn } from "../care/heal-dialog";
import { nurseForADay } from "../care/nursing";
import { changeRegimen } from "../care/regimen";
import { useItem } from "../care/remedies";
import { giveCondition } from "../manoeuvres/conditions";
import { giveOrder } from "../orders/post";
import { type Deeds, type Doing, itemOf, namedAmong, otherIn, toChoose } from "./choices";

/** A foe who is still targeted from the last blow is not meant to be healed. */
function patientOf(healer: Person, line: Line): Person {
  const other = line.targets ? otherIn(line) : targetedPersons().find((one) => !areFoes(healer, one));
  return other ?? healer;
}

/** The most urgent wound that suits, on the part that is named if one is. A secret's place is not known. */
function woundOf(patient: Person, { part }: Line, suits: (wound: Wound) => boolean): string {
  const wounds = woundsByUrgency(patient.system.patient).filter(([, { location }]) => location === (part ?? location));
  const [id] = wounds.find(([, wound]) => suits(wound)) ?? wounds[0] ?? [];
  if (!id) throw new Refused(part ? "noWound" : "nothingToTreat", patient.displayName);
  return id;
}

const healByMagic: Doing = async (healer, line, { override }) => {
  const named = line.item === undefined ? undefined : itemOf(healer, line.item);
  const spell = named?.isOfType("spell") ? named : healingSpellOf(healer);
  if (!spell && !game.user.isGM) throw new Problem("BLESSURES.Command.noHealing", { name: healer.displayName });
  const patient = patientOf(healer, line);
  const state = patient.system.patient;
  const moment = ownMoment(momentOf(patient), state);
  const responds = (one: Wound): boolean =>
    treatmentOf(one, healerOf(healer, patient), state, moment).effect !== "none";
  const wound = woundOf(patient, line, responds);
  return (override || (await acceptsBurn(healer))) && heal(patient, wound, { healer, spell, override });
};

/** No wound is more urgent to close than another, so a part has to tell them apart. */
const close: Doing = (actor, line, options) => {
  const wounds = woundsByUrgency(actor.system.patient).map(([, wound]) => wound);
  const nameOf = (wound: Wound): string => say(woundName(wound, actor.system.body));
  if (!line.part && new Set(wounds.map(({ location }) => location)).size > 1)
    throw toChoose("what", actor, wounds.map(nameOf));
  return giveOrder(actor, { type: "close", wound: woundOf(actor, line, () => true) }, options);
};

export const TENDING = {
  async use(actor, line, options) {
    const item = namedAmong(actor, line, ({ system }) => system.isDose || system.rolls[0]?.action === "cast");
    return item.system.heals ? healByMagic(actor, line, options) : useItem(item, patientOf(actor, line), options);
  },
  heal: healByMagic,
  firstAid: (healer, line, options) => firstAid(patientOf(healer, line), { healer, ...options }),
  nurse: (healer, line, options) => nurseForADay(patientOf(healer, line), { healer, ...options }),
  examine(healer, line, options) {
    const patient = patientOf(healer, line);
    const id = woundOf(patient, line, (one) => isHidden(one) || !one.examined);
    return examine(patient, id, { healer, ...options });
  },
  operate(healer, line, options) {
    const patient = patientOf(healer, line);
    const moment = momentOf(patient);
    const isOperable = (one: Wound): boolean =>
      !whyNoOperation(one, healer === patient, patient.system.patient, moment);
    return operate(patient, woundOf(patient, line, isOperable), { healer, ...options });
  },
  brew(brewer, line, options) {
    const ailment = namedAmong(brewer, line, ({ type }) => type === "ailment");
    return brew(brewer, ailment, options);
  },
  async careFor(carer, line, options) {
    const patient = patientOf(carer, line);
    if (patient === carer) throw toChoose("whom", carer, []);
    await changeRegimen(patient, { mode: "care", comfort: patient.system.patient.regimen.comfort, carer, ...options });
    return patient;
  },
  wake: (actor, line) => giveCondition([patientOf(actor, line)], "asleep", false),
  close,
  ritual: (actor, line) => giveOrder(actor, { type: "ritual", wound: woundOf(actor, line, (one) => one.needsRitual) }),
  reveal: (actor, line) => giveOrder(actor, { type: "reveal", wound: woundOf(actor, line, isHidden) }),
} satisfies Deeds;
