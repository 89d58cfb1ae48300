/** The controls of each type of item. Labels, hints and bounds come from its data model. */
import { CHOICES } from "../../../views/sheet/choices";
import { typedNumber } from "../../../views/sheet/entry";
import { fieldAt } from "../shared/save-field";

interface Select {
  path: string;
  choices: Record<string, string>;
  /** The label of the choice that stands for null. */
  blank?: string;
}

type Line = string | Select | false;

const select = (path: string, choices: Select["choices"], blank?: string): Select => ({ path, choices, blank });

function damage({ origin }: { origin: string }): Line[] {
  // A macro may have set an origin that no blow usually has.
  const origins = origin in CHOICES.dealtOrigin ? CHOICES.dealtOrigin : CHOICES.origin;
  return [select("damageType", CHOICES.damageType), select("origin", origins), origin === "cursed" && "needsRitual"];
}

function linesOf(item: Item.Implementation): Line[] {
  if (item.isOfType("weapon"))
    return [
      "attack",
      !item.system.ranged && "parry",
      "weight",
      ...damage(item.system),
      "ranged",
      "twoHanded",
      "equipped",
    ];
  if (item.isOfType("armour")) return ["parry", "dodge", "weight", "equipped"];
  if (item.isOfType("skill"))
    return [
      select("action", CHOICES.action),
      select("rating", CHOICES.rating, "BLESSURES.ItemSheet.usualRating"),
      "bonus",
    ];
  if (item.isOfType("spell")) {
    const { kind } = item.system;
    const dealt = kind === "attack" ? damage(item.system) : [];
    return [select("kind", CHOICES.spellKind), kind !== "healing" && "bonus", ...dealt, "gestures"];
  }
  if (item.isOfType("remedy"))
    return [select("kind", CHOICES.remedyKind), item.system.kind === "manaPotion" && "steps", "quantity", "weight"];
  if (item.isOfType("gear"))
    return ["quantity", "weight", select("prosthesis", CHOICES.limb, "BLESSURES.ItemSheet.no")];
  if (item.isOfType("wound")) {
    const location = select("location", CHOICES.bodyPart, "BLESSURES.ItemSheet.rolledLocation");
    return [select("severity", CHOICES.severity), location, ...damage(item.system)];
  }
  return [
    select("origin", CHOICES.ailmentOrigin),
    "threshold",
    select("severity", CHOICES.lastingSeverity),
    select("ceiling", CHOICES.lastingSeverity),
    "worsenHours",
    "passDays",
    "method",
  ];
}

export function controlsOf(item: Item.Implementation) {
  const controls = linesOf(item)
    .filter((line) => line !== false)
    .map((line) => {
      const { path, ...options } = typeof line === "string" ? { path: line } : line;
      const { label, hint } = fieldAt(item, path) ?? {};
      const value: unknown = foundry.utils.getProperty(item._source, `system.${path}`);
      const shown = typeof value === "number" ? typedNumber(value, game.i18n.lang) : (value ?? "");
      return { name: `system.${path}`, label, hint, value: shown, ...options };
    });
  return {
    fields: controls.filter(({ value }) => typeof value !== "boolean"),
    flags: controls.filter(({ value }) => typeof value === "boolean"),
  };
}
