import { everyPerson } from "../../base/people";
import type { Feature } from "../../engine/feature";
import { BlessuresEffect } from "./document";
import { MIRROR_EFFECTS } from "./mirror";
import { FOLLOW_OUTSIDE_EFFECTS } from "./outside";

/** Bonuses and maluses that last: those that cards give, and any other Active Effect, all timed by the ledger. */
export const effects: Feature = {
  chores: [FOLLOW_OUTSIDE_EFFECTS, MIRROR_EFFECTS],
  // What is suppressed, and which ratings there are, is worked out as an actor is prepared.
  onNewRules() {
    for (const actor of everyPerson()) if (actor.effects.size + actor.items.size > 0) actor.reset();
  },
  init() {
    CONFIG.ActiveEffect.documentClass = BlessuresEffect;
  },
};
