import type { Cover } from "../../rules/armour";
import { locationOn, type Place, placeAt, planOf } from "../../rules/bodies";
import type { Location, Severity } from "../../rules/ids";
import { canHinder, hindranceAt, isTracked, isUseless, woundMalus } from "../../rules/reading";
import type { Ruleset } from "../../rules/ruleset";
import { worstFirst } from "../../rules/severity";
import { type Mark, marksOf, openWounds, type Patient } from "../../rules/state";
import { type CoverView, coverView } from "../armour";
import { locationName } from "../parts";
import { counted, degreeName, type Phrase, phrase, signed } from "../phrase";
import { figureOf } from "./figures";
import type { Region } from "./figures/figure";

interface RegionView extends Region {
  name: Phrase;
  /** The whole body's disc, which stands beside a figure that has parts. */
  aside: boolean;
  severity: Severity | null;
  /** How many wounds it has, when there are several. */
  several: number | null;
  malus: string | null;
  limb: "severed" | "prosthesis" | "useless" | null;
  scarred: boolean;
  armour: CoverView["weight"] | null;
  description: Phrase;
}

function limbState(location: Location, marks: Mark[], patient: Patient, rules: Ruleset): RegionView["limb"] {
  // A lost limb that this body lacks falls to the whole body, where it is a mark like any other.
  const stump = location !== "general" && marks.find(({ kind }) => kind === "severed");
  if (stump) return stump.prosthesis ? "prosthesis" : "severed";
  return isUseless(location, patient, rules) ? "useless" : null;
}

function regionView(region: Region, cover: Cover | undefined, patient: Patient, rules: Ruleset): RegionView {
  const { location } = region;
  const isHere = (place: Place): boolean =>
    (rules.locations.enabled ? locationOn(place, patient, rules) : "general") === location;
  const wounds = openWounds(patient).filter(isHere).sort(worstFirst);
  const marks = marksOf(patient).filter(isHere);
  const severity = wounds[0]?.severity ?? null;
  const limb = limbState(location, marks, patient, rules);
  const malus = limb
    ? (hindranceAt(location, patient, rules)?.value ?? 0)
    : Math.min(0, ...wounds.map((wound) => woundMalus(wound, rules)));
  const scarred = marks.some(({ kind }) => kind !== "severed" || location === "general");
  const name = locationName(location, patient.body);
  const states = [
    severity && counted("BLESSURES.Body.wounds", wounds.length, { degree: degreeName(severity) }),
    limb && phrase(`BLESSURES.Body.limb.${limb}`),
  ].filter((state) => state !== null);
  const state = states.length > 0 ? states : phrase("BLESSURES.Body.unhurt");
  const armour = cover && limb !== "severed" ? coverView(cover, rules) : null;
  return {
    ...region,
    name,
    aside: location === "general" && planOf(patient, rules).parts.length > 0,
    severity,
    several: wounds.length > 1 ? wounds.length : null,
    // An NPC with no track takes only a share of it, which its thresholds show.
    malus:
      malus < 0 && isTracked(patient) && canHinder(placeAt(location, patient, rules), patient, rules)
        ? signed(malus)
        : null,
    limb,
    scarred,
    armour: armour?.weight ?? null,
    description: armour
      ? phrase("BLESSURES.Body.covered", { location: name, state, cover: armour.description })
      : phrase("BLESSURES.Body.region", { location: name, state }),
  };
}

/** Each region with its worst wound. With locations off, the figure is only a picture and the whole body takes all. */
export function bodyView(patient: Patient, rules: Ruleset, covers: Record<Location, Cover> = {}) {
  const figure = figureOf(planOf(patient, rules));
  // A GM's part may have any id, such as `constructor`.
  const covered = new Map(Object.entries(covers));
  const regions = figure.regions.map((region) => regionView(region, covered.get(region.location), patient, rules));
  const isLive = ({ location }: Region): boolean => rules.locations.enabled || location === "general";
  return {
    ...figure,
    regions: regions.filter(isLive),
    scenery: regions.filter((region) => !isLive(region)),
    general: regions.find(({ location }) => location === "general")?.severity ?? null,
  };
}
