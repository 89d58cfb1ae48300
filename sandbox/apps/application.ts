import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { fail, track } from "../core/monitor";
import { game } from "../core/state";
import { lineageOf } from "../core/utils";
import type { Data } from "../shared/data";
import { FormDataExtended } from "./form-data";
import { buildFrame, place, type Position, type WindowParts } from "./frame";
import {
  mergeOptions,
  type AppOptions,
  type FormConfig,
  type HeaderControl,
  type RenderOptions,
  type TabGroup,
} from "./options";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();
let lastUniqueId = 0;
let topLayer = 100;

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", icon: "", minimizable: true, contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null>;
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #window: Partial<WindowParts> = {};
  #queue: Promise<unknown> = Promise.resolve();
  readonly #events = new EventTarget();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([group, { initial }]) => [group, initial ?? null]),
    );
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const merged = mergeOptions(this.constructor, options);
    const classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return { ...merged, classes, uniqueId: String(++lastUniqueId) };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  /** Undefined before the first render and after closing, whatever the type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }
  get window(): Partial<WindowParts> {
    return this.#window;
  }
  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  addEventListener(...listener: Parameters<EventTarget["addEventListener"]>): void {
    this.#events.addEventListener(...listener);
  }

  #enqueue(work: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch((error: unknown) => fail(error, `Application ${this.id}`));
    return track(turn.then(() => this));
  }
  #announce(event: string, ...args: unknown[]): void {
    this.#events.dispatchEvent(new Event(event));
    for (const { name } of lineageOf(this.constructor)) {
      // Modules listen to the hooks of Foundry's first framework, and expect jQuery there.
      if (/^(Application|FormApplication|Dialog|DocumentSheet|ActorSheet|ItemSheet)$/.test(name))
        fail(`A class named ${name} fires ${event}${name}, the hook of Foundry's own ${name}`);
      Hooks.callAll(`${event}${name}`, this, ...args);
    }
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((first && !options.force) || this._canRender(options) === false) return;
    // From the very start, the harsher reading: `rendered` is false while the context is prepared.
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      await this.#draw(options, first);
    } finally {
      if (this.#state === STATES.RENDERING) this.#state = before;
    }
  }

  async #draw(options: RenderOptions, first: boolean): Promise<void> {
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (first) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.element, options);
    if (first) {
      this._insertElement(this.element);
      instances.set(this.id, this);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      // Stands for the closing animation, but is too short for a test to meet the window twice.
      await Promise.resolve();
      this.element.remove();
      this.#element = undefined;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  /** The title is set on the first render only, unless a later one asks for it. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender)
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    const [onlyGroup = ""] = Object.keys(this.tabGroups);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [onlyGroup]: options.tab } : options.tab);
  }
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }
  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    this.#window = this.hasFrame ? buildFrame(this, element) : {};
    return element;
  }
  /** A second application with the same id takes the first one's place. */
  _insertElement(element: HTMLElement): void {
    document.getElementById(this.id)?.remove();
    document.body.append(element);
  }
  _getHeaderControls(): HeaderControl[] {
    return [...(this.options.window.controls ?? [])];
  }
  _updateFrame({ window = {} }: RenderOptions): void {
    const { title, icon } = this.#window;
    if (title && window.title !== undefined) title.textContent = window.title;
    if (icon && window.icon) icon.className = `window-icon ${window.icon}`;
  }
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it must implement _renderHTML and _replaceHTML`);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }
  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }
  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }
  bringToFront(): void {
    this.element.style.zIndex = String(++topLayer);
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }
  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab): [string, Data] => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }
  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    const find = (selector: string) => [...this.element.querySelectorAll<HTMLElement>(selector)];
    const links = find(`.tabs [data-group="${group}"]`);
    if (!links.some((link) => link.dataset.tab === tab))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of [...links, ...find(`.tab[data-group="${group}"]`)])
      element.classList.toggle("active", element.dataset.tab === tab);
    for (const link of links) if (link.tagName === "BUTTON") link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners(): void {
    const { element, form, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }
  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) void handler.call(this, event, target);
    else this._onClickAction(event, target);
  }
  _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    // The buttons of the text editor's toolbar end up here too.
    if (this._onClickAction !== ApplicationV2.prototype._onClickAction || target.closest(".editor-menu")) return;
    fail(`${this.constructor.name} has no action "${target.dataset.action}"`);
  }
  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return fail(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler)
      throw new Error(`${this.constructor.name} does not support a single top-level form element`);
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _canRender(_options: RenderOptions): false | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}
