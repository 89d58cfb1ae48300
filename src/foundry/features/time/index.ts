import { hasChanged } from "../../base/compat";
import { ROUND_SECONDS } from "../../base/world";
import type { Feature } from "../../engine/feature";
import { refreshApps } from "../../ui/windows";
import { BlessuresScene, MOVE_DATES_OF_ARRIVALS, onSceneArrived } from "./arrivals";
import { ReportCard } from "./card";
import { FOLLOW_CLOCK, followClock, onActorCreated } from "./clock";
import { FOLLOW_RULES, noteRules } from "./new-rules";
import { noteClock, registerClockSetting } from "./set-back";
import { BlessuresCombat, noteFightStart, onCombatantDeleted, onFightDeleted, onTurnChange } from "./turns";

/** The clock and the tracker: what they do by themselves, and the report that tells of it. */
export const time: Feature = {
  cards: { report: ReportCard },
  templates: ["report"],
  chores: [MOVE_DATES_OF_ARRIVALS, FOLLOW_RULES, FOLLOW_CLOCK],
  init() {
    registerClockSetting();
    Object.assign(CONFIG.Combat, { documentClass: BlessuresCombat });
    Object.assign(CONFIG.Scene, { documentClass: BlessuresScene });
    // Rounds move the world clock, which is how the dying count down in a fight.
    CONFIG.time.roundTime = ROUND_SECONDS;
  },
  listen() {
    Hooks.once("setup", noteRules);
    Hooks.on("preUpdateCombat", noteFightStart);
    Hooks.on("combatTurnChange", onTurnChange);
    Hooks.on("deleteCombat", onFightDeleted);
    Hooks.on("deleteCombatant", onCombatantDeleted);
    Hooks.on("updateWorldTime", (now, delta) => delta > 0 && followClock(now - delta));
    Hooks.on("updateWorldTime", noteClock);
    Hooks.on("createActor", onActorCreated);
    Hooks.on("createScene", onSceneArrived);
    Hooks.on("updateScene", (scene, changed) => hasChanged(changed, "tokens") && onSceneArrived(scene));
    for (const hook of ["combatTurnChange", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, refreshApps);
  },
  onNewRules: noteRules,
};
