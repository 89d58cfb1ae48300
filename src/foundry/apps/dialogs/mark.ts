import { limbOf, LIMITS, LOCATIONS, MARK_KINDS, type Mark } from "../../../rules";
import { phrase } from "../../../views/phrase";
import { numberEntry, textEntry } from "../../../views/sheet/entry";
import { giveOrder } from "../../actions/order";
import type { Person } from "../../documents/actor";
import { t } from "../../i18n";
import { templatePath } from "../../system";
import { BlessuresDialog } from "../shared/dialog";

/** Adds, edits or removes a mark. One that a wound leaves takes that wound's id. */
export class MarkDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-bandage" } };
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
    const beauty = numberEntry(typed.beauty, { min: 0, max: LIMITS.modifier, integer: true }, game.i18n.lang);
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

  protected override async perform(action: string): Promise<boolean> {
    const { mark, problems } = this.#read();
    const removes = action === "remove";
    if (!removes && this.pointsAt(problems)) return false;
    await giveOrder(this.actor, {
      type: "mark",
      id: this.markId,
      mark: removes ? { ...this.#start, removed: true } : mark,
    });
    return true;
  }
}
