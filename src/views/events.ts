import { CONDITIONS } from "../rules/ids";
import { atLeast } from "../rules/severity";
import type { GameEvent } from "../rules/state";
import { pointsPhrase, raisePhrase } from "./growth";
import { markName, refusalPhrase, traitName, woundName } from "./naming";
import { locationName, placeName } from "./parts";
import { counted, degreeName, inForm, type Phrase, phrase } from "./phrase";

/** One line of a card or a report. `patient` is only used by refusals, which name them. */
export function eventPhrase(event: Omit<GameEvent, "roll">, patient = "", body?: string): Phrase {
  const { type, days = 0, location = "general", name = "", refusal = "nothingToTreat" } = event;
  const { origin, severity = "light", from = severity } = event;
  if (type === "refused") return refusalPhrase(refusal, patient);
  if (event.lacks)
    return phrase(`BLESSURES.Stalled.${event.lacks}`, { wound: inForm("subject", woundName(event, body)) });
  if (type === "conditionGained" || type === "conditionLost")
    return phrase(`BLESSURES.Condition.${type}.${CONDITIONS.find((id) => id === name) ?? "prone"}`);
  if (type === "manoeuvreFailed")
    return phrase(name === "disarm" ? "BLESSURES.Manoeuvre.keepsWeapon" : "BLESSURES.Manoeuvre.notEnough");
  if (type === "immune") return traitName("immune", [origin === "poison" ? origin : "disease"]);
  if (type === "regenerated" && event.points) return counted("BLESSURES.NpcNews.regenerated", event.points);
  if (type === "marked" && event.damageType)
    return phrase("BLESSURES.Marks.left", {
      mark: markName({ kind: "scar", name: "", cause: event.damageType, location }),
    });
  if (type === "woke" || type === "comaHolds") return counted(`BLESSURES.ComaNews.${type}`, days);
  if (type === "hitPointsLost" || type === "hitPointsGained")
    return counted(`BLESSURES.NpcNews.${type}`, event.points ?? 0);
  if (type === "awarded" || type === "raised")
    return phrase(`BLESSURES.Event.${type}`, { points: pointsPhrase(event.points ?? 0), raise: raisePhrase(event) });
  if (type === "nursed" || type === "nursingFailed") return counted(`BLESSURES.Surgeon.${type}`, days);
  if (type === "improved" && origin === "exhaustion" && severity === "light" && !name)
    return phrase("BLESSURES.Card.burnEased");
  if (type === "worsened" && origin === "exhaustion" && atLeast(severity, "serious") && !name)
    return phrase("BLESSURES.Card.burnBegins");
  if (type === "resisted" && origin === "disease") return phrase("BLESSURES.Card.diseaseResisted", { name });
  if (type === "succumbed" && origin === "disease") return phrase("BLESSURES.Card.diseaseCaught", { name });
  const wound = woundName({ ...event, severity: from }, body);
  return phrase(`BLESSURES.Event.${type}`, {
    name,
    // These two announce a wound. The others say something of one that is known.
    wound: type === "wounded" || type === "revealed" ? wound : inForm("subject", wound),
    degree: degreeName(severity),
    location: locationName(location, body),
    place: placeName(location, body),
  });
}
