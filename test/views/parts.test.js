import { expect, test } from "vitest";
import { planAttempt } from "../../src/rules/fight/plan";
import { bodyView } from "../../src/views/body/body";
import { blowView } from "../../src/views/chat/blow";
import { outcomeOf } from "../../src/views/chat/crowd";
import { newsLines } from "../../src/views/chat/news";
import { markViews } from "../../src/views/sheet/marks";
import { rollView } from "../../src/views/sheet/roll";
import { trackView } from "../../src/views/sheet/track";
import { namesOf } from "../../src/views/vocabulary";
import { blow, D20, Table } from "../rules/table";

/** The French for every mention of the left leg in a view. */
function legWords(view) {
  const keys = JSON.stringify(view).match(/BLESSURES\.[\w.]+\.leftLeg/g);
  return [...new Set(keys.map((key) => /jambe|patte/.exec(namesOf(key)[1].toLowerCase())[0]))];
}

test.each([
  ["humanoid", "jambe", "leg"],
  ["bird", "patte", "paw"],
])("the leg of a %s is a %s on its sheet and its cards", (body, word, flesh) => {
  const { patient, events } = new Table(D20, { body }).hit("critical", "leftLeg");
  const card = blowView(blow("grave", "leftLeg"), 0, true, ["leftLeg"], body);
  const fighter = { uuid: "", name: "", threshold: null, equipped: [], patient };
  const views = [
    card,
    bodyView(patient, D20),
    trackView(patient, D20),
    markViews(patient),
    rollView({ ...planAttempt(fighter, { action: "dodge" }, D20), refusal: null }, ""),
    outcomeOf({ name: "", body, blows: [], events: [{ type: "healed", location: "leftLeg" }] }),
    newsLines(events, { uuid: "", name: "", body }, { fate: false, mark: () => false, worse: () => [] }),
  ];
  for (const view of views) expect(legWords(view)).toEqual([word]);
  expect(card.colour.key).toBe(`BLESSURES.Colour.${flesh}.blunt.grave`);
});
