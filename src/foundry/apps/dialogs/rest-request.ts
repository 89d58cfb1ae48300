import { BOUNDS } from "../../../views/numbers";
import { numberEntry } from "../../../views/sheet/entry";
import { askForRest } from "../../actions/rest";
import type { Person } from "../../documents/actor";
import { templatePath } from "../../system";
import { BlessuresDialog } from "../shared/dialog";

/** A player asks the GM for some days of rest. */
export class RestRequestDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "BLESSURES.Care.askRest", icon: "fa-solid fa-bed" },
    position: { width: 340 },
  };
  static override PARTS = { form: { template: templatePath("dialogs/rest-request") } };

  constructor(private readonly actor: Person) {
    super();
  }

  protected override get subject(): string {
    return "rest request";
  }

  protected override view() {
    const days = this.answers.get("days") ?? "1";
    return { days, ...numberEntry(days, BOUNDS.days, game.i18n.lang) };
  }

  protected override async perform(): Promise<boolean> {
    const { value, problem } = this.view();
    if (this.pointsAt({ days: problem })) return false;
    await askForRest(this.actor, value);
    return true;
  }
}
