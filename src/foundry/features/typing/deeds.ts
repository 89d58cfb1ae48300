/** What a typed line does that is no roll. Each goes through the function behind the sheet's or the tracker's button. */
import { treatmentOf, whyNoOperation, woundsByUrgency } from "../../../rules/reading";
import { isHidden, ownMoment, type Wound } from "../../../rules/state";
import { parseWound, type TypedWound } from "../../../views/chat/link-syntax";
import { type Named, tidy } from "../../../views/chat/syntax";
import type { Line } from "../../../views/typing/line";
import type { Deed } from "../../../views/typing/verbs";
import { numberFrom } from "../../base/arguments";
import { type Overridable, requireGM } from "../../base/guards";
import { t } from "../../base/i18n";
import { tokenOf } from "../../base/on-the-map";
import { type Person, presentParty, targetedPersons } from "../../base/people";
import { notify, Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { momentOf } from "../../base/world";
import { healingSpellOf, type SystemItem, systemItems } from "../../data/documents/item";
import { namedItem } from "../../data/items/named";
import { areFoes } from "../../ui/opponents";
import { operate } from "../care/craft";
import { examine, firstAid, heal, healerOf } from "../care/heal";
import { acceptsBurn } from "../care/heal-dialog";
import { nurseForADay } from "../care/nursing";
import { useItem } from "../care/remedies";
import { breather, rest } from "../care/rest";
import { askForRest } from "../care/rest-request";
import { joinFight } from "../fight/whom";
import { give, giveCoins } from "../goods/give";
import { giveOrder } from "../orders/post";
import { inflict } from "../wounds/inflict";
import { itemOf, toChoose } from "./rolls";
import { actorsOf, COINS } from "./surroundings";

/** Gives what it has made or changed, or false if the user thought better of it. */
type Doing = (actor: Person, line: Line, options: Overridable) => Promise<unknown>;

/** The one who is named, else the user's target. */
function otherIn({ targets }: Line): Person | undefined {
  const [first, second] = targets ? actorsOf(targets) : targetedPersons();
  if (second) throw new Problem("BLESSURES.Problem.tooManyTargets", { max: 1 });
  return first;
}

/** A foe who is still targeted from the last blow is not meant to be healed. */
function patientOf(healer: Person, line: Line): Person {
  const other = line.targets ? otherIn(line) : targetedPersons().find((one) => !areFoes(healer, one));
  return other ?? healer;
}

/** The most urgent wound that suits, on the part that is named if one is. A secret's place is not known. */
function woundOf(patient: Person, { part }: Line, suits: (wound: Wound) => boolean): string {
  const wounds = woundsByUrgency(patient.system.patient).filter(([, { location }]) => location === (part ?? location));
  const [id] = wounds.find(([, wound]) => suits(wound)) ?? wounds[0] ?? [];
  if (!id) throw new Refused(part ? "noWound" : "nothingToTreat", patient.displayName);
  return id;
}

const healByMagic: Doing = async (healer, line, { override }) => {
  const named = line.item === undefined ? undefined : itemOf(healer, line.item);
  const spell = named?.isOfType("spell") ? named : healingSpellOf(healer);
  if (!spell && !game.user.isGM) throw new Problem("BLESSURES.Command.noHealing", { name: healer.displayName });
  const patient = patientOf(healer, line);
  const state = patient.system.patient;
  const moment = ownMoment(momentOf(patient), state);
  const wound = woundOf(
    patient,
    line,
    (one) => treatmentOf(one, healerOf(healer, patient), state, moment).effect !== "none",
  );
  return (override || (await acceptsBurn(healer))) && heal(patient, wound, { healer, spell, override });
};

function namedAmong(actor: Person, { item }: Line, fits: (item: SystemItem) => boolean): SystemItem {
  if (item !== undefined) return itemOf(actor, item, fits);
  const names = systemItems(actor).flatMap((one) => (fits(one) ? one.name : []));
  throw toChoose("what", actor, [...new Set(names)]);
}

const wear =
  (equipped: boolean): Doing =>
  async (actor, line) => {
    const item = namedAmong(actor, line, ({ system }) => system.worn === !equipped);
    await item.update(foundry.utils.expandObject({ "system.equipped": equipped }));
    // No card tells of it, and the sheet may well be closed.
    notify(
      "info",
      t(`BLESSURES.Command.${equipped ? "equips" : "unequips"}`, { name: actor.displayName, item: item.name }),
    );
    return item;
  };

const inflictionOf = async (what: TypedWound | Named) =>
  "item" in what ? (await namedItem(what, "wound")).system.infliction : what;

const handOver: Doing = async (giver, line, options) => {
  const item = line.item === COINS ? null : namedAmong(giver, line, ({ system }) => system.isGoods);
  const receiver = otherIn(line);
  if (!receiver) throw toChoose("whom", giver, []);
  const stock = item ? (item.system.count ?? 1) : giver.system.coins;
  if (line.count === undefined && stock > 1) throw new Problem("BLESSURES.Command.howMany", { count: stock });
  return item ? give(item, receiver, line.count, options) : giveCoins(giver, receiver, line.count, options);
};

const wound: Doing = async (actor, { words = "" }) => {
  const what = parseWound(tidy(words), activeRules());
  const infliction = await inflictionOf(what).catch((error: unknown) => {
    throw error instanceof Problem ? new Problem("BLESSURES.Command.badWound", { cause: error.message }) : error;
  });
  return inflict(actor, infliction);
};

/** What each of those who act does in turn. */
export const DEEDS = {
  async use(actor, line, options) {
    const item = namedAmong(actor, line, ({ system }) => system.isDose || system.rolls[0]?.action === "cast");
    return item.system.heals ? healByMagic(actor, line, options) : useItem(item, patientOf(actor, line), options);
  },
  heal: healByMagic,
  firstAid: (healer, line, options) => firstAid(patientOf(healer, line), { healer, ...options }),
  nurse: (healer, line, options) => nurseForADay(patientOf(healer, line), { healer, ...options }),
  examine(healer, line, options) {
    const patient = patientOf(healer, line);
    const id = woundOf(patient, line, (one) => isHidden(one) || !one.examined);
    return examine(patient, id, { healer, ...options });
  },
  operate(healer, line, options) {
    const patient = patientOf(healer, line);
    const moment = momentOf(patient);
    const id = woundOf(
      patient,
      line,
      (one) => !whyNoOperation(one, healer === patient, patient.system.patient, moment),
    );
    return operate(patient, id, { healer, ...options });
  },
  equip: wear(true),
  unequip: wear(false),
  give: handOver,
  wound,
  hitPoints: (npc, { count }, options) =>
    giveOrder(npc, { type: "hitPoints", change: numberFrom(count, "hitPoints") }, options),
  async join(actor) {
    requireGM();
    const token = tokenOf(actor);
    await (token && !token.inCombat ? token.toggleCombatant({ active: true }) : joinFight(actor));
    return actor;
  },
} satisfies Partial<Record<Deed, Doing>>;

function theFight(): Combat.Implementation {
  if (!game.combat) throw new Problem("BLESSURES.Command.noFight");
  return game.combat;
}

/** The GM who names nobody means everyone, whichever token is selected. */
const meant = (actors: Person[], { who }: Line): Person[] => (game.user.isGM && !who ? presentParty() : actors);

/** What is done once, for all who act. The GM needs nobody to act as. */
export const JOINT_DEEDS = {
  breather: (actors, line) => breather(meant(actors, line)),
  async rest(actors, line) {
    const days = line.count ?? 1;
    if (game.user.isGM) await rest(meant(actors, line), { days });
    else for (const actor of actors) await askForRest(actor, days);
  },
  async initiative(actors, { who }) {
    const fight = theFight();
    if (game.user.isGM && !who) return (await fight.rollAll()).started || fight.startCombat();
    const ids = fight.combatants.contents.flatMap(({ id, actor, initiative }) =>
      id && initiative === null && actors.some((one) => one === actor) ? id : [],
    );
    if (ids.length === 0) throw new Problem("BLESSURES.Command.noInitiative");
    return fight.rollInitiative(ids);
  },
  async endTurn() {
    const fight = theFight();
    if (!fight.started) throw new Problem("BLESSURES.Command.notStarted");
    if (!game.user.isGM && !fight.combatant?.isOwner) throw new Problem("BLESSURES.Command.notYourTurn");
    return fight.nextTurn();
  },
  async endFight() {
    requireGM();
    return theFight().delete();
  },
} satisfies Partial<Record<Deed, (actors: Person[], line: Line) => Promise<unknown>>>;
