import {
  DAMAGE_TYPES,
  hasLocation,
  isOneOf,
  LIMITS,
  LOCATIONS,
  ORIGINS,
  SEVERITIES,
  type WoundEdit,
} from "../../../rules";
import { textEntry } from "../../../views/sheet/entry";
import { giveOrder, repairWound } from "../../actions/order";
import type { Person } from "../../documents/actor";
import { t } from "../../i18n";
import { activeRules } from "../../settings";
import { templatePath } from "../../system";
import { BlessuresDialog } from "../shared/dialog";

/** Corrects a wound, or rewrites one that the rules cannot read. */
export class WoundDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-pen" } };
  static override PARTS = { form: { template: templatePath("dialogs/wound") } };

  constructor(
    private readonly actor: Person,
    private readonly woundId: string,
  ) {
    super();
  }

  override get title(): string {
    return t("BLESSURES.WoundDialog.title", { name: this.actor.displayName });
  }

  protected override get subject(): string {
    return `wound ${this.actor.uuid} ${this.woundId}`;
  }

  get #unsound(): boolean {
    return this.actor.system.unsoundWounds.some(([id]) => id === this.woundId);
  }

  /** Whatever was not touched is read afresh, so that a wound which heals meanwhile is not set back. */
  get #edit(): WoundEdit {
    const stored = this.actor.system.wounds[this.woundId];
    const pick = <Id extends string>(name: keyof WoundEdit, ids: readonly Id[], fallback: Id): Id => {
      const value = stored?.[name];
      return this.chosen(name, ids, isOneOf(ids, value) ? value : fallback);
    };
    return {
      severity: pick("severity", SEVERITIES, "light"),
      location: pick("location", LOCATIONS, "general"),
      damageType: pick("damageType", DAMAGE_TYPES, "blunt"),
      origin: pick("origin", ORIGINS, "physical"),
      name: this.answers.get("name") ?? stored?.name ?? "",
      note: this.answers.get("note") ?? stored?.note ?? "",
      needsRitual: this.ticked("needsRitual", stored?.needsRitual ?? false),
    };
  }

  get #problems() {
    const { name, note } = this.#edit;
    return { name: textEntry(name, LIMITS.name).problem, note: textEntry(note, LIMITS.note).problem };
  }

  protected override view(): object {
    const edit = this.#edit;
    return { edit, problems: this.#problems, unsound: this.#unsound, located: hasLocation(edit.origin, activeRules()) };
  }

  protected override async confirm(): Promise<void> {
    if (this.pointsAt(this.#problems)) return;
    const { name, note, ...rest } = this.#edit;
    const edit = { ...rest, name: name.trim(), note: note.trim() };
    if (this.#unsound) await repairWound(this.actor, this.woundId, edit);
    else if (this.answers.size > 0) await giveOrder(this.actor, { type: "edit", wound: this.woundId, edit });
    await this.close();
  }
}
