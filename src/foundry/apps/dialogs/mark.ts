import { limbOf, LIMITS, LOCATIONS, MARK_KINDS, type Mark } from "../../../rules";
import { phrase } from "../../../views/phrase";
import { bonusEntry, textEntry } from "../../../views/sheet/entry";
import { giveOrder } from "../../actions/order";
import type { Person } from "../../documents/person";
import { t } from "../../i18n";
import { templatePath } from "../../system";
import { buttonActions } from "../shared/buttons";
import { BlessuresDialog, type DialogOptions } from "../shared/dialog";

/** Adds, edits or removes a mark. One that a wound leaves takes that wound's id. */
export class MarkDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-bandage" },
    actions: buttonActions<MarkDialog>({ remove: (dialog) => dialog.#save({ ...dialog.#start, removed: true }) }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/mark") } };

  constructor(
    private readonly actor: Person,
    private readonly markId = foundry.utils.randomID(),
  ) {
    super();
  }

  override get title(): string {
    return t("BLESSURES.MarkDialog.title", { name: this.actor.displayName });
  }

  protected override get subject(): string {
    return `mark ${this.actor.uuid}`;
  }

  /** The mark as it stands, or the one that its wound suggests. */
  get #start(): Mark {
    const { marks, wounds } = this.actor.system.patient;
    const { origin, location = "general" } = wounds[this.markId] ?? {};
    const kind = origin === "magical" || origin === "cursed" ? "strange" : "scar";
    return (
      marks[this.markId] ?? { kind, location, name: "", beauty: 0, recognisable: false, prosthesis: "", removed: true }
    );
  }

  #read() {
    const start = this.#start;
    const kind = this.chosen("kind", MARK_KINDS, start.kind);
    const typed = {
      kind,
      location: this.chosen("location", LOCATIONS, start.location),
      name: this.answers.get("name") ?? start.name,
      beauty: this.answers.get("beauty") ?? String(start.beauty),
      recognisable: this.ticked("recognisable", start.recognisable),
      prosthesis: kind === "severed" ? (this.answers.get("prosthesis") ?? start.prosthesis) : "",
    };
    const name = textEntry(typed.name, LIMITS.name);
    const prosthesis = textEntry(typed.prosthesis, LIMITS.name);
    const beauty = bonusEntry(typed.beauty, { min: 0, max: LIMITS.modifier, integer: true }, game.i18n.lang);
    const location =
      kind === "severed" && !limbOf(typed.location) ? phrase("BLESSURES.MarkDialog.notALimb") : undefined;
    const clean = { name: name.value ?? "", prosthesis: prosthesis.value ?? "", beauty: beauty.value ?? 0 };
    return {
      typed,
      mark: { ...typed, ...clean, removed: false },
      problems: { location, name: name.problem, beauty: beauty.problem, prosthesis: prosthesis.problem },
    };
  }

  protected override view(): object {
    return { ...this.#read(), exists: !this.#start.removed };
  }

  protected override async confirm(): Promise<void> {
    const { mark, problems } = this.#read();
    if (!this.pointsAt(problems)) await this.#save(mark);
  }

  async #save(mark: Mark): Promise<void> {
    await giveOrder(this.actor, { type: "mark", id: this.markId, mark });
    await this.close();
  }
}
