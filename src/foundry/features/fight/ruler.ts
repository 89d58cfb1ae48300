import { fliesAsFar, type Gait, gaitFor, lossesOf, strainOf, underStrain } from "../../../rules/reading";
import { hasCondition } from "../../../rules/state";
import { isPerson } from "../../base/people";
import { activeRules } from "../../base/settings";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Ruler["_getSegmentStyle"]>[0];

/** Okabe and Ito's palette, which colour-blind players can tell apart. */
const COLOURS: Record<Gait | "tooFar", number> = { walk: 0x009e73, run: 0xf0e442, sprint: 0xe69f00, tooFar: 0xd55e00 };

/** Colours a move by the gait that it takes, or a flight by whether the wings allow it, wounds and load counted. */
export class GaitRuler extends TokenRuler {
  #tint<Style extends { color?: unknown }>(style: Style, waypoint: Waypoint): Style {
    const { actor } = this.token;
    if (!isPerson(actor)) return style;
    const { cost } = waypoint.measurement;
    const { movement, patient } = actor.system;
    if (hasCondition(patient, "held")) return { ...style, color: COLOURS.tooFar };
    const rules = activeRules();
    const losses = underStrain(lossesOf(patient, rules), strainOf({ patient, load: actor.system.load }, rules));
    const flies = waypoint.action === "fly" ? fliesAsFar(cost, movement.fly, losses) : null;
    if (flies !== null) return { ...style, color: flies ? COLOURS.walk : COLOURS.tooFar };
    return { ...style, color: COLOURS[gaitFor(cost, movement, losses) ?? "tooFar"] };
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Ruler["_getSegmentStyle"]> {
    return this.#tint(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    ...args: Parameters<Ruler["_getGridHighlightStyle"]>
  ): ReturnType<Ruler["_getGridHighlightStyle"]> {
    return this.#tint(super._getGridHighlightStyle(...args), args[0]);
  }
}
