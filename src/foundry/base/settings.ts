import { defaultsOf, loadRuleset } from "../../migrations/rulesets";
import type { Checked } from "../../rules/file";
import type { Addition } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import type { Ruleset } from "../../rules/ruleset";
import { D20, inForce } from "../../rules/rulesets";
import { SYSTEM_ID } from "./system";

let known: { own: Ruleset; active: Ruleset } | undefined;

/** Empty until the GM first chooses rules. Only `useRuleset` writes it, after checking them. */
export const storedRules = (): Partial<Ruleset> => game.settings.get(SYSTEM_ID, "rules");

/** The format that all of the world's data has been saved in. It is 0 until the world has been opened once. */
export const worldFormat = (): number => game.settings.get(SYSTEM_ID, "format");

/** The world's rules in this version's format, or why they cannot be read. */
export function worldRules(): Checked {
  const stored = storedRules();
  if (Object.keys(stored).length > 0) return loadRuleset(stored);
  return { rules: worldFormat() > 0 ? defaultsOf(worldFormat()) : D20 };
}

/** Sheets need some rules to draw with, even when the world's cannot be read. The GM is then told, at start. */
function readRules(): NonNullable<typeof known> {
  const checked = worldRules();
  const own = "rules" in checked ? checked.rules : D20;
  return (known = { own, active: inForce(own) });
}

/** As the GM has set them, with the figures of what is switched off. Only what edits or exports them reads these. */
export const ownRules = (): Ruleset => (known ?? readRules()).own;

/** As they play. */
export const activeRules = (): Ruleset => (known ?? readRules()).active;

export const isOn = (addition: Addition): boolean => activeRules().additions[addition];

/** The threshold of a roll that has no opponent. */
export const currentThreshold = (): number => game.settings.get(SYSTEM_ID, "threshold") ?? activeRules().roll.threshold;

/** A GM who changes the ordinary threshold expects to see it, even if they had moved the current one. */
export async function saveRules(rules: Ruleset): Promise<void> {
  const isMoved = game.settings.get(SYSTEM_ID, "threshold") !== null;
  const follows = isMoved && rules.roll.threshold !== activeRules().roll.threshold;
  await game.settings.set(SYSTEM_ID, "rules", foundry.utils.deepClone(rules));
  if (follows) await game.settings.set(SYSTEM_ID, "threshold", null);
}

/** The server time of the newest message when the rules last changed. Cards up to that one were made under other rules. */
export const rulesChangedAfter = (): number => game.settings.get(SYSTEM_ID, "rulesChangedAfter");

/** The GM's name for the money. Blank for each reader's own word for coins. */
export const coinName = (): string => game.settings.get(SYSTEM_ID, "coin").trim();

export const gmConfirms = (): boolean => game.settings.get(SYSTEM_ID, "confirm");

/** The uuids of those whom the GM has put in the party, and of the players' characters that they have left out. */
export interface PartyChoice {
  members: string[];
  leftOut: string[];
}

export function partyChoice(): PartyChoice {
  const { members = [], leftOut = [] } = game.settings.get(SYSTEM_ID, "party");
  return { members, leftOut };
}

export function registerSettings(onChange: (key: "rules" | "threshold" | "party" | "coin") => void): void {
  const { NumberField } = foundry.data.fields;
  game.settings.register(SYSTEM_ID, "confirm", {
    name: "BLESSURES.Settings.confirm.name",
    hint: "BLESSURES.Settings.confirm.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "coin", {
    name: "BLESSURES.Settings.coin.name",
    hint: "BLESSURES.Settings.coin.hint",
    scope: "world",
    config: true,
    type: String,
    default: "",
    onChange: () => onChange("coin"),
  });
  const hidden = { scope: "world", config: false } as const;
  const bounds = { integer: true, min: -LIMITS.modifier, max: LIMITS.modifier };
  game.settings.register(SYSTEM_ID, "threshold", {
    ...hidden,
    default: null,
    onChange: () => onChange("threshold"),
    type: new NumberField({ required: true, nullable: true, initial: null, ...bounds }),
  });
  game.settings.register(SYSTEM_ID, "rules", {
    ...hidden,
    type: Object,
    default: {},
    onChange: () => {
      known = undefined;
      onChange("rules");
    },
  });
  game.settings.register(SYSTEM_ID, "party", {
    ...hidden,
    type: Object,
    default: {},
    onChange: () => onChange("party"),
  });
  // "offered" is the last rules format whose new defaults the GM has been offered.
  for (const key of ["format", "rulesChangedAfter", "offered"] as const)
    game.settings.register(SYSTEM_ID, key, { ...hidden, type: Number, default: 0 });
}
