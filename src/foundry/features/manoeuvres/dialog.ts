/** The one control beside Attack. It offers only what makes sense just now, each with its odds. */
import { actionOfManoeuvre, gapBetween, isStriking } from "../../../rules/fight";
import { type Manoeuvre, MANOEUVRES, STRIKING_MANOEUVRES } from "../../../rules/ids";
import { whyHelpless } from "../../../rules/reading";
import { manoeuvreView } from "../../../views/dialogs/manoeuvres";
import { refusalPhrase } from "../../../views/naming";
import { idFrom } from "../../base/arguments";
import { buttonActions, type Click } from "../../base/buttons";
import { patientFrom } from "../../base/guards";
import { t } from "../../base/i18n";
import { isDown, type Person, persons, targetedPersons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { fighterOf } from "../../data/documents/fighter";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { areFoes, combatants, foesOf, namedApart, opponentsOf } from "../../ui/opponents";
import { act } from "../fight/act";
import { groundOf } from "../fight/ground";
import { planRoll, quickRequest, type RollRequest } from "../fight/plan";
import { manoeuvreRequest, whyNotPerform } from "../fight/roll";

interface ManoeuvreRow {
  manoeuvre: Manoeuvre;
  target?: Person;
}

/** So many allies are offered help. Any other can be targeted. */
const ALLIES_AT_HAND = 5;

const requestOf = ({ manoeuvre, target }: ManoeuvreRow): RollRequest => ({
  ...manoeuvreRequest(manoeuvre),
  targets: target ? [target] : [],
});

export class ManoeuvreDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-person-falling" },
    position: { width: 400 },
    actions: buttonActions<ManoeuvreDialog>({ make: (dialog, click) => dialog.#make(click) }),
  };

  static override PARTS = { form: { template: templatePath("dialogs/manoeuvres") } };

  constructor(private readonly actor: Person) {
    super();
  }

  override get title(): string {
    return t("BLESSURES.Manoeuvre.dialog", { name: this.actor.displayName });
  }

  protected override get subject(): string {
    return `manoeuvre ${this.actor.uuid}`;
  }

  /** The user's target, then the foes whom a blow can reach. */
  get #opponents(): Person[] {
    const { actor } = this;
    const isNear = (one: Person): boolean =>
      gapBetween(fighterOf(actor), fighterOf(one), groundOf(actor, [one]), activeRules()).inContact;
    const foes =
      foesOf(actor).length > 0
        ? foesOf(actor)
        : opponentsOf(actor).filter((one) => areFoes(actor, one) && !isDown(one));
    return persons([...targetedPersons().filter((one) => one !== actor), ...foes.filter(isNear)]);
  }

  #offers(foe: Person | undefined): ManoeuvreRow[] {
    const { actor } = this;
    const around = persons([
      ...targetedPersons(),
      ...(combatants().includes(actor) ? combatants() : opponentsOf(actor)),
    ]);
    const friends = around
      .filter((one) => one !== actor && !areFoes(actor, one) && !isDown(one))
      .slice(0, ALLIES_AT_HAND);
    return [
      ...(["standUp", "breakFree"] as const).map((manoeuvre) => ({ manoeuvre })),
      ...(foe ? STRIKING_MANOEUVRES : []).map((manoeuvre) => ({ manoeuvre, target: foe })),
      ...around.map((target) => ({ manoeuvre: "letGo", target }) as const),
      ...(["guard", "flee"] as const).map((manoeuvre) => ({ manoeuvre })),
      ...friends.map((target) => ({ manoeuvre: "help", target }) as const),
    ];
  }

  protected override view(): object {
    const { actor } = this;
    const opponents = this.#opponents;
    const foe = opponents.find(({ uuid }) => uuid === this.answers.get("foe")) ?? opponents[0];
    const offers = this.#offers(foe).flatMap((offer) => {
      const { manoeuvre, target } = offer;
      const plan = actionOfManoeuvre(manoeuvre) && planRoll(actor, quickRequest(actor, requestOf(offer)));
      if (plan ? plan.refusal : whyNotPerform(actor, requestOf(offer))) return [];
      const name = target && !isStriking(manoeuvre) ? namedApart([target])[0]?.name : undefined;
      return { manoeuvre, uuid: target?.uuid, ...manoeuvreView(manoeuvre, plan, name, activeRules()) };
    });
    const why = whyHelpless(actor.system.patient, activeRules());
    return {
      offers,
      risks: offers.some(({ risks }) => risks),
      foes: namedApart(opponents).map((one) => ({ ...one, chosen: one.uuid === foe?.uuid })),
      refusal: why && refusalPhrase(why, actor.displayName),
    };
  }

  async #make({ button, override }: Click): Promise<void> {
    const manoeuvre = idFrom(button.dataset.manoeuvre, MANOEUVRES, "manoeuvre");
    const { uuid } = button.dataset;
    await act(this.actor, { ...requestOf({ manoeuvre, target: uuid ? patientFrom(uuid) : undefined }), override });
    await this.close();
  }
}
