import { Hooks } from "../core/hooks";
import { deletion } from "../core/operators";
import { game } from "../core/state";
import type { Schema } from "../data/container-fields";
import { asData } from "../shared/data";
import { isGM, LEVELS, PERMISSIONS, ROLES } from "../shared/permissions";
import type { Token } from "../shell/token";
import type { Actor } from "./actor";
import { DocumentCollection } from "./collection";
import { Document } from "./document";
import * as field from "./schema";

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }
}

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      name: field.name(),
      role: field.number(ROLES.PLAYER),
      color: field.text("#888888"),
      avatar: field.image(),
      character: field.reference("Actor"),
      hotbar: field.object(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  hasRole(role: keyof typeof ROLES | number, { exact = false } = {}): boolean {
    const level = typeof role === "number" ? role : ROLES[role];
    return exact ? this.role === level : this.role >= level;
  }
  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw new Error(`The sandbox does not know the permission ${permission}`);
    return this.role >= role;
  }
  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }
  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  assignHotbarMacro(macro: Document | null, slot?: number | string): Promise<unknown> {
    const free = Array.from({ length: 50 }, (_, index) => index + 1).find((place) => !asData(this.hotbar)[place]);
    const place = String(slot ?? free);
    return this.update(macro ? { hotbar: { [place]: macro.id } } : deletion("hotbar", place));
  }

  setActive(active: boolean): void {
    this.active = active;
    if (!active) this.targets.clear();
    Hooks.callAll("userConnected", this, active);
  }
}

export class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  /** The highest role wins, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return (
      this.filter(condition).toSorted((a, b) => b.role - a.role || (String(a.id) < String(b.id) ? -1 : 1))[0] ?? null
    );
  }
}
