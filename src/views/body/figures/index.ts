import type { BODY_IDS } from "../../../rules/ids";
import type { BodyPlan } from "../../../rules/ruleset";
import { BIRD } from "./bird";
import { DRAGON } from "./dragon";
import type { Figure } from "./figure";
import { FORMLESS } from "./formless";
import { HUMAN } from "./humanoid";
import { QUADRUPED } from "./quadruped";
import { schematic } from "./schematic";
import { SERPENT } from "./serpent";
import { SPIDER } from "./spider";

const DRAWINGS = new Map<string, Figure>(
  Object.entries({
    humanoid: HUMAN,
    quadruped: QUADRUPED,
    bird: BIRD,
    dragon: DRAGON,
    serpent: SERPENT,
    spider: SPIDER,
    formless: FORMLESS,
  } satisfies Record<(typeof BODY_IDS)[number], Figure>),
);

function showsExactly({ regions }: Figure, { parts }: BodyPlan): boolean {
  const drawn = new Set(regions.map(({ location }) => location));
  drawn.delete("general");
  return drawn.size === parts.length && parts.every(({ id }) => drawn.has(id));
}

/** A shipped plan keeps its drawing for as long as it has the parts that were drawn. */
export function figureOf(plan: BodyPlan): Figure {
  if (plan.parts.length === 0) return FORMLESS;
  const drawing = DRAWINGS.get(plan.id);
  return drawing && showsExactly(drawing, plan) ? drawing : schematic(plan.parts);
}
