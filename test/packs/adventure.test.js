import { expect, it } from "vitest";
import { ENCOUNTERS } from "../../packs/adventure/cast.mjs";
import { ADVENTURE } from "../../packs/adventure/index.mjs";
import { ENCOUNTER_GRADES, figuresOf } from "../../tools/bestiary/encounters.mjs";
import { translate } from "../../tools/packs/words.mjs";

const adventure = translate(ADVENTURE, "fr");
const [scene] = adventure.scenes;
const isWithin = (value, from, to) => value >= Math.min(from, to) && value <= Math.max(from, to);

/** The tokens that Konrad can walk to, a square at a time. */
function reached({ opensDoors = true, avoids = [] }) {
  const walls = scene.walls.filter(({ door }) => !(door && opensDoors));
  const isWall = (x, y) => walls.some(({ c }) => isWithin(x, c[0], c[2]) && isWithin(y, c[1], c[3]));
  const isIn = (x, y, box) => isWithin(x, box.x, box.x + box.width) && isWithin(y, box.y, box.y + box.height);
  const start = scene.tokens.find(({ name }) => name === "Konrad");
  const squares = new Map([[`${start.x},${start.y}`, [start.x + 50, start.y + 50]]]);
  for (const [x, y] of squares.values())
    for (const [dx, dy] of [
      [100, 0],
      [-100, 0],
      [0, 100],
      [0, -100],
    ]) {
      const to = [x + dx, y + dy];
      const isOpen = isIn(...to, { x: 0, y: 0, ...scene }) && !avoids.some((box) => isIn(...to, box));
      if (isOpen && !isWall(x + dx / 2, y + dy / 2)) squares.set(`${to[0] - 50},${to[1] - 50}`, to);
    }
  return scene.tokens.filter(({ x, y }) => squares.has(`${x},${y}`)).map(({ _id }) => _id);
}

it("has walls with no gap: the only way to the refectory is through the door and over the trap", () => {
  const everyone = scene.tokens.map(({ _id }) => _id);
  const outdoors = everyone.filter((id) => !id.startsWith("supper"));
  expect(reached({})).toEqual(everyone);
  expect(reached({ opensDoors: false })).toEqual(outdoors);
  expect(reached({ avoids: scene.regions[0].shapes })).toEqual(outdoors);
});

it("holds every world document that it refers to", () => {
  const held = { Actor: adventure.actors, Item: adventure.items, Macro: adventure.macros, Scene: adventure.scenes };
  const uuids = Object.entries(held).flatMap(([type, documents]) => documents.map(({ _id }) => `${type}.${_id}`));
  const named = JSON.stringify(adventure).match(/(?<!\.)\b(Actor|Item|Macro|Scene)\.\w{16}/g);
  expect(uuids).toEqual(expect.arrayContaining([...named, ...scene.tokens.map(({ actorId }) => `Actor.${actorId}`)]));
  expect(adventure.journal[0].pages.map(({ _id }) => _id)).toEqual(
    expect.arrayContaining(scene.notes.map(({ pageId }) => pageId)),
  );
});

it("was graded with today's figures: if not, run `npm run bestiary -- --changed`", () => {
  expect(Object.entries(ENCOUNTER_GRADES).map(([key, { figures }]) => [key, figures])).toEqual(
    ENCOUNTERS.map((encounter) => [encounter.key, figuresOf(encounter)]),
  );
});

it("gets harder fight by fight, and is never deadly under the default rules", () => {
  const grades = ENCOUNTERS.map(({ key }) => ENCOUNTER_GRADES[key].d20);
  const risks = grades.map(({ anyOut }) => anyOut);
  expect(risks).toEqual(risks.toSorted((a, b) => a - b));
  expect(grades.map(({ verdict }) => verdict)).not.toContain("deadly");
});
