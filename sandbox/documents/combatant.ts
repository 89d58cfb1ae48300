import { CONFIG, game } from "../core/state";
import type { Schema } from "../data/container-fields";
import { Roll } from "../dice/roll";
import type { Data } from "../shared/data";
import { LEVELS } from "../shared/permissions";
import type { Actor } from "./actor";
import { Document } from "./document";
import * as field from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      ...field.typed("Combatant", "base"),
      actorId: field.id(),
      tokenId: field.id(),
      sceneId: field.id(),
      name: field.text(),
      img: field.image(),
      initiative: field.number(null),
      hidden: field.flag(),
      defeated: field.flag(),
    };
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "?";
  }
  get combat(): Document | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }
  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }
  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }
  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }
  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), (this.actor?.getRollData() ?? {}) as Data);
  }
}
