import type { MarkAction } from "../../rules/ids";
import type { Mark, Patient } from "../../rules/state";
import { markName } from "../naming";
import { locationName } from "../parts";
import { type Phrase, phrase, signed } from "../phrase";

export const markActionName = (action: MarkAction): Phrase =>
  phrase(action === "shot" ? "BLESSURES.Marks.shot" : `BLESSURES.Action.${action}`);

function factsOf(mark: Mark, body: string): Phrase[] {
  const { kind, name, location, beauty, recognisable, prosthesis, malus, hinders } = mark;
  const stump = prosthesis ? phrase("BLESSURES.Marks.fitted", { prosthesis }) : phrase("BLESSURES.Marks.noProsthesis");
  return [
    name !== "" && phrase(`BLESSURES.Marks.kind.${kind}`),
    locationName(location, body),
    kind === "severed" && stump,
    malus < 0 &&
      hinders.length > 0 &&
      phrase("BLESSURES.Marks.malus", { value: signed(malus), actions: hinders.map(markActionName) }),
    beauty > 0 && phrase("BLESSURES.Marks.beauty", { value: signed(-beauty) }),
    recognisable && phrase("BLESSURES.Marks.recognisable"),
  ].filter((fact) => fact !== false);
}

export function markViews({ marks, body }: Patient) {
  return Object.entries(marks)
    .filter(([, mark]) => !mark.removed)
    .map(([id, mark]) => ({
      id,
      title: markName(mark),
      facts: factsOf(mark, body),
    }));
}
