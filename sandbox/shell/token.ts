import { Hooks } from "../core/hooks";
import { socket, TARGETS_CHANNEL } from "../core/socket";
import { announce, game } from "../core/state";
import type { Actor } from "../documents/actor";
import type { Scene, TokenDocument } from "../documents/token";
import type { User } from "../documents/user";
import { canvas } from "./canvas";

/** A token as it stands on the viewed scene. */
export class Token {
  readonly document: TokenDocument;
  readonly renderFlags = { set: (): void => void announce("Canvas") };
  controlled = false;
  /** Null unless it is on its way. */
  movementAnimationPromise: Promise<void> | null = null;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  /** Foundry shows a move well after it has happened. */
  walk(): void {
    const walking = new Promise<void>((resolve) => setTimeout(resolve, 250)).then(() => {
      if (this.movementAnimationPromise === walking) this.movementAnimationPromise = null;
    });
    this.movementAnimationPromise = walking;
  }

  get id(): string {
    return String(this.document.id);
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): Scene {
    return this.document.parent as Scene;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.width * this.scene.grid.size;
  }
  get h(): number {
    return this.document.height * this.scene.grid.size;
  }
  get center(): { x: number; y: number } {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }
  get bounds() {
    const { x, y, w: width, h: height } = this;
    return {
      x,
      y,
      width,
      height,
      contains: (px: number, py: number) => px >= x && px < x + width && py >= y && py < y + height,
    };
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }
  release(): boolean {
    this.#setControlled(false);
    return true;
  }
  #setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    announce("Canvas");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    setTargets(game.user, targeted ? [...others, this.id] : others);
    socket.emit(TARGETS_CHANNEL, game.user.targets.ids);
  }
}

export function setTargets(user: User, ids: string[]): void {
  for (const token of canvas.tokens.placeables) {
    const targeted = ids.includes(token.id);
    if (targeted === user.targets.has(token)) continue;
    user.targets[targeted ? "add" : "delete"](token);
    Hooks.callAll("targetToken", user, token, targeted);
  }
  announce("Canvas");
}
