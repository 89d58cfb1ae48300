import type { CraftPlan } from "../../../rules/fight";
import { needsCare, whyHelpless } from "../../../rules/reading";
import { sum } from "../../../rules/rolls";
import { ownMoment } from "../../../rules/state";
import { craftView, operationViews } from "../../../views/dialogs/surgery";
import { duration, refusalPhrase } from "../../../views/naming";
import { counted, phrase } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import { buttonActions, type Click } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { t } from "../../base/i18n";
import { type Person, personAt, persons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { momentOf } from "../../base/world";
import { itemsOf } from "../../data/documents/item";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { allies, optionsOf, patientsFor } from "../../ui/people";
import { brew, planBrew } from "./brew";
import { operate, planTreatment, skillsFor, type Tending } from "./craft";
import { examine, firstAid } from "./heal";
import { patientChoices } from "./heal-dialog";
import { dressingsOf, nurseForADay, planFirstAid, planNursing } from "./nursing";

function bestSurgeonFor(patient: Person): Person {
  const skill = (actor: Person): number => sum(planTreatment(actor).modifiers);
  const able = allies().filter((actor) => actor !== patient && !whyHelpless(actor.system.patient, activeRules()));
  return able.sort((a, b) => skill(b) - skill(a))[0] ?? patient;
}

/** All that a healer does without magic. A sheet opens it on its healer, and the infirmary on a patient. */
export class SurgeonDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    classes: ["blessures-surgeon"],
    window: { icon: "fa-solid fa-user-doctor" },
    position: { width: 540 },
    actions: buttonActions<SurgeonDialog>({
      choose: (dialog, click) => dialog.#choose(click),
      operate: (dialog, click) => operate(dialog.#patient, dataOf(click.button, "wound-id"), dialog.#work(click)),
      examine: (dialog, click) => examine(dialog.#patient, dataOf(click.button, "wound-id"), dialog.#work(click)),
      firstAid: (dialog, click) => firstAid(dialog.#patient, dialog.#work(click)),
      nurse: (dialog, click) => nurseForADay(dialog.#patient, dialog.#work(click)),
      brew: (dialog, click) => dialog.#brew(click),
    }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/surgeon") } };

  protected override readonly subject = "surgeon";
  readonly #usual: Person;
  readonly #choosesHealer: boolean;
  #patient: Person;

  constructor(from: { healer: Person } | { patient: Person }) {
    super();
    this.#choosesHealer = "patient" in from;
    this.#usual = "healer" in from ? from.healer : bestSurgeonFor(from.patient);
    const hurt = patientsFor([], true).find((actor) => actor !== this.#usual && needsCare(actor.system.patient));
    this.#patient = "patient" in from ? from.patient : (hurt ?? this.#usual);
  }

  get #healer(): Person {
    return personAt(this.answers.get("healer") ?? "") ?? this.#usual;
  }

  override get title(): string {
    return this.#choosesHealer
      ? t("BLESSURES.Surgeon.button")
      : t("BLESSURES.Surgeon.title", { name: this.#usual.displayName });
  }

  protected override view(): object {
    const [healer, patient] = [this.#healer, this.#patient];
    const moment = ownMoment(momentOf(patient), patient.system.patient);
    const { rules, calendar } = moment;
    const fight = moment.fight ?? momentOf(healer).fight;
    const { operationHours, brewHours, gainPercent, setbackMargin, rolledCare } = rules.surgery;
    const { body } = healer.system;
    const odds = (plan: CraftPlan) => craftView(plan, body, rules);
    const { refusal } = planTreatment(healer);
    const surgeon = { self: healer === patient, body, planFor: planTreatment.bind(null, healer) };
    const dressings = dressingsOf(healer).reduce((count, { system }) => count + system.quantity, 0);
    return {
      healer: healer.uuid,
      healers: this.#choosesHealer && optionsOf(persons([healer, ...allies()])),
      refusal: refusal && refusalPhrase(refusal, healer.displayName),
      unskilled: skillsFor(healer, "surgery").length === 0 && healer.displayName,
      people: patientChoices(patient),
      patient: patient.displayName,
      stakes: phrase("BLESSURES.Surgeon.stakes", {
        time: duration(operationHours * calendar.hour, calendar),
        gainPercent,
        setbackMargin,
      }),
      wounds: operationViews(patient.system.patient, patient.displayName, surgeon, { ...moment, fight }),
      care: rolledCare &&
        needsCare(patient.system.patient) && {
          dressings: counted("BLESSURES.Surgeon.dressings", dressings),
          tasks: [
            { action: "firstAid", label: "BLESSURES.Care.firstAid", odds: odds(planFirstAid(healer, patient)) },
            { action: "nurse", label: "BLESSURES.Surgeon.nurse", odds: odds(planNursing(healer, patient)) },
          ],
        },
      brewTime: duration(brewHours * calendar.hour, calendar),
      recipes: listed(itemsOf(healer, "ailment"), game.i18n.lang).map(({ id, name, system }) => ({
        id,
        name,
        odds: odds(planBrew(healer, system.exposure)),
      })),
    };
  }

  #work({ override }: Click): Tending {
    return { healer: this.#healer, override };
  }

  async #choose({ button }: Click): Promise<void> {
    this.#patient = personAt(dataOf(button, "uuid")) ?? this.#patient;
    await this.render();
  }

  async #brew({ button, override }: Click): Promise<void> {
    const ailment = itemsOf(this.#healer, "ailment").find(({ id }) => id === dataOf(button, "item-id"));
    if (ailment) await brew(this.#healer, ailment, { override });
  }
}
