import type { Defence } from "../../rules";
import type { Person } from "../documents/person";
import type { ActionMessage } from "../documents/message";
import { requireOpenAttack } from "./requests";
import { quickRequest, type RollRequest } from "./roll-plan";

export const DEFENCES: readonly Defence[] = ["parry", "dodge"];

/** The roll by which a character answers an attack. It makes a card of their own, and never edits the attacker's. */
export function defenceAgainst(attack: ActionMessage, defender: Person, action: Defence): RollRequest {
  return quickRequest(defender, { action, answers: requireOpenAttack(attack, defender) });
}
