import { limbOf } from "../../../rules/anatomy";
import { landsOn, locationsOf, placeAt } from "../../../rules/bodies";
import { MARK_ACTIONS, MARK_KINDS, type MarkKind } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import { readyMadeMark, worseMarks } from "../../../rules/reading";
import { blankMark, type Mark } from "../../../rules/state";
import { locationOptions } from "../../../views/parts";
import { phrase } from "../../../views/phrase";
import { bonusEntry, textEntry } from "../../../views/sheet/entry";
import { markActionName } from "../../../views/sheet/marks";
import { buttonActions } from "../../base/buttons";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { giveOrder } from "../orders/post";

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
    private readonly offered?: MarkKind,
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
    return marks[this.markId] ?? { ...blankMark(this.offered ?? kind, location), removed: true };
  }

  #read() {
    const stored = this.#start;
    const kind = this.chosen("kind", MARK_KINDS, stored.kind);
    // A kind that is new to this mark fills in whatever the user has not touched.
    const start = { ...stored, ...((stored.removed || kind !== stored.kind) && readyMadeMark(kind, activeRules())) };
    const [{ system }, rules] = [this.actor, activeRules()];
    const locations = locationsOf(system, rules);
    const typed = {
      kind,
      ...placeAt(this.chosen("location", locations, landsOn(start.location, system, rules)), system, rules),
      name: this.answers.get("name") ?? start.name,
      beauty: this.answers.get("beauty") ?? String(start.beauty),
      recognisable: this.ticked("recognisable", start.recognisable),
      malus: this.answers.get("malus") ?? String(start.malus),
      hinders: MARK_ACTIONS.filter((action) => this.ticked(`hinders.${action}`, start.hinders.includes(action))),
      prosthesis: kind === "severed" ? (this.answers.get("prosthesis") ?? start.prosthesis) : "",
    };
    const name = textEntry(typed.name, LIMITS.name);
    const prosthesis = textEntry(typed.prosthesis, LIMITS.name);
    const beauty = bonusEntry(typed.beauty, { min: 0, max: LIMITS.modifier, integer: true }, game.i18n.lang);
    const malus = bonusEntry(typed.malus, { min: -LIMITS.modifier, max: 0, integer: true }, game.i18n.lang);
    const idle = malus.value && typed.hinders.length === 0 ? phrase("BLESSURES.MarkDialog.noAction") : undefined;
    // A limb may have been lost under another body plan.
    const wasSo = start.kind === kind && start.location === typed.location;
    const location =
      kind === "severed" && !limbOf(typed) && !wasSo ? phrase("BLESSURES.MarkDialog.notALimb") : undefined;
    const clean = { name: name.value ?? "", prosthesis: prosthesis.value ?? "", beauty: beauty.value ?? 0 };
    return {
      typed,
      locations: locationOptions(locations, typed.location, system.body),
      mark: { ...typed, ...clean, malus: malus.value ?? 0, removed: false },
      problems: {
        location,
        name: name.problem,
        beauty: beauty.problem,
        malus: malus.problem ?? idle,
        prosthesis: prosthesis.problem,
      },
    };
  }

  protected override view(): object {
    const read = this.#read();
    const { malus, hinders } = read.mark;
    const actions = MARK_ACTIONS.map((id) => ({ id, label: markActionName(id), ticked: hinders.includes(id) }));
    return { ...read, actions: malus < 0 && actions, exists: !this.#start.removed };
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

/** The GM takes one of the worse marks that a card offers. */
export async function worsenMark(actor: Person, id: string, offered?: string): Promise<void> {
  const scar = actor.system.storedPatient.marks[id];
  const kind = scar && worseMarks(scar).find((one) => one === offered);
  if (!scar || !kind) throw new Refused("noChange", actor.displayName);
  await giveOrder(actor, { type: "mark", id, mark: { ...scar, ...readyMadeMark(kind, activeRules()), kind } });
}
