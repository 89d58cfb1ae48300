import { ADDITIONS } from "../../../rules/ids";
import type { Ruleset } from "../../../rules/ruleset";
import { chartView } from "../../../views/rules-editor/chart";
import { baseOf, changedPaths, formView, typedProblem, type TypedProblem } from "../../../views/rules-editor/form";
import { HUMANOID_INDEX, planAt, planIndexOf, plansView } from "../../../views/rules-editor/plans";
import { checkValues, formValues, type Values, valuesStartingFrom } from "../../../views/rules-editor/values";
import { buttonActions } from "../../base/buttons";
import { isElement } from "../../base/dom";
import { t } from "../../base/i18n";
import { attempt, notify } from "../../base/problems";
import { ownRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { changeRules } from "../../features/rulesets/change";
import type { DialogOptions } from "../../ui/dialog";
import { afterClick, BlessuresWindow, type Context, openApps, type RenderOptions } from "../../ui/windows";
import { draft } from "./draft";
import { exportRules, type FileNews, importRules } from "./files";
import { focusControl, markChanged, markPlan, markProblems } from "./marks";
import { pressPlanButton } from "./plan-buttons";
import { addRating, askToRemoveRating } from "./rating-buttons";

/** Nothing here touches the world's rules but Save: a game, a reset or a file only fills the form. */
export class RulesEditor extends BlessuresWindow {
  static override DEFAULT_OPTIONS: DialogOptions = {
    id: "blessures-rules-editor",
    tag: "form",
    classes: ["blessures", "rules-editor"],
    window: { title: "BLESSURES.RulesEditor.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 940, height: 740 },
    form: { handler: RulesEditor.#save },
    actions: buttonActions<RulesEditor>({
      startFrom: (app, { button }) => app.#startFrom(baseOf({ base: button.dataset.game ?? "" })),
      reset: (app) => app.#fill(valuesStartingFrom(baseOf(draft.values), draft.values)),
      restore: (app) => app.#fill(draft.takeReplaced()),
      discard: (app) => app.#fill(formValues(ownRules())),
      reveal: (app, { button }) => app.#show(button.dataset.path ?? ""),
      plan: (app, { button }) => app.#pressPlanButton(button),
      additions: (app, { button }) => app.#switchAll(button.dataset.on === "true"),
      addRating: (app) => app.#addRating(),
      removeRating: async (app, { button }) => app.#edit(await askToRemoveRating(draft.values, button.dataset.rating)),
      export: (app) => app.#checkedRules().then((rules) => rules && exportRules(rules)),
      import: (app) => app.#filePicker?.click(),
    }),
  };

  static override PARTS = {
    settings: {
      template: templatePath("rules-editor/settings"),
      templates: ["section", "control", "plans", "additions", "ratings"].map((name) =>
        templatePath(`rules-editor/${name}`),
      ),
      scrollable: [""],
    },
    chart: { template: templatePath("rules-editor/chart"), scrollable: [""] },
    messages: { template: templatePath("rules-editor/messages") },
    status: { template: templatePath("rules-editor/status") },
    footer: { template: templatePath("rules-editor/footer") },
  };

  protected override readonly subject = "rulesEditor";
  #charted: Ruleset | undefined;
  #plan = HUMANOID_INDEX;
  #problems: TypedProblem[] = [];
  #news: FileNews | null = null;

  #inForce: Ruleset | undefined;
  /** Open windows are also told of the clock and of turns, which must not disturb typing. */
  readonly #watcher = { render: async () => (this.#inForce === ownRules() ? this : this.render()) };

  protected override async _prepareContext(options: RenderOptions) {
    const checked = checkValues(draft.values);
    if ("rules" in checked) this.#charted = checked.rules;
    else if (options.isFirstRender) this.#problems = this.#faults();
    const form = formView(draft.values);
    const isOpen = (id: string) =>
      !options.isFirstRender && this.element.querySelector(`[data-section="${id}"][open]`) !== null;
    return {
      ...(await super._prepareContext(options)),
      ...form,
      folded: form.folded.map((section) => ({ ...section, isOpen: isOpen(section.id) })),
      plans: draft.values["additions.bodies"] && { ...plansView(draft.values, this.#plan), isOpen: isOpen("bodies") },
      open: { additions: isOpen("additions"), ratings: isOpen("ownRatings") },
      chart: chartView(this.#charted ?? ownRules(), ownRules()),
      isStale: "problems" in checked,
      ...draft.status,
      problems: this.#problems,
      news: this.#news,
    };
  }

  get #filePicker(): HTMLInputElement | null {
    return this.element.querySelector("input[type=file]");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Enter ends a field. The browser would also submit the form, and so change the world's rules.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !isElement(event.target) || !event.target.matches("input, select")) return;
      event.preventDefault();
      void (event.target.matches("[name=newRating]") ? this.#addRating() : this.#check());
    });
    // The chart follows each key, but a half-typed number is no mistake until its field is left.
    this.element.addEventListener("input", () => void this.#follow());
    this.element.addEventListener("change", ({ target }) => {
      // These decide what the rest of the form shows.
      if (isElement(target) && target.matches("[name^='additions.'], [name^='ratings.']"))
        void afterClick(this.element).then(() => this.render());
      const picker = this.#filePicker;
      const file = picker?.files?.[0];
      // Otherwise the same file, once corrected, could not be chosen again.
      if (picker) picker.value = "";
      void (file ? this.#import(file) : afterClick(this.element).then(() => (this.rendered ? this.#check() : null)));
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#inForce = ownRules();
    openApps.add(this.#watcher);
    markChanged(this.element, changedPaths(draft.values));
    markPlan(this.element, planAt(draft.values, this.#plan));
    markProblems(this.element, this.#problems);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    openApps.delete(this.#watcher);
  }

  #faults(): TypedProblem[] {
    const checked = checkValues(draft.values);
    return "problems" in checked ? checked.problems.map((problem) => typedProblem(problem, draft.values)) : [];
  }

  async #show(path: string): Promise<void> {
    const plan = planIndexOf(path) ?? this.#plan;
    if (plan !== this.#plan) {
      this.#plan = plan;
      await this.render();
    }
    focusControl(this.element, path);
  }

  async #follow(): Promise<void> {
    draft.read(this.element);
    this.#news = null;
    // A message goes as soon as its mistake is mended, so that nothing moves under the next click.
    const wrong = this.#faults().map(({ path }) => path);
    this.#problems = this.#problems.filter(({ path }) => wrong.includes(path));
    await this.render({ parts: ["chart", "messages", "status"] });
  }

  async #check(): Promise<Ruleset | null> {
    const checked = checkValues(draft.values);
    const problems = this.#faults();
    // Leaving a field for a message must not redraw that message under the click.
    const isNews = JSON.stringify(problems) !== JSON.stringify(this.#problems);
    this.#problems = problems;
    if (isNews) await this.render({ parts: ["messages"] });
    return "rules" in checked ? checked.rules : null;
  }

  /** The rules as typed; if they are wrong, null, with the caret in the first field at fault. */
  async #checkedRules(): Promise<Ruleset | null> {
    draft.read(this.element);
    const rules = await this.#check();
    if (this.#problems[0]) await this.#show(this.#problems[0].path);
    return rules;
  }

  async #fill(values: Values | null, news: FileNews | null = null): Promise<void> {
    if (!values) return;
    draft.replaceWith(values);
    this.#news = news;
    await this.render();
    await this.#check();
  }

  async #startFrom(base: Ruleset["base"]): Promise<void> {
    if (base !== baseOf(draft.values)) await this.#fill(valuesStartingFrom(base, draft.values));
  }

  async #edit(values: Values | null): Promise<void> {
    if (!values) return;
    draft.values = values;
    this.#problems = this.#faults();
    await this.render();
  }

  #switchAll(isOn: boolean): Promise<void> {
    const switches = ADDITIONS.map((id) => [`additions.${id}`, isOn]);
    return this.#edit({ ...draft.values, ...Object.fromEntries(switches) });
  }

  #addRating(): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>("[name=newRating]");
    return this.#edit(addRating(draft.values, box?.value ?? ""));
  }

  async #import(file: File): Promise<void> {
    const { rules, news } = await importRules(file);
    if (rules) return this.#fill(formValues(rules), news);
    this.#news = news;
    await this.render({ parts: ["messages"] });
  }

  static async #save(this: RulesEditor): Promise<void> {
    const rules = await this.#checkedRules();
    if (!rules) return;
    await attempt(async () => {
      if (!(await changeRules(rules))) return;
      draft.clear();
      this.#news = null;
      notify("info", t("BLESSURES.RulesEditor.saved"));
      await this.close();
    });
  }

  async #pressPlanButton(button: HTMLElement): Promise<void> {
    const { plans, shown, focus } = pressPlanButton(button.dataset, draft.values, this.#plan);
    draft.values = { ...draft.values, bodies: JSON.stringify(plans) };
    this.#plan = shown;
    // A part that has just been added has no name yet, which is no mistake.
    if (button.dataset.verb !== "addPart") this.#problems = this.#faults();
    await this.render();
    if (focus) focusControl(this.element, focus);
  }
}
