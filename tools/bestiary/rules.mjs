/** What the bestiary needs of the rules. This is the entry of their bundle. */
import { HUMANOID } from "../../src/rules/bodies";
import { oddsOfWounds } from "../../src/rules/fight/odds";
import { planAttempt } from "../../src/rules/fight/plan";
import { forecast } from "../../src/rules/forecast/forecast";
import { DANGERS } from "../../src/rules/forecast/summary";
import { sum } from "../../src/rules/rolls/modifier";
import { D20 } from "../../src/rules/rulesets/d20";
import { RULESETS } from "../../src/rules/rulesets/games";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { NO_REGROWTH, NOT_CASTING, PRESENT } from "../../src/rules/state/patient";
import { NO_AILMENT } from "../../src/rules/state/wound";

export {
  BARE_HANDS,
  D20,
  DANGERS,
  forecast,
  HUMANOID,
  NO_AILMENT,
  NO_REGROWTH,
  NOT_CASTING,
  oddsOfWounds,
  planAttempt,
  PRESENT,
  RULESETS,
  sum,
};
