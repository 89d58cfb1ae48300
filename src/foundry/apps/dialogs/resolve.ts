import { severityOf } from "../../../rules";
import { BOUNDS } from "../../../views/numbers";
import { numberEntry } from "../../../views/sheet/entry";
import { resolveAsWound, verdictOnTyped } from "../../actions/resolve";
import type { Person } from "../../documents/person";
import { activeRules, currentThreshold } from "../../settings";
import { templatePath } from "../../system";
import { persons, selectedPersons } from "../../world";
import { BlessuresDialog } from "../shared/dialog";
import { allies, optionsOf } from "../shared/people";

/** Turns a roll typed in chat into a wound: asks whose it is, and what it had to beat. */
export class ResolveDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = { window: { title: "BLESSURES.ResolveDialog.title", icon: "fa-solid fa-droplet" } };
  static override PARTS = { form: { template: templatePath("dialogs/resolve") } };

  readonly #people: Person[];

  constructor(private readonly message: ChatMessage.Implementation) {
    super();
    const speaker = ChatMessage.implementation.getSpeakerActor(message.speaker);
    this.#people = persons([speaker, ...selectedPersons(), game.user.character, ...allies()]).filter(
      ({ isOwner }) => isOwner,
    );
  }

  protected override get subject(): string {
    return "resolve";
  }

  #read() {
    const { roll } = activeRules();
    const actor = this.#people.find(({ uuid }) => uuid === this.answers.get("actor")) ?? this.#people[0];
    const usual = roll.under ? (actor?.system.ratings[roll.ratings.parry] ?? 0) : currentThreshold();
    const typed = this.answers.get("threshold") ?? String(usual);
    return { actor, typed, ...numberEntry(typed, BOUNDS.threshold, game.i18n.lang) };
  }

  protected override view(): object {
    const rules = activeRules();
    const { actor, typed, value, problem } = this.#read();
    const verdict = value !== undefined && verdictOnTyped(this.message, value);
    return {
      typed,
      problem,
      under: rules.roll.under,
      total: this.message.rolls[0]?.total,
      people: optionsOf(this.#people),
      chosen: actor?.uuid,
      verdict: verdict && { ...verdict, severity: severityOf(verdict.margin, rules) },
    };
  }

  protected override async confirm(): Promise<void> {
    const { actor, value, problem } = this.#read();
    if (!actor || this.pointsAt({ threshold: problem })) return;
    await resolveAsWound(this.message, actor, value);
    await this.close();
  }
}
