import { needsCare, nextSpellCost, whyCannotTend, whyUnable } from "../../../rules/reading";
import { ownMoment } from "../../../rules/state";
import { treatmentViews } from "../../../views/dialogs/treatments";
import { refusalPhrase } from "../../../views/naming";
import { castingView } from "../../../views/sheet/magic";
import { buttonActions, type Click } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { t } from "../../base/i18n";
import { type Person, personAt, persons } from "../../base/people";
import { askYesOrNo } from "../../base/problems";
import { templatePath } from "../../base/system";
import { momentOf } from "../../base/world";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { patientsFor, personView } from "../../ui/people";
import { examine, heal, healerOf } from "./heal";

/** The wounded, then whoever is chosen and `others`. */
export const patientChoices = (chosen: Person, ...others: Person[]) =>
  persons([...patientsFor([], true), chosen, ...others]).map((one) => ({ ...personView(one), chosen: one === chosen }));

/** Healing magic: choose a patient, then one of their wounds. */
export class HealDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-hand-holding-medical" },
    position: { width: 500 },
    actions: buttonActions<HealDialog>({
      choose: (dialog, click) => dialog.#choose(click),
      examine: (dialog, click) => dialog.#tend(examine, click),
      heal: (dialog, click) => dialog.#heal(click),
    }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/heal") } };

  readonly #spell?: Item.OfType<"spell">;
  /** Fixed once shown: the list must not change patient under the pointer as wounds come and go. */
  #patient: Person;

  constructor(
    private readonly healer: Person,
    { spell }: { spell?: Item.OfType<"spell"> },
  ) {
    super();
    this.#spell = spell;
    this.#patient = patientsFor([], true).find(({ system }) => needsCare(system.patient)) ?? healer;
  }

  override get title(): string {
    return t("BLESSURES.HealDialog.title", { name: this.healer.displayName });
  }

  protected override get subject(): string {
    return `heal ${this.healer.uuid}`;
  }

  protected override view(): object {
    const { healer } = this;
    const patient = this.#patient;
    const moment = momentOf(healer);
    const gestures = this.#spell?.system.gestures;
    const refusal = whyCannotTend(healer.system.patient, moment.rules, { action: "cast", gestures });
    return {
      spell: this.#spell?.name,
      casting: castingView(healer.system.patient, moment),
      refusal: refusal && refusalPhrase(refusal, healer.displayName),
      people: patientChoices(patient, healer),
      patient: patient.displayName,
      wounds: treatmentViews(
        patient.system.patient,
        healerOf(healer, patient),
        ownMoment(momentOf(patient), patient.system.patient),
      ),
    };
  }

  async #choose({ button }: Click): Promise<void> {
    this.#patient = personAt(dataOf(button, "uuid")) ?? this.#patient;
    await this.render();
  }

  async #heal(click: Click): Promise<void> {
    if (!click.override && !(await acceptsBurn(this.healer))) return;
    await this.#tend(heal, click);
    await this.close();
  }

  async #tend(treatment: typeof examine | typeof heal, { button, override }: Click): Promise<void> {
    await treatment(this.#patient, dataOf(button, "wound-id"), { healer: this.healer, spell: this.#spell, override });
  }
}

/** Asks before the spell that brings mana burn. Any other spell goes ahead, or meets its refusal, with no question. */
export async function acceptsBurn(caster: Person): Promise<boolean> {
  const { patient } = caster.system;
  const moment = momentOf(caster);
  if (nextSpellCost(patient, moment) !== "manaBurn" || whyUnable({ action: "cast" }, patient, moment.rules))
    return true;
  const question = t("BLESSURES.Magic.burn.question", { name: caster.displayName });
  return askYesOrNo("BLESSURES.Magic.burn.title", question, "BLESSURES.Magic.burn.yes");
}
