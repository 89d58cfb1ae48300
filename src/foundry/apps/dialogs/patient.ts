import type { Person } from "../../documents/person";
import { templatePath } from "../../system";
import { personAt } from "../../world";
import { buttonActions, type Click } from "../shared/buttons";
import { BlessuresDialog, type DialogOptions } from "../shared/dialog";
import { dataOf } from "../shared/dom";
import { namedApart } from "../shared/opponents";
import { personView } from "../shared/people";

export interface PatientQuestion {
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

  constructor(private readonly asked: PatientQuestion) {
    super();
  }

  override get title(): string {
    return this.asked.title;
  }

  protected override get subject(): string {
    return "patient";
  }

  protected override view(): object {
    const people = this.asked.people();
    const names = namedApart(people);
    return {
      question: this.asked.question,
      people: people.map((one, place) => ({ ...personView(one), ...names[place] })),
    };
  }

  async #choose({ button, override }: Click): Promise<void> {
    const patient = personAt(dataOf(button, "uuid"));
    if (!patient) return;
    await this.asked.choose(patient, override);
    await this.close();
  }
}
