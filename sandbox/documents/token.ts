import { CONST } from "../core/const";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { getProperty } from "../core/utils";
import type { Schema } from "../data/container-fields";
import type { DataModel, ModelContext } from "../data/model";
import { EmbeddedDataField } from "../data/model-fields";
import { NumberField } from "../data/scalar-fields";
import { asData, randomID, type Data } from "../shared/data";
import { applyDelta } from "../shared/hierarchy";
import { LEVELS } from "../shared/permissions";
import { canvas } from "../shell/canvas";
import type { Token } from "../shell/token";
import { dependents, tokenCopies, type Actor } from "./actor";
import type { DocumentCollection } from "./collection";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { gridOf, type Grid, type Offset } from "./grid";
import type { RegionDocument } from "./region";
import { defaultLevel, type Level, movePicture } from "./scenery";
import * as field from "./schema";
import { ActorDelta, appearance } from "./token-schema";
import type { User } from "./user";

const movers = new WeakMap<TokenDocument, string>();
const syntheticActors = new WeakMap<TokenDocument, Actor>();
/** The uuid of each unlinked token whose actor this client has built. Foundry builds one when it is first read. */
export const builtActors: string[] = [];

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare sight: { enabled?: boolean };
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return {
      ...appearance(),
      _id: field.id(),
      actorId: field.id(),
      delta: new EmbeddedDataField(ActorDelta),
      x: field.number(0),
      y: field.number(0),
      elevation: field.number(0),
      sort: field.number(0),
      hidden: field.flag(),
      locked: field.flag(),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const known = syntheticActors.get(this);
    return known?.id === base.id ? known : (this.syncActor() ?? null);
  }

  /** Rebuilds the unlinked actor from its base and the delta, keeping the same object. */
  syncActor(): Actor | undefined {
    const base = this.baseActor;
    if (!base || this.actorLink) return undefined;
    const source = applyDelta(base._source, asData(this._source.delta));
    const known = syntheticActors.get(this);
    if (known?.id === base.id) known.replaceStored(source);
    else {
      // Preparing may read `token.actor`, so the actor is registered first.
      this._initializing = true;
      const actor = CONFIG.documents("Actor").documentClass.fromSource(source, { parent: this }) as Actor;
      this._initializing = false;
      syntheticActors.set(this, actor);
      builtActors.push(String(this.uuid));
      dependents.set(String(base.id), (dependents.get(String(base.id)) ?? new Set()).add(this));
      actor._safePrepareData();
    }
    return syntheticActors.get(this);
  }

  override clone(...args: Parameters<Document["clone"]>): unknown {
    const copy = super.clone(...args);
    if (copy instanceof TokenDocument) tokenCopies.push(copy);
    return copy;
  }

  get object(): Token | null {
    return (this.parent === canvas.scene && canvas.tokens.get(String(this.id))) || null;
  }
  get rendered(): boolean {
    return this.object !== null;
  }

  getOccupiedGridSpaceOffsets({ x = this.x, y = this.y, width = this.width, height = this.height } = {}): Offset[] {
    return (this.parent as Scene).grid.spacesUnder({ x, y }, width, height);
  }

  #isStopped = false;

  /** Each waypoint is an update of its own, which is sent once the token is seen to have reached the one before. */
  async move(waypoints: Data[]): Promise<boolean> {
    this.#isStopped = false;
    for (const waypoint of waypoints) {
      await this.update({ ...waypoint });
      await this.object?.movementAnimationPromise;
      if (this.#isStopped) return false;
    }
    return true;
  }
  stopMovement(): boolean {
    if (movers.get(this) !== game.userId) throw new Error("Only the User that initiated the movement can stop it.");
    return (this.#isStopped = true);
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }
  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }
  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): Data | null {
    const attribute = alternative ?? asData(this._source[barName]).attribute;
    const { actor } = this;
    if (typeof attribute !== "string" || !actor) return null;
    const data = getProperty(actor.system, attribute);
    const stored = (path: string): boolean => actor.typeModel?.schema.getField(path) instanceof NumberField;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    if (typeof data !== "object" || !data || !("value" in data) || !("max" in data)) return null;
    const [value, max] = [data.value, data.max].map((number) => Math.trunc(Number(number ?? 0)));
    return { type: "bar", attribute, value, max, editable: stored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const sceneId = this.parent?.id;
      const combat =
        game.combat ?? ((await game.combats.documentClass.create({ scene: sceneId, active: true })) as Document);
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: this.id, sceneId, actorId: this.actorId, hidden: this.hidden },
      ]);
    }
    return this.inCombat;
  }

  /** A move carries its origin and an id of its own to every client. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ("x" in changes || "y" in changes) {
      const movement = { id: randomID(), origin: { x: this.x, y: this.y } };
      options._movement = { ...asData(options._movement), [String(this.id)]: movement };
    }
    return super._preUpdate(changes, options, user);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("delta" in changes && syntheticActors.has(this)) this.syncActor()?.render();
    const movement = asData(options._movement)[String(this.id)];
    if (movement) {
      movers.set(this, userId);
      this.object?.walk();
      for (const region of (this.parent as Scene).regions) region.followMove(this, asData(movement), userId);
    }
    super._onUpdate(changes, options, userId);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    dependents.get(String(this.actorId))?.delete(this);
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    if (userId !== game.userId) return;
    for (const combat of game.combats)
      for (const combatant of combat.getCombatantsByToken(this)) void combatant.delete();
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  declare levels?: DocumentCollection<Level>;
  declare background?: Level["background"];
  declare journal: Document | null;

  static override defineSchema(): Schema {
    const { distance = 1, units = "", type = 1 } = game.system.grid ?? {};
    return {
      ...field.filed(),
      active: field.flag(),
      navigation: field.flag(true),
      tokenVision: field.flag(true),
      width: field.number(1200),
      height: field.number(900),
      grid: field.group({
        type: field.number(type),
        size: field.number(100),
        distance: field.number(distance),
        units: field.text(units),
      }),
      padding: field.number(0.25),
      thumb: field.image(),
      environment: field.group({ globalLight: field.group({ enabled: field.flag() }) }),
      journal: field.reference("JournalEntry"),
      tokens: field.embedded(),
      regions: field.embedded(),
      walls: field.embedded(),
      notes: field.embedded(),
      ...(isV14 ? { levels: field.embedded() } : { background: field.group({ src: field.image() }) }),
    };
  }

  /** A stored scene is migrated. A new one is not: v14 does not take a `background`. */
  static override fromSource<T extends typeof DataModel>(
    this: T,
    source: Data,
    context?: ModelContext,
  ): InstanceType<T> {
    movePicture(source, isV14);
    return super.fromSource.call(this, source, context) as InstanceType<T>;
  }
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (isV14 && !this.firstLevel) this.updateSource({ levels: [defaultLevel()] });
    return super._preCreate(data, options, user);
  }
  get firstLevel(): Level | undefined {
    return this.levels?.contents[0];
  }

  override prepareBaseData(): void {
    this.grid = gridOf(asData(this._source.grid), game.system.grid?.diagonals ?? 0);
  }

  get isView(): boolean {
    return canvas.scene === this;
  }
  async view(): Promise<this> {
    canvas.draw(this);
    return this;
  }
  async activate(): Promise<this> {
    const updates = game.scenes.map(({ _id }) => ({ _id, active: _id === this.id }));
    await Scene.updateDocuments(updates);
    return this;
  }
  override _embeddedChanged(): void {
    canvas.syncTokens();
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active === true) canvas.draw(this);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) canvas.draw(null);
  }
}
