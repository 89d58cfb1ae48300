import { DialogV2 } from "../apps/dialog";
import { MODE_KEY } from "../core/const";
import { Hooks } from "../core/hooks";
import { deprecated, fail, track } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import type { Schema } from "../data/container-fields";
import { asData, equals, type Data } from "../shared/data";
import { say } from "../shell/words";
import type { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import type { DocumentCollection } from "./collection";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import * as field from "./schema";
import type { TokenDocument } from "./token";
import { playTurnEvents, type TurnState } from "./turn-events";

export class Combat extends Document {
  static override documentName = "Combat";
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      ...field.typed("Combat", "base"),
      scene: field.reference("Scene"),
      active: field.flag(),
      round: field.number(0),
      turn: field.number(null),
      sort: field.number(0),
      combatants: field.embedded(),
    };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= turnState(this);
    this.previous ??= this.current;
  }
  setupTurns(): Combatant[] {
    // Foundry passes the comparison unbound.
    this.turns = this.combatants.contents.toSorted((a, b) => this._sortCombatants.call(undefined, a, b));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return game.combat === this;
  }
  get settings(): Data {
    return asData(game.settings.get("core", "combatTrackerConfig"));
  }
  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }
  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }
  getCombatantByActor(actor: Actor | string): Combatant | null {
    if (isV14) deprecated("getCombatantByActor", "getCombatantsByActor");
    return this.getCombatantsByActor(actor)[0] ?? null;
  }

  async activate(): Promise<unknown> {
    return Combat.updateDocuments(game.combats.map(({ _id }) => ({ _id, active: _id === this.id })));
  }
  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  nextTurn(): Promise<this> {
    const next = firstToAct(this, (this.turn ?? -1) + 1);
    return this.round === 0 || next < 0 ? this.nextRound() : moveTo(this, this.round, next, 1);
  }
  previousTurn(): Promise<this> {
    return this.turn ? moveTo(this, this.round, this.turn - 1, -1) : this.previousRound();
  }
  nextRound(): Promise<this> {
    return moveTo(this, this.round + 1, this.turns.length > 0 ? Math.max(firstToAct(this, 0), 0) : null, 1);
  }
  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    return moveTo(this, this.round - 1, this.round > 1 && this.turns.length > 0 ? this.turns.length - 1 : null, -1);
  }
  async endCombat(): Promise<this> {
    if (await DialogV2.confirm({ window: { title: say("endCombat") }, content: `<p>${say("sure")}</p>` }))
      await this.delete();
    return this;
  }

  rollAll(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => String(id)),
      options,
    );
  }
  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      updates.push({ _id: combatant.id, initiative: roll.total });
      const mode = combatant.hidden && { [MODE_KEY]: isV14 ? "gm" : "gmroll" };
      messages.push(asData(await roll.toMessage({ speaker, flavor: say("initiative") }, { create: false, ...mode })));
    }
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    await ChatMessage.createDocuments(messages);
    return this;
  }
  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  /** A new turn order keeps the turn with the same combatant. */
  override _embeddedChanged(): void {
    super._embeddedChanged();
    const index = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (index >= 0 && index !== this.turn) this.applyStored({ turn: index });
    if (index >= 0) this.current = turnState(this);
    else queueMicrotask(() => noteTurn(this, {}));
    if (index >= 0 && game.user.isActiveGM && index !== storedTurns.get(this)) {
      storedTurns.set(this, index);
      this.update({ turn: index }, { diff: false, turnEvents: false }).catch(fail);
    }
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    noteTurn(this, options);
  }
  protected override _initialize(): void {
    super._initialize();
    if (!storedTurns.has(this)) storedTurns.set(this, this.turn);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

/** The turn as the authority last had it. */
const storedTurns = new WeakMap<Combat, number | null>();

function turnState({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

function noteTurn(combat: Combat, options: Data): void {
  const [previous, current] = [combat.current, turnState(combat)];
  storedTurns.set(combat, combat.turn);
  if (equals(previous, current)) return;
  Object.assign(combat, { previous, current });
  if (combat.started && options.turnEvents !== false) track(playTurnEvents(combat, previous, current)).catch(fail);
}

function firstToAct(combat: Combat, from: number): number {
  return combat.turns.findIndex(
    (combatant, index) => index >= from && !(combat.settings.skipDefeated && combatant.isDefeated),
  );
}

async function moveTo<C extends Combat>(combat: C, round: number, turn: number | null, direction: number): Promise<C> {
  const rounds = Math.max(round, 1) - Math.max(combat.round, 1);
  const turns = rounds * combat.turns.length + (turn ?? 0) - (combat.turn ?? 0);
  const changes = { round, turn };
  const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
  Hooks.callAll(round === combat.round ? "combatTurn" : "combatRound", combat, changes, options);
  await combat.update(changes, options);
  return combat;
}
