import { ADDITIONS } from "../../../rules/ids";
import type { Ruleset } from "../../../rules/ruleset";
import { chartView } from "../../../views/rules-editor/chart";
import { baseOf, changedPaths, formView, typedProblem } from "../../../views/rules-editor/form";
import { HUMANOID_INDEX, planAt, planIndexOf, plansView } from "../../../views/rules-editor/plans";
import { checkValues, formValues, type Values, valuesStartingFrom } from "../../../views/rules-editor/values";
import { watchButtons } from "../../base/buttons";
import { isElement } from "../../base/dom";
import { say, t } from "../../base/i18n";
import { attempt, notify } from "../../base/problems";
import { ownRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { changeRules } from "../../features/rulesets/change";
import { afterClick, openApps, takePlace } from "../../ui/windows";
import { draft } from "./draft";
import { exportRules, type FileNews, importRules } from "./files";
import { focusControl, markChanged, markPlan, markProblems } from "./marks";
import { pressPlanButton } from "./plan-buttons";
import { addRating, askToRemoveRating } from "./rating-buttons";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderOptions = Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0];

/** Nothing here touches the world's rules but Save: a game, a reset or a file only fills the form. */
export class RulesEditor extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "blessures-rules-editor",
    tag: "form",
    classes: ["blessures", "rules-editor"],
    window: { title: "BLESSURES.RulesEditor.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    position: { width: 940, height: 740 },
    form: { handler: RulesEditor.#save },
    actions: {
      startFrom: RulesEditor.#startFrom,
      reset: RulesEditor.#reset,
      restore: RulesEditor.#restore,
      discard: RulesEditor.#discard,
      reveal: RulesEditor.#reveal,
      plan: RulesEditor.#pressPlanButton,
      additions: RulesEditor.#switchAll,
      addRating: RulesEditor.#addRating,
      removeRating: RulesEditor.#removeRating,
      export: RulesEditor.#export,
      import: RulesEditor.#chooseFile,
    },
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

  #charted: Ruleset | undefined;
  #plan = HUMANOID_INDEX;
  #problems: ReturnType<typeof typedProblem>[] = [];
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

  protected override async _preFirstRender(
    ...args: Parameters<foundry.applications.api.ApplicationV2["_preFirstRender"]>
  ) {
    await super._preFirstRender(...args);
    await takePlace(this.id, this);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchButtons(this.element);
    // Enter ends a field. The browser would also submit the form, and so change the world's rules.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !isElement(event.target) || !event.target.matches("input, select")) return;
      event.preventDefault();
      void (event.target.matches("[name=newRating]") ? RulesEditor.#addRating.call(this) : this.#check());
    });
    // The chart follows each key, but a half-typed number is no mistake until its field is left.
    this.element.addEventListener("input", () => void this.#follow());
    this.element.addEventListener("change", ({ target }) => {
      // These decide what the rest of the form shows.
      if (isElement(target) && target.matches("[name^='additions.'], [name^='ratings.']"))
        void afterClick(this.element).then(() => this.render());
      const picker = this.element.querySelector<HTMLInputElement>("input[type=file]");
      const file = picker?.files?.[0];
      // Otherwise the same file, once corrected, could not be chosen again.
      if (picker) picker.value = "";
      void (file ? this.#import(file) : afterClick(this.element).then(() => (this.rendered ? this.#check() : null)));
    });
  }

  protected override async _onRender(...args: Parameters<foundry.applications.api.ApplicationV2["_onRender"]>) {
    await super._onRender(...args);
    this.#inForce = ownRules();
    openApps.add(this.#watcher);
    markChanged(this.element, changedPaths(draft.values));
    markPlan(this.element, planAt(draft.values, this.#plan));
    markProblems(
      this.element,
      this.#problems.map(({ path, text }) => ({ path, text: say(text) })),
    );
  }

  protected override _onClose(...args: Parameters<foundry.applications.api.ApplicationV2["_onClose"]>): void {
    super._onClose(...args);
    openApps.delete(this.#watcher);
  }

  #faults(): ReturnType<typeof typedProblem>[] {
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

  async #fill(values: Values, news: FileNews | null = null): Promise<void> {
    draft.replaceWith(values);
    this.#news = news;
    await this.render();
    await this.#check();
  }

  #fillWithGame(base: Ruleset["base"]): Promise<void> {
    return this.#fill(valuesStartingFrom(base, draft.values));
  }

  async #edit(values: Values | null): Promise<void> {
    if (!values) return;
    draft.values = values;
    this.#problems = this.#faults();
    await this.render();
  }

  static #switchAll(this: RulesEditor, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const switches = ADDITIONS.map((id) => [`additions.${id}`, dataset.on === "true"]);
    return this.#edit({ ...draft.values, ...Object.fromEntries(switches) });
  }

  static #addRating(this: RulesEditor): Promise<void> {
    return this.#edit(
      addRating(draft.values, this.element.querySelector<HTMLInputElement>("[name=newRating]")?.value ?? ""),
    );
  }

  static async #removeRating(this: RulesEditor, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.#edit(await askToRemoveRating(draft.values, dataset.rating ?? ""));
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

  static async #export(this: RulesEditor): Promise<void> {
    const rules = await this.#checkedRules();
    if (rules) exportRules(rules);
  }

  static #chooseFile(this: RulesEditor): void {
    this.element.querySelector<HTMLInputElement>("input[type=file]")?.click();
  }

  static async #startFrom(this: RulesEditor, _event: Event, button: HTMLElement): Promise<void> {
    const base = baseOf({ base: button.dataset.game ?? "" });
    if (base !== baseOf(draft.values)) await this.#fillWithGame(base);
  }

  static async #reset(this: RulesEditor): Promise<void> {
    await this.#fillWithGame(baseOf(draft.values));
  }

  static async #discard(this: RulesEditor): Promise<void> {
    await this.#fill(formValues(ownRules()));
  }

  static async #restore(this: RulesEditor): Promise<void> {
    const replaced = draft.takeReplaced();
    if (replaced) await this.#fill(replaced);
  }

  static async #reveal(this: RulesEditor, _event: Event, button: HTMLElement): Promise<void> {
    await this.#show(button.dataset.path ?? "");
  }

  static async #pressPlanButton(this: RulesEditor, _event: Event, button: HTMLElement): Promise<void> {
    const { plans, shown, focus } = pressPlanButton(button.dataset, draft.values, this.#plan);
    draft.values = { ...draft.values, bodies: JSON.stringify(plans) };
    this.#plan = shown;
    // A part that has just been added has no name yet, which is no mistake.
    if (button.dataset.verb !== "addPart") this.#problems = this.#faults();
    await this.render();
    if (focus) focusControl(this.element, focus);
  }
}
