/** The inside of `[[/ask perception vs 14 secret]]` and `[[/hazard fall 6 m]]`, in either language. */
import { everyPart } from "../../rules/bodies";
import { parseNumber } from "../../rules/file";
import type { Ruleset } from "../../rules/ruleset";
import { D20 } from "../../rules/rulesets";
import { BOUNDS, isWithin } from "../numbers";
import { phrase } from "../phrase";
import { plain } from "../vocabulary";
import type { Secrecy } from "./ask-card";
import { parseDetails, type TypedWound } from "./link-syntax";
import { notUnderstood, parseRoll, tidy, type TypedRoll, type Unreadable } from "./syntax";

export interface TypedAsk {
  what: NonNullable<TypedRoll["what"]>;
  threshold?: number;
  secret: Secrecy;
}

type TypedHazard = { metres: number; secret: Secrecy } | (TypedAsk & { harm: Omit<TypedWound, "severity"> });

const SECRET_WORDS = new Map<string, Secrecy>([
  ["secret", "threshold"],
  ["secrete", "threshold"],
  ["blind", "results"],
  ["aveugle", "results"],
]);

const FALL = /^(?:fall|chute)(?: of| de)? ?([-+]?[\d.,]+) ?(?:m|metres?|meters?|mètres?)?$/i;
const AFTER_THRESHOLD = /^(.*(?:^| )(?:vs\.?|contre|against) ?[+-]?\d+)[ ,]+(.+)$/i;

/** The last word may say what is kept secret. */
function partSecret(typed: string): { text: string; secret: Secrecy } {
  const [, text = "", last = ""] = /^(.*?)[ ,]+(?:(?:à l['’]|en )?(\p{L}+))$/iu.exec(tidy(typed)) ?? [];
  const secret = SECRET_WORDS.get(plain(last));
  return secret ? { text, secret } : { text: tidy(typed), secret: "none" };
}

function parseTest(text: string, secret: Secrecy, rules: Ruleset): TypedAsk | Unreadable {
  const roll = parseRoll(text, rules);
  if ("fault" in roll) return roll;
  if (!roll.what) return { fault: phrase("BLESSURES.Link.noRoll") };
  if (roll.bonus !== 0) return { fault: phrase("BLESSURES.Ask.problem.bonus") };
  return { what: roll.what, threshold: roll.threshold, secret };
}

export function parseAsk(typed: string, rules: Ruleset = D20): TypedAsk | Unreadable {
  const { text, secret } = partSecret(typed);
  return parseTest(text, secret, rules);
}

/** A fall, the name of a hazard, or a roll with its threshold and then its harm: "dodge vs 14 fire left leg". */
export function parseHazard(typed: string, rules: Ruleset = D20): TypedHazard | Unreadable {
  const { text, secret } = partSecret(typed);
  const height = FALL.exec(text)?.[1];
  if (height !== undefined) {
    // A journal is read in every language, so a comma is a decimal mark for all.
    const metres = parseNumber(height.replace(",", "."), "en");
    return isWithin(metres, BOUNDS.metres) ? { metres, secret } : { fault: notUnderstood(height) };
  }
  const [, roll = text, details = ""] = AFTER_THRESHOLD.exec(text) ?? [];
  const [check, harm] = [parseTest(roll, secret, rules), parseDetails(details, everyPart(rules))];
  if ("fault" in check) return check;
  if ("fault" in harm) return { fault: harm.fault };
  return harm.severity ? { fault: phrase("BLESSURES.Hazard.noSeverity") } : { ...check, harm };
}
