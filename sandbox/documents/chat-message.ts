import { MODE_KEY, MODES } from "../core/const";
import { deprecated, fail, refusal, sounds } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game, ui } from "../core/state";
import { resolveUuid } from "../core/uuid";
import type { Schema } from "../data/container-fields";
import { JSONField, NumberField } from "../data/scalar-fields";
import { Roll } from "../dice/roll";
import { asList, type Data } from "../shared/data";
import { canvas } from "../shell/canvas";
import { renderMessage } from "../shell/message";
import { Token } from "../shell/token";
import type { Actor } from "./actor";
import { Document } from "./document";
import * as field from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export type Speaker = Partial<Record<"scene" | "actor" | "token" | "alias", string | null>>;

interface SpeakerOptions {
  actor?: Actor | null;
  token?: Token | TokenDocument | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      ...field.typed("ChatMessage", "base"),
      style: field.number(0),
      author: field.reference("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, initial: Date.now }),
      title: field.text(),
      flavor: field.html(),
      content: field.html(),
      speaker: field.group({ scene: field.id(), actor: field.id(), token: field.id(), alias: field.text() }),
      whisper: field.list(field.id()),
      blind: field.flag(),
      rolls: field.list(new JSONField()),
      sound: field.optionalText(),
      emote: field.flag(),
    };
  }

  override prepareDerivedData(): void {
    this.rolls = asList(this.rolls).flatMap((roll) => {
      try {
        return roll instanceof Roll ? roll : Roll.fromData(roll);
      } catch (error) {
        fail(error, `ChatMessage ${this.id} dropped a roll`);
        return [];
      }
    });
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** A whispered roll shows to everyone, as a placeholder. A GM has no special sight. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  static getSpeaker({ actor, token, alias }: SpeakerOptions = {}): Speaker {
    const own = actor
      ? (actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined))
      : canvas.tokens.controlled[0];
    const found = token ?? own;
    const document = found instanceof Token ? found.document : found;
    const speaking = document?.actor ?? actor ?? game.user.character;
    return {
      scene: (document?.parent ?? canvas.scene)?.id ?? null,
      token: document?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? (document ?? speaking ?? game.user).name,
    };
  }
  static getSpeakerActor({ scene, token, actor }: Speaker = {}): Actor | null {
    return (
      (resolveUuid(`Scene.${scene}.Token.${token}`) as TokenDocument | undefined)?.actor ??
      game.actors.get(actor) ??
      null
    );
  }
  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  /** Sets `whisper` and `blind` from one of this generation's modes. */
  static address(data: Data, given?: string): Data {
    const mode = !given || given === "roll" ? String(game.settings.get("core", MODE_KEY)) : given;
    if (!MODES.includes(mode)) throw refusal(`"${mode}" is not a ${MODE_KEY} on v${game.release.generation}`);
    const audience = mode.replace(/roll$/, "");
    const named = asList(data.whisper);
    const gms = named.length > 0 ? named : this.getWhisperRecipients("GM").map(({ id }) => id);
    const whisper = audience === "self" ? [game.userId] : audience === "gm" || audience === "blind" ? gms : [];
    return Object.assign(data, { whisper, blind: audience === "blind" });
  }
  static applyRollMode(data: Data, mode: string): Data {
    if (isV14) deprecated("ChatMessage.applyRollMode", "applyMode");
    return this.address(data, mode);
  }
  static {
    if (isV14) Object.assign(this, { applyMode: (data: Data, mode?: string) => this.address(data, mode) });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (isV14 && "rollMode" in options) deprecated("The rollMode option", "messageMode");
    if (!isV14 && "messageMode" in options) fail("The messageMode option does not exist on v13");
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    const mode = options[MODE_KEY];
    if (typeof mode === "string" && (isV14 || this.isRoll))
      this.updateSource(ChatMessage.address({ whisper: this.whisper }, mode));
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    const { sound } = this._source;
    if (typeof sound === "string" && sound && this.visible) sounds.push(sound);
    ui.chat.postOne(this);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat.updateMessage(this);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(String(this.id));
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }
}
