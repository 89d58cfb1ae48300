import type { Person } from "../../documents/actor";
import { templatePath } from "../../system";
import { personAt } from "../../world";
import { BlessuresDialog } from "../shared/dialog";
import { dataOf } from "../shared/dom";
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
  static override DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-user-injured" } };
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
    return { question: this.asked.question, people: this.asked.people().map(personView) };
  }

  protected override async perform(_action: string, button: HTMLElement, override: boolean): Promise<boolean> {
    const patient = personAt(dataOf(button, "uuid"));
    if (patient) await this.asked.choose(patient, override);
    return patient !== null;
  }
}
