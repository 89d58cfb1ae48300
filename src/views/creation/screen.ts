/** The screen on which a character is made. */
import {
  type Budget,
  type Calling,
  callingsUnder,
  type Choices,
  countOf,
  countsOf,
  type Fault,
  oddsAgainstBandit,
  type Tally,
  type Ware,
} from "../../rules/creation";
import type { Plan } from "../../rules/fight";
import { ACTIONS, type Rating } from "../../rules/ids";
import { burdenOf, type Fighter } from "../../rules/reading";
import { sum } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import { percent } from "../dialogs/odds";
import { actionName, counted, type Gender, inForm, type Phrase, phrase, ratingName, signed } from "../phrase";
import { PICTURES } from "./pictures";

export const callingName = (id: Calling, gender: Gender): Phrase =>
  inForm(gender, phrase(`BLESSURES.Calling.${id}.name`));

export function callingsView(chosen: Calling | null, gender: Gender, rules: Ruleset) {
  return {
    callings: callingsUnder(rules).map((id) => ({
      id,
      name: callingName(id, gender),
      img: PICTURES[id].portrait,
      chosen: id === chosen,
    })),
    about: chosen ? phrase(`BLESSURES.Calling.${chosen}.text`) : phrase("BLESSURES.Creation.pickCalling"),
  };
}

/** `nameOf` gives the name of a ware by its key. */
export function faultPhrase(fault: Fault, nameOf: (key: string) => string): Phrase {
  if ("over" in fault) return counted(`BLESSURES.Creation.over.${fault.type}`, fault.over);
  if (fault.type === "noMagic") return phrase("BLESSURES.Creation.noMagic", { rating: ratingName(fault.rating) });
  const what = fault.type === "rating" ? ratingName(fault.rating) : nameOf(fault.key);
  return phrase("BLESSURES.Creation.outOfRange", { what, min: fault.min, max: fault.max });
}

function pointsLeft(left: number) {
  if (left === 0) return { tone: "good", text: phrase("BLESSURES.Creation.allSpent") };
  return left > 0
    ? { tone: "warning", text: counted("BLESSURES.Creation.pointsLeft", left) }
    : { tone: "danger", text: counted("BLESSURES.Creation.pointsOver", -left) };
}

export function leftView({ points, skillPoints, coins }: Tally, coinName: string) {
  const name = coinName || phrase("BLESSURES.Goods.coins");
  return {
    points: pointsLeft(points),
    skillPoints: pointsLeft(skillPoints),
    coins: coins !== null && {
      tone: coins < 0 ? "danger" : "plain",
      text: phrase("BLESSURES.Creation.coinsLeft", { name, coins }),
    },
  };
}

function usesOf(id: Rating, { roll, reads }: Ruleset): Phrase[] {
  return [
    ...ACTIONS.filter((action) => roll.ratings[action] === id).map((action) =>
      // Its own name would tell nothing under the rating of that name.
      phrase(action === "perception" ? "BLESSURES.Creation.use.perception" : `BLESSURES.Action.${action}`),
    ),
    ...(["initiative", "load", "comaBody", "marks"] as const)
      .filter((use) => reads[use] === id)
      .map((use) => phrase(`BLESSURES.Creation.use.${use}`)),
  ];
}

export function ratingsView({ ratings }: Tally, { ranges }: Budget, rules: Ruleset) {
  return [...ranges].map(([id, { min, max }]) => {
    const [value = min, name] = [ratings[id], ratingName(id)];
    const range = phrase("BLESSURES.Creation.outOfRange", { what: name, min, max });
    return { id, name, value, uses: usesOf(id, rules), range, lowest: value <= min, highest: value >= max };
  });
}

export function wareView(ware: Ware, choices: Choices, budget: Budget) {
  const [count, { min, max }] = [countOf(ware, choices), countsOf(ware, budget)];
  const [lot, isGoods] = [ware.lot ?? 1, ware.kind === "goods"];
  return {
    key: ware.key,
    count,
    figure: (ware.kind === "skill" && signed(count)) || (ware.lot !== null && `×${count}`),
    price: isGoods && budget.purse !== null && ware.price * lot,
    lot: lot > 1 && `×${lot}`,
    lowest: count <= min,
    highest: count >= max,
  };
}

/** The roll that a chance comes from. */
const rollOf = (plan?: Plan): Phrase | undefined =>
  plan &&
  phrase(plan.wielded ? "BLESSURES.Creation.rollWith" : "BLESSURES.Creation.roll", {
    action: actionName(plan.check.action),
    name: plan.wielded ?? "",
    bonus: signed(sum(plan.modifiers)),
  });

/** The character as it would stand: its load, its odds, and what it should know before it sets out. */
export function outlookView(fighter: Fighter, rules: Ruleset) {
  const { patient, load, equipped } = fighter;
  const { weight, limit, over } = burdenOf([load?.weight ?? 0], load?.carry ?? 0, patient, rules);
  const { threshold, attack, defence, ...odds } = oddsAgainstBandit(fighter, rules);
  const reasons = { hits: rollOf(attack), defends: rollOf(defence), grave: phrase("BLESSURES.Creation.graveHint") };
  const empty = equipped.filter((item) => item.kind === "weapon" && item.ammunition?.left === 0);
  return {
    load: {
      tone: over ? "danger" : "plain",
      text: phrase(over ? "BLESSURES.Items.overloaded" : "BLESSURES.Items.carried", { weight, limit }),
    },
    against: phrase("BLESSURES.Creation.against", { threshold }),
    odds: (["hits", "defends", "grave"] as const).map((id) => ({
      id,
      label: phrase(`BLESSURES.Creation.odds.${id}`),
      why: reasons[id],
      percent: percent(Math.round(odds[id] * 100) / 100),
    })),
    advice: [
      ...(over && rules.load.slows ? [phrase("BLESSURES.Load.overloaded")] : []),
      ...empty.map(({ name }) => phrase("BLESSURES.Creation.noAmmunition", { name })),
    ],
  };
}
