import { isOneOf, type Location, type Origin, SEVERITIES, type Severity, type Status } from "../rules/ids";
import type { Modifier } from "../rules/rolls";
import { atLeast } from "../rules/severity";
import { type Calendar, INFECTION, type Refusal } from "../rules/state";
import { locationName, placeName } from "./parts";
import { counted, type Phrase, phrase, signed, type Wording } from "./phrase";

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
  const degree = phrase(`BLESSURES.Degree.${severity}`);
  if (name && (origin === "disease" || origin === "poison"))
    return phrase(`BLESSURES.WoundName.${origin === "poison" ? "namedPoison" : "namedDisease"}`, { name, degree });
  if (name)
    return phrase(location === "general" ? "BLESSURES.WoundName.named" : "BLESSURES.WoundName.namedAt", {
      name,
      degree,
      place,
    });
  if (origin === "exhaustion") return exhaustionName(severity);
  if (infection) return phrase("BLESSURES.WoundName.infection", { degree });
  if (origin === "disease") return phrase("BLESSURES.WoundName.disease", { degree });
  if (origin === "poison") return phrase("BLESSURES.WoundName.poison", { degree });
  const wound = phrase(`BLESSURES.SeverityWound.${severity}`);
  return phrase(location === "general" ? "BLESSURES.WoundName.general" : "BLESSURES.WoundName.at", { wound, place });
}

export function statusKey(status: Status): string {
  return isOneOf(SEVERITIES, status) ? `BLESSURES.SeverityWound.${status}` : `BLESSURES.Status.${status}`;
}

export const statusIcon = (status: Status): string => `systems/blessures/icons/status/${status}.svg`;

export const statusChip = (status: Status): { label: string; icon: string } => ({
  label: statusKey(status),
  icon: statusIcon(status),
});

export const refusalPhrase = (refusal: Refusal, name: string): Phrase =>
  phrase(`BLESSURES.Refusal.${refusal}`, { name });

export function modifierName(modifier: Modifier, body?: string): Wording {
  const { kind, name = "", location = "general", rating = "combat" } = modifier;
  if (kind === "rating") return phrase(`BLESSURES.Rating.${rating}`);
  if (kind === "wound") return woundName(modifier, body);
  if (kind === "mark") return name || phrase(`BLESSURES.Marks.kind.${modifier.markKind ?? "other"}`);
  if (kind === "item" || kind === "effect" || kind === "prosthesis") return name;
  return phrase(`BLESSURES.Modifier.${kind}`, { location: locationName(location, body) });
}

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
