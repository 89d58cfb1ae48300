import { CONDITIONS } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import { type Amount, isEffectTarget, type Span } from "../../../rules/state";
import { isSwitch, targetGroups } from "../../../views/effects";
import { statusKey } from "../../../views/naming";
import type { Phrase } from "../../../views/phrase";
import { numberEntry, textEntry, typedNumber } from "../../../views/sheet/entry";
import { buttonActions } from "../../base/buttons";
import { t } from "../../base/i18n";
import { Problem } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { templatePath } from "../../base/system";
import { secondsIn, sortChanges, spanOf } from "../../data/effects/carried";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import type { Sheeted } from "../../ui/save-field";
import { openSheet } from "../../ui/windows";
import { addEffect, createEffect, editEffect, type EffectDraft } from "./edit";
import { tieOf } from "./rows";

const CLOCK_UNITS = ["days", "hours", "minutes"] as const;
const UNITS = ["always", "fight", "turns", "minutes", "hours", "days"] as const;
type Unit = (typeof UNITS)[number];

const MOST_CHANGES = 12;
const MOST_PERCENT = 1000;
const LONGEST = 1000;

/** In the largest unit that counts it whole. */
function inUnits({ lasts, length }: Span): { unit: Unit; count: number } {
  if (lasts !== "time") return { unit: lasts === "rounds" ? "turns" : lasts, count: length || 3 };
  const unit = CLOCK_UNITS.find((one) => length % secondsIn(one) === 0) ?? "minutes";
  return { unit, count: Number((length / secondsIn(unit)).toFixed(2)) };
}

/** Makes or edits an effect, with no data path to type. */
export class EffectDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-wand-magic-sparkles" },
    actions: buttonActions<EffectDialog>({ editor: (dialog) => dialog.#openEditor() }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/effect") } };

  constructor(
    private readonly holder: Sheeted,
    private readonly effect?: ActiveEffect.Implementation,
  ) {
    super();
  }

  override get title(): string {
    const { holder } = this;
    return t("BLESSURES.Effects.dialog.title", { name: holder instanceof Actor ? holder.displayName : holder.name });
  }

  protected override get subject(): string {
    return `effect ${this.holder.uuid}`;
  }

  get #start(): EffectDraft {
    const { effect, holder } = this;
    if (effect)
      return {
        name: effect.name,
        amounts: sortChanges(effect).amounts,
        span: spanOf(effect),
        condition: CONDITIONS.find((id) => effect.statuses.has(id)),
      };
    const name = holder instanceof Item ? holder.name : "";
    // Whoever gives a condition seldom means a bonus too.
    return {
      name,
      amounts: this.answers.get("condition") ? [] : [{ target: "bonuses.all", value: 1 }],
      span: { lasts: "always", length: 0 },
    };
  }

  #row(index: number, start: Amount | undefined) {
    const [select, box] = [`target${index}`, `value${index}`];
    const chosen = this.answers.get(select) ?? start?.target ?? "";
    const target = isEffectTarget(chosen) ? chosen : null;
    if (target && isSwitch(target)) return { select, target, box, value: 1, problem: undefined, isSwitch: true };
    const isPercent = target === "bonuses.healing";
    const typed = this.answers.get(box) ?? typedNumber(start?.value ?? 1, game.i18n.lang);
    const max = isPercent ? MOST_PERCENT : LIMITS.modifier;
    const bounds = { min: -max, max, integer: !target?.startsWith("movement.") };
    const { value = 0, problem } = numberEntry(typed, bounds, game.i18n.lang);
    const label = isPercent ? "BLESSURES.Effects.dialog.percent" : "BLESSURES.Effects.dialog.value";
    return { select, box, target, typed, value, label, problem: target ? problem : undefined };
  }

  /** One for each change, and a blank one for the next. */
  #rows(amounts: Amount[]) {
    const length = Math.max(MOST_CHANGES, amounts.length);
    const rows = Array.from({ length }, (_, index) => this.#row(index, amounts[index]));
    return rows.slice(0, rows.findLastIndex(({ target }) => target) + 2);
  }

  #length(start: Span) {
    const usual = inUnits(start);
    const unit = this.chosen("unit", UNITS, usual.unit);
    const typed = this.answers.get("count") ?? typedNumber(usual.count, game.i18n.lang);
    if (unit === "always" || unit === "fight") return { unit, span: { lasts: unit, length: 0 } satisfies Span };
    const isTurns = unit === "turns";
    const bounds = { min: isTurns ? 1 : 0.1, max: LONGEST, integer: isTurns };
    const { value = 0, problem } = numberEntry(typed, bounds, game.i18n.lang);
    const span: Span = isTurns
      ? { lasts: unit, length: value }
      : { lasts: "time", length: Math.round(value * secondsIn(unit)) };
    return { unit, typed, problem, span, counts: true };
  }

  #read() {
    const start = this.#start;
    const typedName = this.answers.get("name") ?? start.name;
    const name = textEntry(typedName, LIMITS.name);
    const [rows, length] = [this.#rows(start.amounts), this.#length(start.span)];
    const amounts = rows.flatMap(({ target, value }) => (target && value ? { target, value } : []));
    const problems: Record<string, Phrase | undefined> = {
      name: name.problem,
      ...Object.fromEntries(rows.map(({ box, problem }) => [box, problem])),
      count: length.problem,
    };
    const condition = this.answers.has("condition") ? this.chosen("condition", CONDITIONS, undefined) : start.condition;
    const draft = { name: name.value || t("BLESSURES.Order.effect"), amounts, span: length.span, condition };
    return { typedName, rows, length, problems, draft };
  }

  protected override view(): object {
    const read = this.#read();
    const labelOf = (unit: Unit): string =>
      unit === "always" || unit === "fight"
        ? `BLESSURES.Effects.lasts.${unit === "fight" ? unit : tieOf(this.holder)}`
        : `BLESSURES.Effects.dialog.unit.${unit}`;
    return {
      ...read,
      groups: targetGroups(
        activeRules(),
        read.draft.amounts.map(({ target }) => target),
      ),
      conditions: isOn("manoeuvres") && Object.fromEntries(CONDITIONS.map((id) => [id, statusKey(id)])),
      units: Object.fromEntries(UNITS.map((unit) => [unit, labelOf(unit)])),
    };
  }

  #edit(effect: ActiveEffect.Implementation, draft: EffectDraft): Promise<unknown> {
    if (!this.holder.effects.has(effect.id ?? "")) throw new Problem("BLESSURES.Effects.dialog.gone");
    return editEffect(effect, draft, this.answers.has("unit") || this.answers.has("count"));
  }

  protected override async confirm(): Promise<void> {
    const { draft, problems } = this.#read();
    if (this.pointsAt(problems)) return;
    await (this.effect ? this.#edit(this.effect, draft) : addEffect(this.holder, draft));
    await this.close();
  }

  /** What has been typed so far goes along. */
  async #openEditor(): Promise<void> {
    const { draft, problems } = this.#read();
    if (this.pointsAt(problems)) return;
    if (this.effect && this.answers.size > 0) await this.#edit(this.effect, draft);
    const effect = this.effect ?? (await createEffect(this.holder, draft));
    await this.close();
    await openSheet(effect);
  }
}
