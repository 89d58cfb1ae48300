/** The attacks that are waiting for a character's defence. */
import { LIMITS } from "../../../rules/limits";
import { BARE_HANDS, type Harm } from "../../../rules/state";
import { createdAt, everyMessage, latestCardTime } from "../../base/messages";
import { isDown, type Person, personAt, persons } from "../../base/people";
import { Problem } from "../../base/problems";
import { isPast } from "../../engine/cards/moment";
import { answerTo } from "../orders/answers";
import { type ActionMessage, isAction } from "../orders/message";

export interface OpenAttack {
  message: ActionMessage;
  /** What the answer's card stores, so that only the first answer counts. */
  key: string;
  threshold: number;
  threat: Harm;
  /** Their uuids. */
  attackers: string[];
}

/** Once the chat has gone on for an hour, a request is taken to have been dropped: only its own buttons still answer it. */
export const isLongAgo = (message: ChatMessage.Implementation): boolean =>
  createdAt(message) <= latestCardTime() - 3_600_000;

export function openAttack(message: ActionMessage, defender: Person): OpenAttack | undefined {
  const challenge = message.system.challenges.find(({ target }) => target === defender.uuid);
  const id = message.id ?? "";
  if (!challenge || message.system.undone || !game.messages.has(id)) return undefined;
  const { hold, isHarmlessOrphan } = message.system;
  if (hold && hold !== "failed" && !isHarmlessOrphan) return undefined;
  const { answered, key } = answerTo(message, defender.uuid);
  if (answered) return undefined;
  const threshold = Math.max(-LIMITS.modifier, Math.min(LIMITS.modifier, challenge.threshold));
  const { gangs, threat } = message.system.toObject();
  const gang = gangs.find(({ target }) => target === defender.uuid);
  const attackers = gang?.attackers ?? [message.system.source];
  return { message, key, threshold, attackers, threat: gang?.threat ?? threat ?? BARE_HANDS };
}

export function requireOpenAttack(message: ActionMessage, defender: Person): OpenAttack {
  const attack = openAttack(message, defender);
  if (!attack) throw new Problem("BLESSURES.Problem.nothingToAnswer", { name: defender.displayName });
  return attack;
}

const isRequest = (message: ChatMessage.Implementation): message is ActionMessage =>
  isAction(message) && message.system.challenges.length > 0;

/** Newest first. The chat is read once, and `noteRequest` then keeps this up to date. */
let recent: ActionMessage[] | undefined;

export function noteRequest(message: ChatMessage.Implementation): void {
  if (isRequest(message)) recent?.unshift(message);
}

function recentRequests(): ActionMessage[] {
  recent ??= everyMessage()
    .filter(isRequest)
    .sort((a, b) => createdAt(b) - createdAt(a));
  recent = recent.filter((message) => !isLongAgo(message));
  return recent;
}

/** Play has moved on: its attackers are down, or its moment is past. */
export function isDropped({ message, attackers }: OpenAttack): boolean {
  const present = persons(attackers.map(personAt));
  return (present.length > 0 && present.every(isDown)) || isPast(message.system.moment) || isLongAgo(message);
}

/** The latest attack that this character has not answered. */
export function pendingAttack(defender: Person, suits = (_attack: OpenAttack) => true): OpenAttack | undefined {
  for (const message of recentRequests()) {
    const attack = openAttack(message, defender);
    if (attack && suits(attack) && !isDropped(attack)) return attack;
  }
  return undefined;
}
