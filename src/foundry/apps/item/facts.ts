import { counted, phrase, signed, type Phrase } from "../../../views/phrase";

type Fact = Phrase | false | null;

const bonus = (name: string, value: number): Fact =>
  value !== 0 && phrase("BLESSURES.Sheet.term", { name: phrase(name), value: signed(value) });

const weighs = (weight: number): Fact => weight > 0 && phrase("BLESSURES.Items.weight", { weight });

function damage({ damageType, origin }: { damageType: string; origin: string }): Fact[] {
  return [
    damageType !== "other" && phrase(`BLESSURES.DamageType.${damageType}`),
    origin !== "physical" && phrase(`BLESSURES.Origin.${origin}`),
  ];
}

function allFacts(item: Item.Implementation): Fact[] {
  if (item.isOfType("weapon")) {
    const { ranged, twoHanded, poison, weight } = item.system;
    return [
      ...damage(item.system),
      ranged && phrase("BLESSURES.Item.FIELDS.ranged.label"),
      twoHanded && phrase("BLESSURES.Item.FIELDS.twoHanded.label"),
      poison.ailment.key !== "" && phrase("BLESSURES.Items.poisoned", { name: poison.name }),
      weighs(weight),
    ];
  }
  if (item.isOfType("armour")) {
    const { parry, dodge, weight } = item.system;
    return [bonus("BLESSURES.Action.parry", parry), bonus("BLESSURES.Action.dodge", dodge), weighs(weight)];
  }
  if (item.isOfType("spell")) {
    const { kind, gestures } = item.system;
    const dealt = kind === "attack" ? damage(item.system) : [];
    return [phrase(`BLESSURES.ItemSheet.spellKind.${kind}`), ...dealt, gestures && phrase("BLESSURES.Items.gestures")];
  }
  if (item.isOfType("skill")) {
    const { action, rating } = item.system;
    return [phrase(`BLESSURES.Action.${action}`), rating && phrase(`BLESSURES.Rating.${rating}`)];
  }
  if (item.isOfType("remedy")) {
    const { kind, steps, weight } = item.system;
    const effect = kind === "manaPotion" && counted("BLESSURES.Items.steps", steps);
    return [phrase(`BLESSURES.ItemSheet.remedyKind.${kind}`), effect, weighs(weight)];
  }
  if (item.isOfType("ailment")) {
    const { origin, threshold } = item.system;
    return [phrase(`BLESSURES.Origin.${origin}`), phrase("BLESSURES.Items.threshold", { threshold })];
  }
  if (item.isOfType("gear"))
    return [item.system.prosthesis && phrase("BLESSURES.Item.FIELDS.prosthesis.label"), weighs(item.system.weight)];
  return item.isOfType("wound")
    ? [phrase(`BLESSURES.SeverityWound.${item.system.severity}`), ...damage(item.system)]
    : [];
}

/** An item in a few words. */
export const factsOf = (item: Item.Implementation): Phrase[] =>
  allFacts(item).filter((fact) => fact !== false && fact !== null);
