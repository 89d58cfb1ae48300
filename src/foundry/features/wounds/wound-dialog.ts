import { hasLocation } from "../../../rules/anatomy";
import { locationsOf, placeAt } from "../../../rules/bodies";
import { awaitsGM, consequencesAtStake } from "../../../rules/changes";
import { DAMAGE_TYPES, isOneOf, ORIGINS, SEVERITIES } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import { isTracked } from "../../../rules/reading";
import { rank } from "../../../rules/severity";
import { canBeSecret, canSever, isHidden, type Wound, type WoundEdit } from "../../../rules/state";
import { locationOptions } from "../../../views/parts";
import { phrase } from "../../../views/phrase";
import { severityChoices } from "../../../views/sheet/choices";
import { textEntry } from "../../../views/sheet/entry";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { askYesOrNo } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { templatePath } from "../../base/system";
import { BlessuresDialog } from "../../ui/dialog";
import { giveOrder } from "../orders/post";
import { repairWound } from "./inflict";

/** Closes a wound by hand, and asks first if that ends a coma. */
export async function closeWound(actor: Person, wound: string): Promise<void> {
  const endsComa = typeof actor.system.patient.wounds[wound]?.comaSince === "number";
  const warning = t("BLESSURES.WoundDialog.closeEndsComa", { name: actor.displayName });
  if (endsComa && !(await askYesOrNo("BLESSURES.WoundDialog.closeTitle", warning, "BLESSURES.WoundDialog.close")))
    return;
  await giveOrder(actor, { type: "close", wound });
}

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
  get #shown(): Required<WoundEdit> {
    const { wounds, patient } = this.actor.system;
    const stored = patient.wounds[this.woundId] ?? wounds[this.woundId];
    const pick = <Id extends string>(name: keyof WoundEdit & keyof Wound, ids: readonly Id[], fallback: Id): Id => {
      const value = stored?.[name];
      return this.chosen(name, ids, isOneOf(ids, value) ? value : fallback);
    };
    return {
      severity: pick("severity", SEVERITIES, "light"),
      location: pick("location", locationsOf(patient, activeRules()), "general"),
      damageType: pick("damageType", DAMAGE_TYPES, "blunt"),
      origin: pick("origin", ORIGINS, "physical"),
      name: this.answers.get("name") ?? stored?.name ?? "",
      note: this.answers.get("note") ?? stored?.note ?? "",
      needsRitual: this.ticked("needsRitual", stored?.needsRitual ?? false),
      secret: this.ticked("secret", stored !== undefined && isHidden(stored)),
      severed: this.ticked("severed", patient.marks[this.woundId]?.kind === "severed"),
      clears: this.ticked("clears", false),
    };
  }

  get #trimmed(): Required<WoundEdit> {
    const shown = this.#shown;
    return { ...shown, name: shown.name.trim(), note: shown.note.trim() };
  }

  get #edit(): WoundEdit {
    return Object.fromEntries(Object.entries(this.#trimmed).filter(([name]) => this.answers.has(name)));
  }

  get #problems() {
    const { name, note } = this.#shown;
    return { name: textEntry(name, LIMITS.name).problem, note: textEntry(note, LIMITS.note).problem };
  }

  protected override view(): object {
    const [shown, { patient }, rules] = [this.#shown, this.actor.system, activeRules()];
    const wound = patient.wounds[this.woundId];
    // A limb can still be severed by a wound that has begun to heal.
    const severity = shown.severity === wound?.severity ? wound.worst : shown.severity;
    const atStake = consequencesAtStake(this.woundId, this.#edit, patient, rules);
    const { rolled, others } = severityChoices(rules);
    const showsOthers = this.ticked("others", false);
    const offered = [
      ...rolled,
      ...others.filter(({ id }) => showsOthers || [shown.severity, wound?.severity].includes(id)),
    ];
    return {
      severities: offered.sort((a, b) => rank(a.id) - rank(b.id)),
      hasOthers: others.length > 0,
      showsOthers,
      edit: shown,
      problems: this.#problems,
      unsound: this.#unsound,
      forTheGM: !game.user.isGM && wound !== undefined && awaitsGM(wound),
      locations: locationOptions(locationsOf(patient, rules), shown.location, patient.body),
      // A secret that is already kept can always be let out.
      maySecret: game.user.isGM && canBeSecret(shown.origin) && (isOn("secrets") || (wound && isHidden(wound))),
      located: hasLocation(shown.origin, rules),
      severable:
        wound && isTracked(patient) && canSever({ ...shown, ...placeAt(shown.location, patient, rules), severity }),
      atStake:
        atStake.length > 0 &&
        phrase("BLESSURES.WoundDialog.clears", { list: atStake.map((id) => phrase(`BLESSURES.Consequence.${id}`)) }),
    };
  }

  protected override async confirm(): Promise<void> {
    if (this.pointsAt(this.#problems)) return;
    if (this.#unsound) await repairWound(this.actor, this.woundId, this.#trimmed);
    else if (Object.keys(this.#edit).length > 0)
      await giveOrder(this.actor, { type: "edit", wound: this.woundId, edit: this.#edit });
    await this.close();
  }
}
