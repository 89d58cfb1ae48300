import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planOf, plansOf } from "../../src/rules/bodies";
import { BODY_IDS, ROLES } from "../../src/rules/ids";
import { LIMITS } from "../../src/rules/limits";
import { D20 } from "../../src/rules/rulesets/d20";
import { figureOf } from "../../src/views/body/figures";

const shipped = (body) => planOf({ body }, D20);
const locationsIn = ({ regions }) => regions.map(({ location }) => location).sort();
const expected = ({ parts }) => [...parts.map(({ id }) => id), "general"].sort();
const regionAt = (figure, id) => figure.regions.find(({ location }) => location === id);
const isSchematic = ({ regions }) => regions.some(({ caption }) => caption);

const around = ({ x, y }, across, down) => [
  { x: x - across, y: y - down },
  { x: x + across, y: y + down },
];
const tagOf = ({ label }) => around(label, 15, 10);
const markerOf = ({ anchor }) => around(anchor, 10, 10);

function boxOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** All that a schematic may draw for a part: its shape, its wound, its malus, its mark and its name. */
function cellOf(region) {
  const { outline, caption, anchor, scar } = region;
  const shape = caption
    ? [...outline.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }))
    : around(anchor, 18, 18);
  const name = caption ? [caption, { x: caption.x + 78, y: caption.y + 25 }] : [];
  return boxOf([...shape, ...name, ...tagOf(region), ...markerOf(region), ...around(scar, 6, 4)]);
}

const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const overlaps = (boxes) =>
  boxes.flatMap((a, index) => boxes.slice(0, index).flatMap((b) => (meet(a, b) ? [[a, b]] : [])));
const outside = (boxes, { height }) =>
  boxes.filter(({ left, right, top, bottom }) => left < -118 || right > 118 || top < 0 || bottom > height);

describe("a shipped plan", () => {
  test.each(BODY_IDS)("%s is drawn, with one region for each part", (body) => {
    const figure = figureOf(shipped(body));
    expect(shipped(body).id).toBe(body);
    expect(isSchematic(figure)).toBe(false);
    expect(locationsIn(figure)).toEqual(expected(shipped(body)));
  });

  test.each(BODY_IDS)("%s has room for a wound and a malus on every part at once", (body) => {
    const figure = figureOf(shipped(body));
    const boxes = figure.regions.flatMap((region) => [boxOf(tagOf(region)), boxOf(markerOf(region))]);
    expect(overlaps(boxes)).toEqual([]);
    expect(outside(boxes, figure)).toEqual([]);
  });

  test.each([
    ["humanoid", "rightArm", "leftArm"],
    ["bird", "rightWing", "leftWing"],
    // It is seen from above, where the others face the reader.
    ["spider", "leg2", "leg1"],
  ])("%s has its %s on the reader's left", (body, first, second) => {
    const figure = figureOf(shipped(body));
    expect([first, second].map((id) => Math.sign(regionAt(figure, id).anchor.x))).toEqual([-1, 1]);
  });

  test("gets a schematic once a part is added, removed or replaced", () => {
    const wolf = shipped("quadruped");
    const tail = { id: "tail", role: "tail" };
    for (const parts of [[...wolf.parts, tail], wolf.parts.slice(1), [...wolf.parts.slice(1), tail]]) {
      const figure = figureOf({ ...wolf, parts });
      expect(isSchematic(figure)).toBe(true);
      expect(locationsIn(figure)).toEqual(expected({ parts }));
    }
  });
});

describe("a schematic", () => {
  const kinds = fc.subarray([...ROLES], { minLength: 1 });
  const plans = kinds
    .chain((roles) =>
      fc.array(fc.tuple(fc.constantFrom("right", "left", "part"), fc.constantFrom(...roles)), {
        minLength: 1,
        maxLength: LIMITS.parts,
        size: "max",
      }),
    )
    .map((parts) => ({ id: "own", parts: parts.map(([side, role], index) => ({ id: side + index, role })) }));

  test("shows every part of any plan, inside the frame and with no overlap", () => {
    const law = (plan) => {
      const figure = figureOf(plan);
      const cells = figure.regions.map(cellOf);
      expect(locationsIn(figure)).toEqual(expected(plan));
      expect(overlaps(cells)).toEqual([]);
      expect(outside(cells, figure)).toEqual([]);
    };
    for (const plan of plansOf(D20)) if (plan.parts.length > 0) law({ ...plan, id: "own" });
    fc.assert(fc.property(plans, law), { numRuns: 300 });
  });

  test("puts a limb on the side that it names, and shares out the others", () => {
    const parts = ["leftClaw", "pinceDroite", "feeler", "sting"].map((id) => ({ id, role: "arm" }));
    const figure = figureOf({ id: "crab", parts });
    expect(parts.map(({ id }) => Math.sign(regionAt(figure, id).anchor.x))).toEqual([1, -1, -1, 1]);
  });
});
