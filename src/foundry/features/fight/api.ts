import { thresholdsOf } from "../../../rules/fight";
import { ACTIONS, DEFENCE_ACTIONS, HANDS, MANOEUVRES } from "../../../rules/ids";
import {
  flagIn,
  idFrom,
  ifGiven,
  numberFrom,
  type Options,
  optionsFrom,
  partFrom,
  personFrom,
  ratingFrom,
} from "../../base/arguments";
import { overridable, ownedFrom, patientFrom, patientsFrom } from "../../base/guards";
import { actingPersons, seesWholeSheet } from "../../base/people";
import { afterSaves, attempt, Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { fighterOf } from "../../data/documents/fighter";
import { itemFrom, loadItem } from "../../data/documents/item";
import type { Api } from "../../engine/feature";
import { useItem } from "../care/remedies";
import { actionFrom } from "../orders/message";
import { act, cast } from "./act";
import { applyTo } from "./afterwards";
import { attackSpread } from "./crowd";
import { defenceAgainst } from "./defences";
import type { RollRequest } from "./plan";
import { expose, manoeuvreRequest } from "./roll";
import { clickToRoll } from "./whom";

const ROLL_OPTIONS = ["bonus", "threshold", "target", "hand", "aim", "rating", "atStake"] as const;

function rollOptionsFrom(options: Options<(typeof ROLL_OPTIONS)[number]>): Partial<RollRequest> {
  const targets = ifGiven(options.target ?? undefined, patientsFrom) ?? [];
  const bodies = targets.map(({ system }) => system);
  return {
    bonus: ifGiven(options.bonus, (value) => numberFrom(value, "bonus")),
    threshold: ifGiven(options.threshold, (value) => numberFrom(value, "threshold")),
    // A macro does not read the user's own targets.
    targets,
    hand: ifGiven(options.hand, (value) => idFrom(value, HANDS, "hand")),
    aim: ifGiven(options.aim, (value) => partFrom(value, bodies)),
    rating: ifGiven(options.rating, ratingFrom),
    atStake: flagIn(options, "atStake"),
    override: flagIn(options, "override"),
  };
}

export const fightCalls: Partial<Api> = {
  async roll(actor, options) {
    const given = optionsFrom(options, ["action", "manoeuvre", "item", ...ROLL_OPTIONS]);
    const manoeuvre = ifGiven(given.manoeuvre, (value) => idFrom(value, MANOEUVRES, "manoeuvre"));
    const request = manoeuvre ? manoeuvreRequest(manoeuvre) : { action: idFrom(given.action, ACTIONS, "action") };
    return act(ownedFrom(actor), { ...rollOptionsFrom(given), ...request, item: await ifGiven(given.item, loadItem) });
  },
  thresholds(npc, options) {
    const [actor, given] = [personFrom(npc), optionsFrom(options, ["item"])];
    if (actor.type !== "npc") throw new Problem("BLESSURES.Problem.noThreshold", { name: actor.displayName });
    if (!seesWholeSheet(actor)) throw new Problem("BLESSURES.Problem.notOwner", { name: actor.displayName });
    const item = ifGiven(given.item, (value) =>
      itemFrom((typeof value === "string" && actor.items.get(value)) || value),
    );
    return thresholdsOf(fighterOf(actor), activeRules(), item?.system.asset ?? undefined);
  },

  async cast(actor, spell, options) {
    const caster = ownedFrom(actor);
    const item = (typeof spell === "string" && caster.items.get(spell)) || (await loadItem(spell));
    return cast(caster, item, rollOptionsFrom(optionsFrom(options, ["woundId", ...ROLL_OPTIONS])), options?.woundId);
  },

  async useItem(given, options) {
    const item = itemFrom(given);
    const terms = rollOptionsFrom(optionsFrom(options, ROLL_OPTIONS));
    if (item.system.heals) return cast(ownedFrom(item.actor), item, terms);
    const request = item.system.usualRoll;
    return request ? act(ownedFrom(item.actor), { ...terms, ...request }) : useItem(item, terms.targets?.[0], terms);
  },

  async clickRoll(actor, action, event) {
    await afterSaves();
    const request = () => ({ action: idFrom(action, ACTIONS, "action") });
    await attempt(async () => clickToRoll(ownedFrom(actor), request(), event instanceof MouseEvent ? event : null));
  },

  async defend(actor, request, options) {
    const defender = ownedFrom(actor);
    const given = optionsFrom(options, ["action"]);
    const action = idFrom(given.action, DEFENCE_ACTIONS, "action");
    return act(defender, { ...defenceAgainst(actionFrom(request), defender, action), ...overridable(given) });
  },

  async expose(actor, ailment) {
    const { exposure } = (await loadItem(ailment)).system;
    if (!exposure) throw new Problem("BLESSURES.Problem.notAnAilment");
    return expose(ownedFrom(actor), exposure);
  },

  async attack(npcs, options) {
    const given = optionsFrom(options, ["target"]);
    return attackSpread(patientsFrom(npcs), patientsFrom(given.target ?? []), overridable(given));
  },

  applyTo: async (message, target) =>
    applyTo(actionFrom(message, "BLESSURES.Opponents.noSuccess"), patientFrom(target)),
  acting: actingPersons,
};
