import { D20, LIMITS, RULESET_FORMAT, type Ruleset } from "../rules";
import { SYSTEM_ID } from "./system";

let rulesInForce: Ruleset | undefined;

/** Empty until the GM first chooses rules. Only `useRuleset` writes it, after checking them. */
export const storedRules = (): Partial<Ruleset> => game.settings.get(SYSTEM_ID, "rules");

export function activeRules(): Ruleset {
  if (rulesInForce) return rulesInForce;
  const stored = storedRules();
  return (rulesInForce = stored.format === RULESET_FORMAT ? { ...D20, ...stored } : D20);
}

/** The threshold of a roll that has no opponent. */
export const currentThreshold = (): number => game.settings.get(SYSTEM_ID, "threshold") ?? activeRules().roll.threshold;

export const gmConfirms = (): boolean => game.settings.get(SYSTEM_ID, "confirm");

export function registerSettings(onChange: { rules: () => void; threshold: () => void }): void {
  const { NumberField } = foundry.data.fields;
  game.settings.register(SYSTEM_ID, "confirm", {
    name: "BLESSURES.Settings.confirm.name",
    hint: "BLESSURES.Settings.confirm.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "threshold", {
    scope: "world",
    config: false,
    default: null,
    onChange: onChange.threshold,
    type: new NumberField({
      required: true,
      nullable: true,
      initial: null,
      integer: true,
      min: -LIMITS.modifier,
      max: LIMITS.modifier,
    }),
  });
  game.settings.register(SYSTEM_ID, "rules", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      rulesInForce = undefined;
      onChange.rules();
    },
  });
  // 0 until the world has been opened once.
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
}
