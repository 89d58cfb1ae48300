import { buttonActions, type Click } from "../base/buttons";
import { dataOf } from "../base/dom";
import { type Person, personAt } from "../base/people";
import { templatePath } from "../base/system";
import { BlessuresDialog, type DialogOptions } from "./dialog";
import { namedApart } from "./opponents";
import { personView } from "./people";

interface PatientPrompt {
  title: string;
  /** A language key. */
  question: string;
  people: () => Person[];
  choose: (patient: Person, override: boolean) => Promise<unknown>;
}

/** Asks who gets something (first aid, a remedy, a disease), and gives it at a click. */
export class PatientDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-user-injured" },
    actions: buttonActions<PatientDialog>({ choose: (dialog, click) => dialog.#choose(click) }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/patient") } };

  protected override readonly subject = "patient";

  constructor(private readonly prompt: PatientPrompt) {
    super();
  }

  override get title(): string {
    return this.prompt.title;
  }

  protected override view(): object {
    const people = this.prompt.people();
    const names = namedApart(people);
    return {
      question: this.prompt.question,
      people: people.map((one, place) => ({ ...personView(one), ...names[place] })),
    };
  }

  async #choose({ button, override }: Click): Promise<void> {
    const patient = personAt(dataOf(button, "uuid"));
    if (!patient) return;
    await this.prompt.choose(patient, override);
    await this.close();
  }
}
