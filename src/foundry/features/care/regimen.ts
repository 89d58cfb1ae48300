import { regimenOnReturn } from "../../../rules/ledger";
import { isDying, whyCannotTend } from "../../../rules/reading";
import { isSame } from "../../../rules/same";
import { hasCare, isAway, type Regimen } from "../../../rules/state";
import { type Overridable, overrideFrom, ownedFrom } from "../../base/guards";
import { type Person, personAt } from "../../base/people";
import { Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { knownAilments } from "../../data/documents/item";
import { giveOrder } from "../orders/post";
import { carerAt } from "./carers";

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
