/** Healing waits while the clock is behind what has been counted, until the GM restarts it from the new date. */
import { countedUpTo } from "../../../rules/changes";
import { everyoneInPlay } from "../../base/in-play";
import { SYSTEM_ID } from "../../base/system";
import { calendar } from "../../base/world";
import { wasSetHere } from "./steps";

/** The latest time that has been counted for anyone. */
export function countedTo(): number {
  const units = calendar();
  return everyoneInPlay().reduce(
    (latest, { system }) => Math.max(latest, countedUpTo(system.patient, units)),
    -Infinity,
  );
}

/** Wounds are only saved when they change, so the time lived since then is known from here alone. */
export const clockWas = (): number =>
  Math.max(game.settings.get(SYSTEM_ID, "clockWas") ?? -Infinity, game.time.worldTime);

/** Where the last step back left the clock. A step from there goes on the same journey. */
let leftAt: number | undefined;

export function noteClock(now: number, delta: number): void {
  const [before, isOurs] = [now - delta, wasSetHere(now)];
  const goesOn = leftAt === before;
  // The tracker steps the clock back a round at a time, and nobody restarts for that.
  leftAt = delta <= -calendar().minute && !isOurs ? now : undefined;
  if (leftAt === undefined || !game.user.isActiveGM || goesOn) return;
  const from = countedTo() > before ? Math.max(before, clockWas()) : before;
  game.settings.set(SYSTEM_ID, "clockWas", from).catch(console.warn);
}

/** The next step back is a journey of its own. */
export function noteRestart(): void {
  leftAt = undefined;
}

export function registerClockSetting(): void {
  const type = new foundry.data.fields.NumberField({ required: true, nullable: true, initial: null });
  game.settings.register(SYSTEM_ID, "clockWas", { scope: "world", config: false, type, default: null });
}
