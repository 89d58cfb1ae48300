import { ApplicationV2 } from "../apps/application";
import type { RenderOptions } from "../apps/options";
import { h, icon } from "../core/dom";
import { Hooks } from "../core/hooks";
import type { Actor } from "../documents/actor";
import type { TokenDocument } from "../documents/token";
import type { Data } from "../shared/data";
import type { Token } from "./token";
import { say } from "./words";

/** The frame around a token that its owner has right-clicked. Of Foundry's controls it has only the target. */
export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false },
    actions: {
      target(this: TokenHUD): void {
        this.object?.setTarget(!this.object.isTargeted, { releaseOthers: false });
        void this.render();
      },
    },
  };

  /** Undefined while it is closed. */
  object: Token | undefined;

  constructor() {
    super();
    // A change of the actor alone does not redraw it, which is the harsher reading.
    Hooks.on("updateToken", (token: unknown) => token === this.document && void this.render());
    Hooks.on("deleteToken", (token: unknown) => token === this.document && void this.close());
    Hooks.on("controlToken", (token: unknown, held: unknown) => token === this.object && !held && void this.close());
    Hooks.on("canvasReady", () => void this.close());
  }

  get document(): TokenDocument | undefined {
    return this.object?.document;
  }
  get actor(): Actor | null | undefined {
    return this.document?.actor;
  }

  async bind(object: Token): Promise<void> {
    await this.render({ force: true, object });
  }

  override _configureRenderOptions(options: RenderOptions & { object?: Token }): void {
    super._configureRenderOptions(options);
    this.object = options.object ?? this.object;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const target = h(
      "button",
      {
        type: "button",
        class: "control-icon",
        "data-action": "target",
        title: say("target"),
        "aria-label": say("target"),
        "aria-pressed": String(this.object?.isTargeted),
      },
      icon("fa-solid fa-bullseye"),
    );
    return [
      h("div", { class: "col left" }),
      h("div", { class: "col middle" }),
      h("div", { class: "col right" }, target),
    ];
  }

  /** Its one part is its root, so whatever a hook has added is lost. */
  override _replaceHTML(columns: unknown, content: HTMLElement): void {
    content.replaceChildren(...(columns as HTMLElement[]));
    const { x, y, w, h: height } = this.object ?? {};
    content.style.cssText = `--x:${x};--y:${y};--w:${w};--h:${height}`;
  }

  override _insertElement(element: HTMLElement): void {
    document.getElementById("hud")?.append(element);
  }

  override _onClose(): void {
    this.object = undefined;
  }
}
