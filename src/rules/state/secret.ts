import type { Origin } from "../ids";
import type { Wound } from "./wound";

/** Only an ailment or a curse. */
export const canBeSecret = (origin: Origin): boolean =>
  origin === "cursed" || origin === "disease" || origin === "poison";

/** Players know neither its name nor its origin just now. */
export const isHidden = ({ secret, revealed }: Pick<Wound, "secret" | "revealed">): boolean => secret && !revealed;

/** Marks what is said of a secret wound, even a revealed one: its examination may yet be undone. */
export const secretOf = (id: string, wound: Wound | undefined): { secret?: string } =>
  wound?.secret ? { secret: id } : {};

/** A hidden wound as a player has it, with nothing left from which to tell its future. */
export const isVeiled = (wound: Wound): boolean => isHidden(wound) && !canBeSecret(wound.origin);
