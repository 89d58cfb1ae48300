/** `game.system.api`. Each call checks its arguments, then takes the same path as the buttons. */
import type { BlessuresApi } from "../../api";
import {
  ACTIONS,
  assess,
  FATES,
  formatOf,
  HANDS,
  REGIMENS,
  RULESET_FORMAT,
  loadModifiers,
  strainOn,
  sum,
  totalMalus,
  usualHand,
} from "../../rules";
import { flagIn, idFrom, ifGiven, numberFrom, optionsFrom, personFrom, type Options } from "../actions/arguments";
import { cast } from "../actions/cast";
import { defenceAgainst, DEFENCES } from "../actions/defend";
import { expose } from "../actions/expose";
import { ownedFrom, patientFrom } from "../actions/guards";
import { examine, firstAid, heal, type Tending } from "../actions/heal";
import { inflict } from "../actions/inflict";
import { reopen, withdraw } from "../actions/manage-ask";
import { offerNewDefaults } from "../actions/notices";
import { giveOrder } from "../actions/order";
import { changeRegimen } from "../actions/regimen";
import { askForRest, breather, rest } from "../actions/rest";
import { apply, correct, undo, type Revision } from "../actions/revise";
import { roll } from "../actions/roll";
import { useItem } from "../actions/use-item";
import { useRuleset } from "../actions/use-ruleset";
import { partsOf } from "../cards/state";
import type { Person } from "../documents/person";
import { isAction, type ActionMessage } from "../documents/message";
import { Problem } from "../problems";
import { askAt, askingApi, blowOfAsk } from "./asks";
import { crowdCalls } from "./crowds";
import { giftFrom, goodsCalls } from "./goods";
import { forecastCalls } from "./forecast";
import { clickItem } from "./hotbar";
import {
  cardFrom,
  correctionFrom,
  inflictionFrom,
  itemFrom,
  patientsFrom,
  peopleFrom,
  ROLL_OPTIONS,
  rollOptionsFrom,
} from "./options";
import { anythingToText } from "./text";
import { partyCalls } from "./party";
import { showInfirmary } from "../apps/infirmary/infirmary";
import { activeRules } from "../settings";
import { actingPersons } from "../world";
import { brew } from "../surgery/brew";
import { nurseForADay } from "../surgery/care";
import { operate } from "../surgery/operate";

const overridable = (given: Options<never>): { override?: boolean } => ({ override: flagIn(given, "override") });

function tendingFrom(options: unknown): Tending {
  const given = optionsFrom(options, ["healer"]);
  return { healer: ownedFrom(given.healer), ...overridable(given) };
}

const carerFrom = (given: Options<"comfort" | "carer">) => ({
  comfort: flagIn(given, "comfort"),
  carer: ifGiven(given.carer, personFrom),
  ...overridable(given),
});

const revisionFrom = (given: Options<never>): Revision => ({ withLater: flagIn(given, "override") });

/** The place of a card's blow among its orders. A card that strikes several actors needs to be told which. */
function blowOn({ system }: ActionMessage, victim?: Person): number {
  const [index = -1, other] = system.orders.flatMap(({ actor, order }, place) =>
    order.type === "wound" && actor === (victim?.uuid ?? actor) ? place : [],
  );
  if (other !== undefined) throw new Problem("BLESSURES.Problem.whichBlow");
  return index;
}

function actionFrom(value: unknown): ActionMessage {
  const card = cardFrom(value);
  if (!isAction(card)) throw new Problem("BLESSURES.Problem.notACard");
  return card;
}

function woundOf(message: ActionMessage): string | null {
  const events = partsOf(message).flatMap(({ actor, label }) => actor.system.receipt(label.key)?.details.events ?? []);
  if (events.some(({ type }) => type === "vetoed")) throw new Problem("BLESSURES.Event.vetoed");
  return (
    events.findLast(({ type }) => type === "wounded" || type === "worsened" || type === "alreadyAffected")?.wound ??
    null
  );
}

export const api: BlessuresApi<unknown, unknown, unknown> = {
  ...askingApi,
  async roll(actor, options) {
    const given = optionsFrom(options, ["action", "item", ...ROLL_OPTIONS]);
    const request = { action: idFrom(given.action, ACTIONS, "action"), item: ifGiven(given.item, itemFrom) };
    return roll(ownedFrom(actor), { ...rollOptionsFrom(given), ...request });
  },
  inflict: async (actor, options) =>
    woundOf(await inflict(ownedFrom(actor), inflictionFrom(options, personFrom(actor)))),
  async cast(actor, spell, options) {
    const caster = ownedFrom(actor);
    const item = (typeof spell === "string" && caster.items.get(spell)) || itemFrom(spell);
    return cast(caster, item, rollOptionsFrom(optionsFrom(options, ["woundId", ...ROLL_OPTIONS])), options?.woundId);
  },
  async defend(actor, request, options) {
    const defender = ownedFrom(actor);
    const given = optionsFrom(options, ["action"]);
    const action = idFrom(given.action, DEFENCES, "action");
    return roll(defender, { ...defenceAgainst(actionFrom(request), defender, action), ...overridable(given) });
  },
  async expose(actor, ailment) {
    const { exposure } = itemFrom(ailment).system;
    if (!exposure) throw new Problem("BLESSURES.Problem.notAnAilment");
    return expose(ownedFrom(actor), exposure);
  },
  heal: async (actor, woundId, options) => heal(patientFrom(actor), String(woundId), tendingFrom(options)),
  examine: async (actor, woundId, options) => examine(patientFrom(actor), String(woundId), tendingFrom(options)),
  firstAid: async (actor, options) => firstAid(patientFrom(actor), tendingFrom(options)),
  operate: async (actor, woundId, options) => operate(patientFrom(actor), String(woundId), tendingFrom(options)),
  nurse: async (actor, options) => nurseForADay(patientFrom(actor), tendingFrom(options)),
  brew: async (actor, ailment, options) =>
    brew(ownedFrom(actor), itemFrom(ailment), overridable(optionsFrom(options, []))),
  reveal: async (actor, woundId) => giveOrder(ownedFrom(actor), { type: "reveal", wound: String(woundId) }),

  async useItem(given, options) {
    const item = itemFrom(given);
    const terms = rollOptionsFrom(optionsFrom(options, ROLL_OPTIONS));
    if (item.system.heals) return cast(ownedFrom(item.actor), item, terms);
    const request = item.system.usualRoll;
    return request ? roll(ownedFrom(item.actor), { ...terms, ...request }) : useItem(item, terms.targets?.[0], terms);
  },
  clickItem,
  ...crowdCalls,
  ...forecastCalls,
  ...partyCalls,
  ...goodsCalls,
  ritual: async (actor, woundId) => giveOrder(ownedFrom(actor), { type: "ritual", wound: String(woundId) }),
  declare: async (actor, fate) => giveOrder(ownedFrom(actor), { type: "fate", fate: idFrom(fate, FATES, "fate") }),
  async setRegimen(actor, options) {
    const given = optionsFrom(options, ["mode", "comfort", "carer"]);
    return changeRegimen(ownedFrom(actor), { mode: idFrom(given.mode, REGIMENS, "regimen"), ...carerFrom(given) });
  },
  async rest(actors, options) {
    const given = optionsFrom(options, ["days", "care", "comfort", "carer"]);
    return rest(peopleFrom(actors), {
      days: numberFrom(given.days, "days"),
      care: flagIn(given, "care"),
      ...carerFrom(given),
    });
  },
  askForRest: async (actor, options) => askForRest(ownedFrom(actor), optionsFrom(options, ["days"]).days),
  breather: async (actors) => breather(patientsFrom(actors)),
  async undo(message, options) {
    const [ask, revision] = [askAt(message), revisionFrom(optionsFrom(options, []))];
    return ask ? withdraw(ask, revision) : undo(giftFrom(message) ?? cardFrom(message), revision);
  },
  async apply(message, options) {
    const [ask, revision] = [askAt(message), revisionFrom(optionsFrom(options, []))];
    return ask ? reopen(ask, revision) : apply(giftFrom(message) ?? actionFrom(message), revision);
  },
  async correct(message, changes, options) {
    const [ask, given] = [askAt(message), optionsFrom(options, ["actor"])];
    const victim = ifGiven(given.actor, personFrom);
    const card = ask ? blowOfAsk(ask, victim) : actionFrom(message);
    return correct(card, blowOn(card, victim), correctionFrom(changes), revisionFrom(given));
  },
  async useRuleset(choice) {
    await useRuleset(choice);
    await offerNewDefaults(formatOf(choice) ?? RULESET_FORMAT);
  },
  ruleset: () => foundry.utils.deepClone(activeRules()),
  malus(actor, action, options) {
    const { patient } = personFrom(actor).system;
    const given = optionsFrom(options, ["hand", "twoHanded", "gestures"]);
    const hand = ifGiven(given.hand, (value) => idFrom(value, HANDS, "hand")) ?? usualHand(patient, activeRules());
    const effort = {
      action: idFrom(action, ACTIONS, "action"),
      hand,
      twoHanded: flagIn(given, "twoHanded"),
      gestures: flagIn(given, "gestures"),
    };
    const strain = strainOn(effort.action, { patient, load: personFrom(actor).system.load }, activeRules());
    return totalMalus(effort, patient, activeRules()) + sum(loadModifiers(strain, activeRules()));
  },
  assess: (actor) => assess(personFrom(actor).system.patient, activeRules(), personFrom(actor).system.load),
  toText: anythingToText,
  acting: actingPersons,
  openInfirmary: () => showInfirmary(),
};
