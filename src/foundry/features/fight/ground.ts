/** Reads from the map how far apart fighters are. */
import type { Gap, Ground } from "../../../rules/fight";
import { holderOf } from "../../../rules/state";
import { spacesOf } from "../../base/compat";
import { tokenOf } from "../../base/on-the-map";
import { type Person, personAt, persons } from "../../base/people";
import { fighterOf } from "../../data/documents/fighter";
import { areFoes, combatants, foesOf } from "../../ui/opponents";

type Placed = TokenDocument.Implementation;

const METRES_IN: [RegExp, number][] = [
  [/^(ft|feet|foot|pieds?|pi|')\.?$/i, 0.3048],
  [/^(yd|yards?)\.?$/i, 0.9144],
  [/^km$/i, 1000],
  [/^(mi|miles?)\.?$/i, 1609.344],
];

/** Any other unit is taken for the metre. */
const metresIn = (units: string): number => METRES_IN.find(([names]) => names.test(units.trim()))?.[1] ?? 1;

/** The room between two tokens' frames, in grid spaces. */
function roomBetween({ _source: a }: Placed, { _source: b }: Placed, size: number): number {
  const along = (start: "x" | "y", length: "width" | "height"): number =>
    Math.max(0, (a[start] - b[start]) / size - b[length], (b[start] - a[start]) / size - a[length]);
  return Math.hypot(along("x", "width"), along("y", "height"));
}

/** Between the two nearest spaces that they stand on, so that a token of any size has the same reach. */
function measure(a: Placed, b: Placed, grid: foundry.grid.BaseGrid): { distance: number; touches: boolean } {
  const pairs = grid.isGridless ? [] : spacesOf(a).flatMap((from) => spacesOf(b).map((to) => ({ from, to })));
  if (pairs.length === 0) {
    const room = roomBetween(a, b, grid.size);
    return { distance: (room + 1) * grid.distance, touches: room < 0.75 };
  }
  const lines = pairs.map(({ from, to }) => {
    const [start, end] = [grid.getCenterPoint(from), grid.getCenterPoint(to)];
    return { from, to, start, end, length: Math.hypot(start.x - end.x, start.y - end.y) };
  });
  const { from, to, start, end, length } = lines.reduce((best, line) => (line.length < best.length ? line : best));
  return {
    distance: grid.measurePath([start, end], {}).distance,
    touches: length === 0 || grid.testAdjacency(from, to),
  };
}

function gapOnMap(a: Placed, b: Placed, { grid }: Scene.Implementation): Gap {
  const { distance, touches } = measure(a, b, grid);
  const [low, high] = a._source.elevation < b._source.elevation ? [a, b] : [b, a];
  const rise = high._source.elevation - low._source.elevation;
  // A token is taken to be as tall as it is wide.
  const inContact = touches && rise <= Math.max(1, low.width) * grid.distance;
  return { inContact, metres: Math.hypot(distance, rise) * metresIn(grid.units) };
}

/** A bystander is nobody's foe, and one who is hidden must not be given away by a malus. */
function foesBeside(actor: Person, token: Placed, scene: Scene.Implementation): Person[] {
  const near = scene.tokens.filter(
    (other) => other !== token && !other.hidden && roomBetween(token, other, scene.grid.size) < 1,
  );
  const fights = ({ disposition, inCombat }: Placed): boolean =>
    inCombat || disposition !== CONST.TOKEN_DISPOSITIONS.NEUTRAL;
  return persons(near.filter(fights).map((other) => other.actor)).filter((other) => areFoes(actor, other));
}

/** Nothing is measured until a rule asks. Whoever has no token on the fighter's scene is as near as with no map. */
export function groundOf(actor: Person, targets: Person[]): Ground {
  const token = tokenOf(actor);
  const scene = token?.parent;
  let foes: Person[] | undefined;
  let gaps: Ground["gaps"] | undefined;
  const isUnmeasured = (foe: Person): boolean => !foe.isHidden && (!scene || tokenOf(foe)?.parent !== scene);
  const around = (): Person[] =>
    (foes ??= [
      ...(token && scene ? foesBeside(actor, token, scene) : []),
      ...(combatants().includes(actor) ? foesOf(actor).filter(isUnmeasured) : []),
    ]);
  const gapTo = (other: Person): [string, Gap][] => {
    const placed = tokenOf(other);
    return token && scene && placed?.parent === scene ? [[other.uuid, gapOnMap(token, placed, scene)]] : [];
  };
  const holder = personAt(holderOf(actor.system.storedPatient));
  return {
    holder: holder ? fighterOf(holder) : undefined,
    get foes() {
      return around().map(fighterOf);
    },
    get gaps() {
      return (gaps ??= Object.fromEntries(persons([...targets, ...around()]).flatMap(gapTo)));
    },
  };
}
