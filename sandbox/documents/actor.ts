import { CONST } from "../core/const";
import { deprecated } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { getProperty, mergeObject } from "../core/utils";
import type { Schema } from "../data/container-fields";
import type { ModelContext } from "../data/model";
import { EmbeddedDataField } from "../data/model-fields";
import { asData, type Data } from "../shared/data";
import { applyChanges, type ActiveEffect } from "./active-effect";
import type { DocumentCollection } from "./collection";
import { Document } from "./document";
import type { Item } from "./plain-documents";
import * as field from "./schema";
import type { TokenDocument } from "./token";
import { PrototypeToken } from "./token-schema";
import type { User } from "./user";

/** The unlinked tokens whose actors have been built, by the id of their base actor. */
export const dependents = new Map<string, Set<TokenDocument>>();

/** Unsaved copies of tokens, such as a drag's preview. Foundry counts them among their actor's tokens. */
export const tokenCopies: TokenDocument[] = [];

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...field.filed(),
      ...field.typed("Actor"),
      img: field.artwork("Actor"),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: field.embedded(),
      effects: field.embedded(),
    };
  }

  static getDefaultArtwork(_data?: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _initializeSource(data: Data, context: ModelContext): Data {
    const source = super._initializeSource(data, context);
    const prototype = asData(source.prototypeToken);
    prototype.name ||= source.name ?? "";
    asData(prototype.texture).src ??= source.img;
    return source;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }
  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  getRollData(): unknown {
    return this.system;
  }
  override getUserLevel(user: User = game.user): number {
    const levels = asData(this.ownership);
    return this.pack ? super.getUserLevel(user) : Number(levels[String(user.id)] ?? levels.default ?? 0);
  }

  override prepareData(): void {
    this.statuses ??= new Set();
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }
  override prepareBaseData(): void {
    if (isV14) clearEffects(this);
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14 ? "initial" : undefined);
  }
  applyActiveEffects(phase?: string): void {
    if (isV14 && !phase) deprecated("applyActiveEffects()", "applyActiveEffects(phase)");
    if (!isV14) clearEffects(this);
    const effects = this.appliedEffects;
    if (phase !== "final")
      for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    // v14 asks for it in each phase, since a change's value may be a formula.
    if (isV14) this.getRollData();
    applyChanges(effects, this, phase);
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => String(id)),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const Effect = this.effects.documentClass as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect.toObject(), { parent: this, keepId: true });
  }

  modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `system.${attribute}.value` : `system.${attribute}`;
    return this.update({ [path]: isDelta ? Number(getProperty(this, path)) + value : value });
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [...game.scenes.contents.flatMap((scene) => scene.tokens.contents), ...tokenCopies];
    return tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink));
  }
  getActiveTokens(linked = false, document = false): unknown[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.object?.document === token);
    return document ? tokens : tokens.map((token) => token.object);
  }
  async getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<Document> {
    const {
      appendNumber: _number,
      prependAdjective: _adjective,
      randomImg: _random,
      ...look
    } = this.prototypeToken.toObject();
    return new (CONFIG.documents("Token").documentClass)(mergeObject({ ...look, actorId: this.id }, data), context);
  }

  /** A base actor's changes flow into its unlinked tokens. */
  override _propagate(): void {
    if (this.isToken || this.pack) return;
    for (const token of dependents.get(String(this.id)) ?? []) token.syncActor()?.render();
  }
}

function clearEffects(actor: Actor): void {
  actor.overrides = {};
  actor.statuses.clear();
}
