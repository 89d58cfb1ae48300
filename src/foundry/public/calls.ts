/** The calls of `game.system.api` that change something. Each checks its arguments, then takes the same path as the buttons. */
import type { BlessuresApi } from "../../api";
import { ACTIONS, FATES, REGIMENS } from "../../rules/ids";
import { flagIn, idFrom, ifGiven, optionsFrom, personFrom } from "../actions/arguments";
import { breather } from "../actions/breather";
import { cast } from "../actions/cast";
import { defenceAgainst, DEFENCES } from "../actions/defend";
import { expose } from "../actions/expose";
import { ownedFrom, patientFrom } from "../actions/guards";
import { examine, firstAid, heal, type Tending } from "../actions/heal";
import { inflict } from "../actions/inflict";
import { giveOrder } from "../actions/order";
import { changeRegimen } from "../actions/regimen";
import { rest } from "../actions/rest";
import { apply, undo } from "../actions/revise";
import { roll } from "../actions/roll";
import { requestFor } from "../actions/roll-plan";
import { useItem } from "../actions/use-item";
import { useRuleset } from "../actions/use-ruleset";
import { partsOf } from "../cards/state";
import { isAction, type ActionMessage } from "../documents/message";
import { Problem } from "../problems";
import { clickItem } from "./hotbar";
import { cardFrom, inflictionFrom, itemFrom, patientsFrom, peopleFrom, rollOptionsFrom } from "./options";

const overridable = (options: unknown): { override?: boolean } => ({
  override: flagIn(optionsFrom(options), "override"),
});
const tendingFrom = (options: unknown): Tending => ({
  healer: ownedFrom(optionsFrom(options).healer),
  ...overridable(options),
});
const carerFrom = (options: unknown) => ({
  comfort: flagIn(optionsFrom(options), "comfort"),
  carer: ifGiven(optionsFrom(options).carer, personFrom),
  ...overridable(options),
});

function actionFrom(value: unknown): ActionMessage {
  const card = cardFrom(value);
  if (!isAction(card)) throw new Problem("BLESSURES.Problem.notACard");
  return card;
}

function woundOf(message: ActionMessage): string | null {
  const happenings = partsOf(message).flatMap(({ actor, key }) => actor.system.receipt(key)?.happenings ?? []);
  if (happenings.some(({ type }) => type === "vetoed")) throw new Problem("BLESSURES.Happening.vetoed");
  return (
    happenings.findLast(({ type }) => type === "wounded" || type === "worsened" || type === "alreadyAffected")?.wound ??
    null
  );
}

export type Calls = Omit<BlessuresApi<unknown, unknown, unknown>, "ruleset" | "malus" | "assess" | "openInfirmary">;

export const calls: Calls = {
  async roll(actor, options) {
    const given = optionsFrom(options);
    const request = { action: idFrom(given.action, ACTIONS, "action"), item: ifGiven(given.item, itemFrom) };
    return roll(ownedFrom(actor), { ...rollOptionsFrom(given), ...request });
  },
  inflict: async (actor, options) => woundOf(await inflict(ownedFrom(actor), inflictionFrom(optionsFrom(options)))),
  async cast(actor, spell, options) {
    const caster = ownedFrom(actor);
    const item = (typeof spell === "string" && caster.items.get(spell)) || itemFrom(spell);
    return cast(caster, item, rollOptionsFrom(optionsFrom(options)), options?.woundId);
  },
  async defend(actor, request, options) {
    const defender = ownedFrom(actor);
    const action = idFrom(optionsFrom(options).action, DEFENCES, "action");
    return roll(defender, { ...defenceAgainst(actionFrom(request), defender, action), ...overridable(options) });
  },
  async expose(actor, ailment) {
    const item = itemFrom(ailment);
    if (!item.isOfType("ailment")) throw new Problem("BLESSURES.Problem.notAnAilment");
    return expose(ownedFrom(actor), item);
  },
  heal: async (actor, woundId, options) => heal(patientFrom(actor), String(woundId), tendingFrom(options)),
  examine: async (actor, woundId, options) => examine(patientFrom(actor), String(woundId), tendingFrom(options)),
  firstAid: async (actor, options) => firstAid(patientFrom(actor), tendingFrom(options)),
  async useItem(given, options) {
    const item = itemFrom(given);
    const terms = rollOptionsFrom(optionsFrom(options));
    if (item.isOfType("spell")) return cast(ownedFrom(item.actor), item, terms);
    const request = requestFor(item);
    return request ? roll(ownedFrom(item.actor), { ...terms, ...request }) : useItem(item, terms.targets?.[0], terms);
  },
  clickItem,
  ritual: async (actor, woundId) => giveOrder(ownedFrom(actor), { type: "ritual", wound: String(woundId) }),
  declare: async (actor, fate) => giveOrder(ownedFrom(actor), { type: "fate", fate: idFrom(fate, FATES, "fate") }),
  setRegimen: async (actor, options) =>
    changeRegimen(ownedFrom(actor), {
      mode: idFrom(optionsFrom(options).mode, REGIMENS, "regimen"),
      ...carerFrom(options),
    }),
  rest: async (actors, options) =>
    rest(peopleFrom(actors), {
      days: options?.days,
      care: flagIn(optionsFrom(options), "care"),
      ...carerFrom(options),
    }),
  breather: async (actors) => breather(patientsFrom(actors)),
  undo: async (message, options) => undo(cardFrom(message), overridable(options)),
  apply: async (message) => apply(actionFrom(message)),
  useRuleset,
};
