import { Hooks } from "../core/hooks";
import { announce, changes, game } from "../core/state";
import type { Scene } from "../documents/token";
import type { Data } from "../shared/data";
import { Token } from "./token";
import { TokenHUD } from "./token-hud";

export interface ScrollingText {
  x: number;
  y: number;
  text: string;
  options: Data;
}

export const scrollingTexts: ScrollingText[] = [];
const placed = new Map<string, Token>();

let hud: TokenHUD | undefined;

export const canvas = {
  initialized: true,
  ready: false,
  scene: null as Scene | null,

  tokens: {
    get placeables(): Token[] {
      return [...placed.values()];
    },
    get controlled(): Token[] {
      return this.placeables.filter((token) => token.controlled);
    },
    get hud(): TokenHUD {
      return (hud ??= new TokenHUD());
    },
    get: (id: string): Token | undefined => placed.get(id),
    releaseAll(): void {
      for (const token of this.controlled) token.release();
    },
  },

  interface: {
    async createScrollingText({ x, y }: { x: number; y: number }, text: string, options: Data = {}): Promise<void> {
      const detail = { x, y, text, options };
      scrollingTexts.push(detail);
      changes.dispatchEvent(new CustomEvent("ScrollingText", { detail }));
    },
  },

  draw(scene: Scene | null): void {
    this.scene = scene;
    this.ready = scene !== null;
    this.syncTokens();
    announce("Scene");
    if (scene) Hooks.callAll("canvasReady", this);
  },

  /** Matches the placed tokens to the viewed scene's documents. */
  syncTokens(): void {
    for (const [id, token] of placed) {
      if (this.scene?.tokens.get(id) === token.document) continue;
      placed.delete(id);
      for (const user of game.users) user.targets.delete(token);
    }
    for (const [id, document] of this.scene?.tokens.entries() ?? [])
      if (!placed.has(id)) placed.set(id, new Token(document));
  },
};
