import type { Ruleset } from "../ruleset";
import { TWO_D5 } from "./2d5";
import { D20 } from "./d20";

export const RULESET_IDS = ["d20", "2d5"] as const;
export const RULESETS: Record<Ruleset["base"], Ruleset> = { d20: D20, "2d5": TWO_D5 };
