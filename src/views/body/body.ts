import {
  hindranceAt,
  isUseless,
  marksOf,
  openWounds,
  worstFirst,
  woundMalus,
  type Location,
  type Patient,
  type Ruleset,
  type Severity,
} from "../../rules";
import { counted, phrase, signed, type Phrase } from "../phrase";
import { REGIONS, type Region } from "./figure";

export interface RegionView extends Region {
  severity: Severity | null;
  /** How many wounds it has, when there are several. */
  several: number | null;
  malus: string | null;
  limb: "severed" | "prosthesis" | "useless" | null;
  scarred: boolean;
  description: Phrase;
}

function limbState(location: Location, patient: Patient, rules: Ruleset): RegionView["limb"] {
  const stump = marksOf(patient).find((mark) => mark.kind === "severed" && mark.location === location);
  if (stump) return stump.prosthesis ? "prosthesis" : "severed";
  return isUseless(location, patient, rules) ? "useless" : null;
}

function regionView(region: Region, patient: Patient, rules: Ruleset): RegionView {
  const { location } = region;
  const wounds = openWounds(patient)
    .filter((wound) => (rules.locations.enabled ? wound.location : "general") === location)
    .sort(worstFirst);
  const severity = wounds[0]?.severity ?? null;
  const limb = limbState(location, patient, rules);
  const malus = limb
    ? (hindranceAt(location, patient, rules)?.value ?? 0)
    : Math.min(0, ...wounds.map((wound) => woundMalus(wound, rules)));
  const states = [
    severity && counted("BLESSURES.Body.wounds", wounds.length, { degree: phrase(`BLESSURES.Degree.${severity}`) }),
    limb && phrase(`BLESSURES.Body.limb.${limb}`),
  ].filter((state) => state !== null);
  return {
    ...region,
    severity,
    several: wounds.length > 1 ? wounds.length : null,
    malus: malus < 0 ? signed(malus) : null,
    limb,
    scarred: marksOf(patient).some((mark) => mark.location === location && mark.kind !== "severed"),
    description: phrase("BLESSURES.Body.region", {
      location: phrase(`BLESSURES.Location.${location}`),
      state: states.length > 0 ? states : phrase("BLESSURES.Body.unhurt"),
    }),
  };
}

/** Each region with its worst wound. With locations off, the figure is only a picture and the whole body takes all. */
export function bodyView(patient: Patient, rules: Ruleset) {
  const regions = REGIONS.map((region) => regionView(region, patient, rules));
  const isLive = ({ location }: Region): boolean => rules.locations.enabled || location === "general";
  return {
    regions: regions.filter(isLive),
    scenery: regions.filter((region) => !isLive(region)),
    general: regions.find(({ location }) => location === "general")?.severity ?? null,
  };
}
