import { limbOf } from "../anatomy";
import { locationOn } from "../bodies";
import { exhaustionOf, heartFails, isDeathDue, isOut } from "../reading/condition";
import type { Refusal } from "../state/event";
import type { OrderOf } from "../state/orders";
import { hasCare, marksOf, openEntries, openWounds, type Patient, type Regimen } from "../state/patient";
import { isHidden, type Wound } from "../state/wound";
import { type Draft, record, tell } from "./draft";
import { mend, rouse, stopDying } from "./mend";
import { bankAll, bankProgress } from "./progress";

const isPastHelp = ({ patient, override }: Draft): boolean => patient.fate.dead && !override;

/** Dying that first aid or care can stop. Once its time is up, it is the GM’s to rule on. */
const bleeds = (wound: Wound): boolean => wound.dyingAt !== null && !wound.dyingAsked && !heartFails(wound);

/** Whether standing care would stop a bleeding, which is not a player's to decide. */
export const careIsForTheGM = (patient: Patient): boolean => openWounds(patient).some(bleeds);

export function setRegimen(draft: Draft, regimen: Regimen): Refusal | void {
  const bleeding = hasCare(regimen) ? openEntries(draft.patient).filter(([, wound]) => bleeds(wound)) : [];
  if (draft.byPlayer && bleeding.length > 0) return "careForBleeding";
  bankAll(draft);
  draft.patient.regimen = { ...regimen };
  for (const [id, wound] of bleeding) stopDying(draft, id, wound);
}

/** Stops bleeding and dresses wounds against infection. It heals nothing, and cannot save a heart. */
export function giveFirstAid(draft: Draft, { by, failed }: OrderOf<"firstAid">): Refusal | void {
  const { patient, rules } = draft;
  if (isPastHelp(draft)) return "dead";
  if (draft.byPlayer && isDeathDue(patient)) return "deathDue";
  if (failed) return void draft.events.push({ type: "aidFailed" });
  const wasOut = isOut(patient, rules);
  let dressed = false;
  for (const [id, wound] of openEntries(patient)) {
    const stoppable = wound.dyingAt !== null && !heartFails(wound);
    if (!stoppable && (wound.tended || wound.origin !== "physical" || wound.severity === "minor")) continue;
    wound.tended = dressed = true;
    record(draft, wound, "firstAid", by);
    if (stoppable) stopDying(draft, id, wound);
    else tell(draft, "tended", id);
  }
  rouse(draft);
  if (!dressed && isOut(patient, rules) === wasOut) return "nothingToTreat";
}

export function drinkMana(draft: Draft, { name, steps }: OrderOf<"manaPotion">): Refusal | void {
  if (isPastHelp(draft)) return "dead";
  const found = exhaustionOf(draft.patient);
  if (!found) return "nothingToTreat";
  const [id, wound] = found;
  rouse(draft);
  for (let step = 0; step < steps && wound.state === "open"; step++) mend(draft, id, wound, "potion", name);
}

/** A remedy stops its ailment from worsening, and lets care heal it. */
export function takeAntidote(draft: Draft, { name, cures }: OrderOf<"antidote">): Refusal | void {
  if (isPastHelp(draft)) return "dead";
  const ailing = openEntries(draft.patient).filter(
    ([, wound]) => cures && wound.ailment.key === cures && !wound.remedied,
  );
  // A refusal would let players try each remedy for free, until one names the secret.
  if (openWounds(draft.patient).some(isHidden)) draft.events.push({ type: "dosed", name });
  else if (ailing.length === 0) return "nothingToTreat";
  for (const [id, wound] of ailing) {
    bankProgress(draft, wound);
    wound.remedied = true;
    record(draft, wound, "remedy", name);
    tell(draft, "remedied", id);
  }
}

export function fitProsthesis(draft: Draft, { name, limb }: OrderOf<"prosthesis">): Refusal | void {
  const stump = marksOf(draft.patient).find(
    (mark) => mark.kind === "severed" && !mark.prosthesis && limbOf(mark) === limb,
  );
  if (!stump) return "noSeveredLimb";
  stump.prosthesis = name;
  draft.events.push({ type: "fitted", location: locationOn(stump, draft.patient, draft.rules), name });
}

export function performRitual(draft: Draft, id: string, wound: Wound): Refusal | void {
  if (!wound.needsRitual) return "nothingToTreat";
  wound.needsRitual = false;
  record(draft, wound, "ritual");
  tell(draft, "ritual", id);
}
