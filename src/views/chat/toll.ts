import { degreeName, phrase, termPhrase } from "../phrase";
import type { Told } from "./news";

/** What a card's wounds changed: how full each of their rows is, and the speed that is lost. Null if there is nothing to say. */
export function tollView(events: Told[], name: string) {
  const tolls = events.flatMap(({ toll, severity }) => (toll ? { ...toll, severity } : []));
  // Two wounds may share a row, and the later one knows of both.
  const rows = [...new Map(tolls.map((toll) => [toll.row, toll])).values()].flatMap(
    ({ row, held, slots, onTheBrink, severity = row }) => {
      if (slots === null) return [];
      return {
        row,
        boxes: Array.from({ length: slots }, (_, index) => ({ filled: index < held })),
        count: phrase(held > slots ? "BLESSURES.Toll.over" : "BLESSURES.Toll.count", {
          row: phrase(`BLESSURES.Toll.row.${row}`),
          held,
          slots,
        }),
        shares: severity !== row && phrase("BLESSURES.Toll.shares", { degree: degreeName(severity) }),
        warning: onTheBrink && phrase("BLESSURES.Toll.brink", { name }),
      };
    },
  );
  const losses = [...new Map(tolls.flatMap((toll) => Object.entries(toll.losses)))].map(([id, loss]) =>
    id === "load" && loss >= 100
      ? phrase("BLESSURES.Toll.noLoad")
      : termPhrase(
          phrase(id === "load" ? "BLESSURES.Toll.load" : `BLESSURES.Person.FIELDS.movement.${id}.label`),
          loss >= 100 ? phrase("BLESSURES.Toll.lost") : phrase("BLESSURES.Movement.loss", { loss }),
        ),
  );
  return rows.length + losses.length > 0 ? { rows, losses } : null;
}
