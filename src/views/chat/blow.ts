import { comesFromWithin } from "../../rules/anatomy";
import { HUMANOID, roleOf } from "../../rules/bodies";
import {
  BODY_PARTS,
  DAMAGE_TYPES,
  isOneOf,
  type Location,
  type Role,
  SEVERITIES,
  type Severity,
} from "../../rules/ids";
import { sum } from "../../rules/rolls";
import { type Blow, canSever, isTurned, marginLeft, meetsImmunity } from "../../rules/state";
import { isBirdLeg, locationName } from "../parts";
import { type Phrase, phrase, severityName, signed, termPhrase } from "../phrase";

const TIERS: Record<Severity, string> = {
  minor: "minor",
  light: "light",
  serious: "light",
  grave: "grave",
  veryGrave: "grave",
  critical: "critical",
};

/** A beast has no calf and no boot, and what a serpent moves on is still a tail. */
function fleshOf(blow: Blow, body: string): Role | "paw" | "general" {
  const role = roleOf(blow) ?? "general";
  if (role === "leg" && isBirdLeg(blow.location, body)) return "paw";
  if (role !== "leg" || isOneOf(BODY_PARTS, blow.location)) return role;
  return blow.location === "tail" ? "tail" : "paw";
}

/** A few words on what the blow looks like. Ailments and exhaustion are no blows, and have none. */
function colourOf(blow: Blow, body: string): Phrase | null {
  const { severity, damageType, origin, severed } = blow;
  if (comesFromWithin(origin)) return null;
  if (blow.secret && blow.location === "general") return phrase("BLESSURES.Secrets.malaise");
  if (severed) return phrase("BLESSURES.Card.severedColour");
  if (blow.traits?.bloodless) return phrase(`BLESSURES.Colour.bloodless.${damageType}.${TIERS[severity]}`);
  return phrase(`BLESSURES.Colour.${fleshOf(blow, body)}.${damageType}.${TIERS[severity]}`);
}

/** The sum that traits and armour make of a margin, term by term. Empty where nothing changes it. */
function armourSum(blow: Blow): Phrase[] {
  const { margin, stops, penetration, absorbed, met = [], raised } = blow;
  if (margin === null || meetsImmunity(blow) || (stops.length + met.length === 0 && !raised)) return [];
  const total = Math.max(0, sum(stops));
  const pierced = Math.min(penetration, total);
  const scaled = total - pierced - absorbed;
  return [
    phrase("BLESSURES.Armour.margin", { margin }),
    ...met.map(({ value }) =>
      termPhrase(phrase(value < 0 ? "BLESSURES.Trait.resistance" : "BLESSURES.Trait.weakness"), value),
    ),
    ...stops.map(({ name, value }) => termPhrase(name, -value)),
    ...(total > sum(stops) ? [phrase("BLESSURES.Armour.floor", { back: signed(sum(stops)) })] : []),
    ...(pierced > 0 ? [phrase("BLESSURES.Armour.penetration", { value: signed(pierced) })] : []),
    ...(scaled > 0 ? [phrase("BLESSURES.Armour.scaled", { back: signed(scaled) })] : []),
    ...(raised ? [termPhrase(phrase("BLESSURES.Card.lightAtLeast"), raised)] : []),
    isTurned(blow)
      ? phrase("BLESSURES.Armour.nothingLeft")
      : phrase("BLESSURES.Armour.left", { left: marginLeft(blow) ?? 0 }),
  ];
}

type Correctable = "severity" | "location" | "damageType";

function choice(field: Correctable, ids: readonly string[], selected: string, nameOf: (id: string) => Phrase) {
  return {
    field,
    label: `BLESSURES.Argument.${field}`,
    unset: selected === "",
    options: ids.map((id) => ({ id, label: nameOf(id), selected: id === selected })),
  };
}

/** A blow may be on a part that its victim no longer has, which then stays among the choices. */
function corrections(blow: Blow, locations: Location[], body: string) {
  const { location, damageType } = blow;
  const severity = isTurned(blow) ? "" : blow.severity;
  return [
    choice("severity", SEVERITIES, severity, severityName),
    choice("location", [...new Set([...locations, location])], location, (id) => locationName(id, body)),
    choice("damageType", DAMAGE_TYPES, damageType, (id) => phrase(`BLESSURES.DamageType.${id}`)),
  ];
}

/** `index` is the blow's place among the card's orders, and `locations` and `body` are its victim's. */
export function blowView(blow: Blow, index: number, correctable: boolean, locations: Location[], body = HUMANOID) {
  const { severity, location, damageType, origin, face, name, severed } = blow;
  const facts = damageType === "other" ? [] : [phrase(`BLESSURES.DamageType.${damageType}`)];
  if (origin !== "physical") facts.push(phrase(`BLESSURES.Origin.${origin}`));
  if (blow.gentle) facts.push(phrase("BLESSURES.Card.gentle"));
  if (face !== null) facts.push(phrase("BLESSURES.Card.locationDie", { face }));
  return {
    index,
    severity,
    name,
    facts,
    severed,
    location: locationName(location, body),
    turned: isTurned(blow),
    traits: (blow.met ?? []).map(({ trait, kind }) =>
      phrase(`BLESSURES.Trait.${trait}`, { kinds: phrase(`BLESSURES.Trait.kind.${kind}`) }),
    ),
    sum: armourSum(blow),
    armour: blow.armour.length > 0 && { ignored: blow.ignoreArmour },
    colour: isTurned(blow) ? null : colourOf(blow, body),
    corrections: correctable ? corrections(blow, locations, body) : null,
    severable: correctable && canSever(blow),
  };
}
