import { canSever, DAMAGE_TYPES, limbOf, LOCATIONS, SEVERITIES, type Blow, type Severity } from "../../rules";
import { phrase, type Phrase } from "../phrase";

const TIERS: Record<Severity, string> = {
  minor: "minor",
  light: "light",
  serious: "light",
  grave: "grave",
  veryGrave: "grave",
  critical: "critical",
};

/** A few words on what the blow looks like. Ailments and exhaustion are no blows, and have none. */
function colourOf({ severity, location, damageType, origin, severed }: Blow): Phrase | null {
  if (origin === "disease" || origin === "poison" || origin === "exhaustion") return null;
  if (severed) return phrase("BLESSURES.Card.severedColour");
  return phrase(`BLESSURES.Colour.${limbOf(location) ?? location}.${damageType}.${TIERS[severity]}`);
}

function choice(field: string, label: string, ids: readonly string[], selected: string, keyOf: (id: string) => string) {
  return { field, label, options: ids.map((id) => ({ id, label: keyOf(id), selected: id === selected })) };
}

function corrections({ severity, location, damageType }: Blow) {
  return [
    choice("severity", "BLESSURES.Argument.severity", SEVERITIES, severity, (id) => `BLESSURES.Severity.${id}`),
    choice("location", "BLESSURES.Argument.location", LOCATIONS, location, (id) => `BLESSURES.Location.${id}`),
    choice(
      "damageType",
      "BLESSURES.Argument.damageType",
      DAMAGE_TYPES,
      damageType,
      (id) => `BLESSURES.DamageType.${id}`,
    ),
  ];
}

/** `index` is the blow's place among the card's orders. */
export function blowView(blow: Blow, index: number, correctable: boolean) {
  const { severity, location, damageType, origin, face, name, severed } = blow;
  const facts = [phrase(`BLESSURES.DamageType.${damageType}`)];
  if (origin !== "physical") facts.push(phrase(`BLESSURES.Origin.${origin}`));
  if (face !== null) facts.push(phrase("BLESSURES.Card.locationDie", { face }));
  return {
    index,
    severity,
    name,
    facts,
    severed,
    location: `BLESSURES.Location.${location}`,
    colour: colourOf(blow),
    corrections: correctable ? corrections(blow) : null,
    severable: correctable && canSever(blow),
  };
}
