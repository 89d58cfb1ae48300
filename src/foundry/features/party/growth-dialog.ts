import { offersView, recordView } from "../../../views/growth";
import { listed } from "../../../views/sheet/choices";
import { buttonActions, type Click } from "../../base/buttons";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { itemsOf } from "../../data/documents/item";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { raiseTalent } from "./growth";

/** What a character's experience can buy, each at its price, and the record of it. */
export class GrowthDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-star" },
    position: { width: 520 },
    actions: buttonActions<GrowthDialog>({ raise: (dialog, click) => dialog.#raise(click) }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/growth") } };

  /** The button is redrawn in place, and may offer something else by the time that the GM has agreed to override. */
  #clicked: Partial<Record<string, string>> = {};

  constructor(private readonly actor: Person) {
    super();
  }

  override get title(): string {
    return t("BLESSURES.Growth.title", { name: this.actor.displayName });
  }

  protected override get subject(): string {
    return `growth ${this.actor.uuid}`;
  }

  protected override view(): object {
    const { displayName: name, system, isOwner } = this.actor;
    const { patient, _source } = system;
    const skills = listed(itemsOf(this.actor, "skill"), game.i18n.lang).map((item) => ({
      id: item.id ?? "",
      name: item.name,
      bonus: item.system._source.bonus,
    }));
    return {
      ...offersView({ name, patient, ratings: _source.ratings, skills }, activeRules()),
      record: recordView(patient, game.i18n.lang),
      isOwner,
    };
  }

  #raise({ button, override }: Click): Promise<unknown> {
    if (!override) this.#clicked = Object.fromEntries(Object.entries(button.dataset));
    const { rating, skill = "", to, cost } = this.#clicked;
    const talent = { rating: rating || null, skill };
    return raiseTalent(this.actor, talent, { shown: { to: Number(to), cost: Number(cost) }, override });
  }
}
