import { type Place, roleOf } from "../rules/bodies";
import {
  type Condition,
  type HarmKind,
  isOneOf,
  type Location,
  type Origin,
  SEVERITIES,
  type Severity,
  type Status,
  SUSCEPTIBILITIES,
  type Susceptibility,
} from "../rules/ids";
import type { Modifier } from "../rules/rolls";
import { atLeast } from "../rules/severity";
import { type Calendar, conditionNamed, INFECTION, type Mark, type Refusal, type Traits } from "../rules/state";
import { locationName, placeName } from "./parts";
import { counted, degreeName, type Phrase, phrase, ratingName, signed, type Wording } from "./phrase";

interface Nameable {
  severity?: Severity;
  location?: Location;
  origin?: Origin;
  name?: string;
  ailment?: { key: string };
  infection?: boolean;
}

export const exhaustionName = (severity: Severity): Phrase =>
  phrase(atLeast(severity, "serious") ? "BLESSURES.Status.manaBurn" : "BLESSURES.Status.fatigued");

/** "Grave wound to the left leg", "Mana burn", "Marsh fever (light)". */
export function woundName(about: Nameable, body?: string): Phrase {
  const { severity = "light", location = "general", origin = "physical", name, ailment } = about;
  const { infection = ailment?.key === INFECTION } = about;
  const place = placeName(location, body);
  const degree = degreeName(severity);
  if (name && (origin === "disease" || origin === "poison"))
    return phrase(`BLESSURES.WoundName.${origin === "poison" ? "namedPoison" : "namedDisease"}`, { name, degree });
  if (name)
    return phrase(`BLESSURES.WoundName.${location === "general" ? "named" : "namedAt"}`, { name, degree, place });
  if (origin === "exhaustion") return exhaustionName(severity);
  if (infection) return phrase("BLESSURES.WoundName.infection", { degree });
  if (origin === "disease" || origin === "poison") return phrase(`BLESSURES.WoundName.${origin}`, { degree });
  const wound = phrase(`BLESSURES.SeverityWound.${severity}`);
  return phrase(location === "general" ? "BLESSURES.WoundName.general" : "BLESSURES.WoundName.at", { wound, place });
}

export function statusKey(status: Status | Condition): string {
  return isOneOf(SEVERITIES, status) ? `BLESSURES.SeverityWound.${status}` : `BLESSURES.Status.${status}`;
}

export const statusIcon = (status: Status | Condition): string => `systems/blessures/icons/status/${status}.svg`;

export const statusChip = (status: Status | Condition): { label: string; icon: string } => ({
  label: statusKey(status),
  icon: statusIcon(status),
});

/** An effect's name is someone's own text, unless it is a condition. */
export function effectName(name: string): Wording {
  const condition = conditionNamed(name);
  return condition ? phrase(statusKey(condition)) : name;
}

/** A scar goes by what left it, and where: "Long scar across the leg". */
export function markName({ kind, name, cause, ...place }: Place & Pick<Mark, "kind" | "name" | "cause">): Wording {
  if (name || kind !== "scar" || !cause) return name || phrase(`BLESSURES.Marks.kind.${kind}`);
  return phrase(`BLESSURES.Marks.scar.${cause}`, {
    where: phrase(`BLESSURES.Marks.where.${roleOf(place) ?? "general"}`),
  });
}

export const harmKindName = (kind: HarmKind): Phrase => phrase(`BLESSURES.Trait.kind.${kind}`);

export const traitName = (trait: Susceptibility, kinds: readonly HarmKind[]): Phrase =>
  phrase(`BLESSURES.Trait.${trait}`, { kinds: kinds.map(harmKindName) });

export function traitNames({ bloodless, regeneration = 0, attacks = 1, ...lists }: Partial<Traits>): Phrase[] {
  return [
    ...SUSCEPTIBILITIES.flatMap((trait) => (lists[trait]?.length ? traitName(trait, lists[trait]) : [])),
    ...(bloodless ? [phrase("BLESSURES.Trait.bloodless")] : []),
    ...(regeneration > 0 ? [phrase("BLESSURES.Trait.regeneration", { points: regeneration })] : []),
    ...(attacks > 1 ? [phrase("BLESSURES.Trait.attacks", { attacks })] : []),
  ];
}

export function modifierName(modifier: Modifier, body?: string): Wording {
  const { kind, name = "", location = "general", rating = "combat" } = modifier;
  if (kind === "rating") return ratingName(rating);
  if (kind === "wound") return woundName(modifier, body);
  if (kind === "mark") return name || phrase(`BLESSURES.Marks.kind.${modifier.markKind ?? "other"}`);
  if (kind === "effect") return effectName(name);
  if (kind === "item" || kind === "weapon" || kind === "prosthesis") return name;
  if (kind === "trait") return phrase(modifier.value > 0 ? "BLESSURES.Trait.resistance" : "BLESSURES.Trait.weakness");
  return phrase(`BLESSURES.Modifier.${kind}`, { location: locationName(location, body) });
}

export const refusalPhrase = (refusal: Refusal, name: string): Phrase =>
  phrase(`BLESSURES.Refusal.${refusal}`, { name });

/** "3 days", "1 day and 6 hours", "10 minutes": the two largest units, rounded up. */
export function duration(seconds: number, { day, hour, minute }: Calendar): Phrase {
  if (seconds < minute) return counted("BLESSURES.Duration.seconds", Math.max(0, Math.ceil(seconds)));
  if (seconds <= hour - minute) return counted("BLESSURES.Duration.minutes", Math.ceil(seconds / minute));
  const rounded = Math.ceil(seconds / hour) * hour;
  const days = counted("BLESSURES.Duration.days", Math.floor(rounded / day));
  const hours = counted("BLESSURES.Duration.hours", Math.round((rounded % day) / hour));
  if (!days.count || !hours.count) return days.count ? days : hours;
  return phrase("BLESSURES.Duration.both", { days, hours });
}

/** Where dice go under, a rating is the target itself, and is added to nothing. */
export const termFigure = ({ kind, value }: Modifier, under: boolean): string =>
  under && kind === "rating" ? signed(value).replace("+", "") : signed(value);
