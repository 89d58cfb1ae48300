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

/** Where the last step back left things. A step from there, with nobody hurt in between, goes on the same journey. */
let left: { now: number; counted: number } | undefined;

export function noteClock(now: number, delta: number): void {
  const [before, isOurs] = [now - delta, wasSetHere(now)];
  const last = left;
  left = undefined;
  if (delta >= 0 || !game.user.isActiveGM) return;
  // The tracker steps the clock back a round at a time. That is only noted to forget the date of an earlier journey.
  const isJourney = delta <= -calendar().minute && !isOurs;
  if (!isJourney && clockWas() <= before) return;
  const counted = countedTo();
  if (isJourney) left = { now, counted };
  if (last?.now === before && last.counted === counted) return;
  const from = counted > before ? Math.max(before, clockWas()) : before;
  game.settings.set(SYSTEM_ID, "clockWas", from).catch(console.warn);
}

/** The next step back is a journey of its own. */
export function noteRestart(): void {
  left = undefined;
}

export function registerClockSetting(): void {
  const type = new foundry.data.fields.NumberField({ required: true, nullable: true, initial: null });
  game.settings.register(SYSTEM_ID, "clockWas", { scope: "world", config: false, type, default: null });
}
