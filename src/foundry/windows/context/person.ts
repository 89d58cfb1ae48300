/** What each part of an actor's sheet shows. A redraw works out only the parts that are in sight. */
import { coverOf } from "../../../rules/armour";
import { type Action, ACTIONS } from "../../../rules/ids";
import { actionOfRating, shownRatings } from "../../../rules/ratings";
import { baseRating, beautyOf, type Fighter, isTracked, modeOf, strainOf, traitsOf } from "../../../rules/reading";
import type { Ruleset } from "../../../rules/ruleset";
import { type Moment, ownMoment, type Patient } from "../../../rules/state";
import { bodyView } from "../../../views/body/body";
import { traitNames } from "../../../views/naming";
import { planOptions } from "../../../views/parts";
import { counted, phrase, ratingName } from "../../../views/phrase";
import { careView } from "../../../views/sheet/care";
import { alertsOf, fateOf, isInPeril, statusViews } from "../../../views/sheet/condition";
import { ratingWarning, typedNumber } from "../../../views/sheet/entry";
import { castingView } from "../../../views/sheet/magic";
import { markViews } from "../../../views/sheet/marks";
import { immobility, movementView } from "../../../views/sheet/movement";
import { npcView, thresholdViews } from "../../../views/sheet/npc";
import { trackView } from "../../../views/sheet/track";
import { traitEditorView } from "../../../views/sheet/traits";
import { closedWoundViews, openWoundViews } from "../../../views/sheet/wound";
import { type Person, personAt, persons, readsAsOwner } from "../../base/people";
import { templatePath } from "../../base/system";
import { momentOf } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import { healsByMagic, itemsOf } from "../../data/documents/item";
import { isLocked } from "../../features/creation/lock";
import { actorEffectRows } from "../../features/effects/rows";
import { mayJoinFight } from "../../features/fight/whom";
import { goodsContext } from "../../features/goods/buttons";
import { canGrow } from "../../features/party/growth";
import { allies, optionsOf } from "../../ui/people";
import { glanceOf } from "./glance";
import { attackRows, itemLists, loadView, mayHeal, rollButton, weaponOptions } from "./items";

/** An actor as one redraw reads it, once for all its parts. */
interface Reading {
  actor: Person;
  patient: Patient;
  fighter: Fighter;
  moment: Moment;
  rules: Ruleset;
  search: string;
}

const WORTH_A_SEARCH = 4;

/** Players roll everything, so an NPC has none. */
export const defencesOf = ({ type }: Person): Action[] => (type === "character" ? ["parry", "dodge"] : []);

function growth({ actor, rules }: Reading) {
  const { experience, growth: lines } = actor.system._source;
  const isUsed = experience > 0 || Object.values(lines).some(({ removed }) => !removed);
  const held = experience > 0 && counted("BLESSURES.Growth.chip", experience);
  return { growth: rules.additions.experience && canGrow(actor) && { isUsed, held } };
}

function movement({ actor, patient, fighter, rules }: Reading) {
  const { movement: speeds, _source: source } = actor.system;
  return {
    movement: movementView(speeds, patient, rules, strainOf(fighter, rules)).map((measure) => ({
      ...measure,
      typed: typedNumber(source.movement[measure.id], game.i18n.lang),
      unit: measure.isLoad ? "kg" : game.system.grid.units,
    })),
    immobile: immobility(patient, rules),
    bodies: planOptions(source.body, rules),
  };
}

const head = ({ actor, patient, fighter, rules }: Reading) => ({
  statuses: statusViews(patient, rules),
  attack: rollButton(actor, { action: "attack" }, fighter),
  weapons: actor.type === "character" && weaponOptions(actor),
  defences: defencesOf(actor).map((action) => rollButton(actor, { action }, fighter)),
  mayJoinFight: mayJoinFight(actor),
});

function ratings({ actor, patient, fighter, rules }: Reading) {
  const beauty = beautyOf(patient, rules);
  const views = shownRatings(rules).map((rating) => {
    const button = rollButton(actor, { action: actionOfRating(rating, rules), rating }, fighter);
    const value = baseRating(actor.system._source, rating);
    const marred = rating === rules.reads.marks && beauty !== baseRating(patient, rating);
    return {
      ...button,
      rating,
      value,
      name: ratingName(rating),
      warning: actor.type === "character" && ratingWarning(rating, value),
      now: button.value !== value &&
        !button.refused && { value: button.value, tone: button.value > value ? "good" : "danger" },
      marred: marred && phrase("BLESSURES.Marks.marred", { beauty }),
    };
  });
  return { ratings: views, die: rules.roll.dice === "d20" ? "fa-dice-d20" : "fa-dice" };
}

function record({ actor, patient, fighter, moment, rules }: Reading) {
  const tracked = isTracked(patient);
  const hidesCost = modeOf(patient).hasHitPoints && !actor.isOwner;
  return {
    alerts: alertsOf(patient, moment),
    inPeril: isInPeril(patient, moment),
    fate: fateOf(patient, rules),
    body: bodyView(patient, rules, coverOf(fighter, rules)),
    track: tracked && trackView(patient, rules),
    npc: !tracked && npcView(patient, rules, actor.isOwner),
    wounds: openWoundViews(patient, moment).map((wound) => (hidesCost ? { ...wound, cost: null } : wound)),
    closed: closedWoundViews(patient, moment),
    unsound: actor.system.unsoundWounds.map(([id, { name, severity, location, damageType, origin }]) => ({
      id,
      stored: [name, severity, location, damageType, origin].filter(Boolean).join(" · "),
    })),
    effects: actorEffectRows(actor, moment),
    marks: markViews(patient),
  };
}

function care({ actor, patient, moment }: Reading) {
  const { regimen } = patient;
  const carer = personAt(regimen.carer);
  return {
    mayHeal: mayHeal(actor),
    // A healer's button is in the header, since their own care is folded away while they are unhurt.
    isHealer: actor.type === "character" && healsByMagic(actor),
    regimen,
    care: careView(patient, moment, { patient: actor.displayName, carer: carer?.displayName ?? "" }, game.user.isGM),
    carers: regimen.mode === "care" && optionsOf(persons([carer, ...allies()])),
  };
}

/** Players learn a foe's traits by meeting them, even if they may read its sheet. */
const traits = ({ actor, patient, rules }: Reading) => ({
  traits: (actor.type === "character" || readsAsOwner(actor)) && traitNames(traitsOf(patient, rules)),
});

/** A player who may not type a rating does not make their character immune either. */
function traitEditor({ actor, rules }: Reading) {
  return rules.additions.foes && actor.isOwner && !isLocked(actor)
    ? traitEditorView(actor.system._source.traits, rules)
    : {};
}

const actions = ({ actor, fighter }: Reading) => ({
  actions: ACTIONS.map((action) => rollButton(actor, { action }, fighter)),
});

const casting = ({ patient, moment }: Reading) => ({ casting: castingView(patient, moment) });

const goods = ({ actor, rules }: Reading) =>
  rules.additions.belongings ? { ...goodsContext(actor), carried: loadView(actor, rules) } : {};

const lists =
  (...types: Item.SubType[]) =>
  ({ actor, fighter, search }: Reading) => ({
    search,
    searchable: search !== "" || actor.items.size >= WORTH_A_SEARCH,
    items: itemLists(actor, search, fighter, ({ type }) => types.length === 0 || types.includes(type)),
  });

function statBlock({ actor, fighter, moment, rules }: Reading) {
  const attacks = attackRows(actor, fighter, moment);
  return {
    thresholds: thresholdViews(fighter, rules),
    attacks,
    hasSpells: itemsOf(actor, "spell").length > 0,
    items: itemLists(actor, "", fighter, (item) => !attacks.some(({ id }) => id === item.id)),
  };
}

const boss = ({ rules: { npc } }: Reading) => ({
  boss: phrase("BLESSURES.NpcSheet.bossHint", { threshold: npc.bossThreshold, hitPoints: npc.hitPoints }),
});

type Section = (reading: Reading) => object;

/** What each template needs. */
const SECTIONS = new Map(
  Object.entries<Section[]>({
    "person/masthead": [head, growth, movement, care],
    "person/ratings": [ratings],
    "character/record": [record, care],
    "character/actions": [actions, lists("skill"), movement, traits, traitEditor],
    "character/magic": [casting, lists("spell", "ailment")],
    "character/gear": [goods, lists("weapon", "armour", "remedy", "gear", "wound")],
    "character/biography": [growth],
    "character/compact": [({ actor }) => ({ glance: glanceOf(actor) })],
    "npc/stat-block": [statBlock, record, care, traits, movement, casting, goods, ratings],
    "npc/set-up": [boss, traits, traitEditor, lists(), goods, ratings, movement],
  }).map(([name, sections]) => [templatePath(name), sections]),
);

function contextOf(actor: Person, sections: Section[], search = ""): object {
  // The copy reads equipment and load once, where each button would go through every item again.
  const fighter = { ...fighterOf(actor) };
  const moment = ownMoment(momentOf(actor), fighter.patient);
  const reading: Reading = { actor, patient: fighter.patient, fighter, moment, rules: moment.rules, search };
  return Object.assign({ gender: actor.system.gender }, ...[...new Set(sections)].map((read) => read(reading)));
}

export function partsContext(actor: Person, templates: string[], search: string): object {
  const sections = templates.flatMap((path) => SECTIONS.get(path) ?? []);
  return contextOf(actor, sections, search);
}

/** All that the printed page and the copied condition show. They read it as the sheet does, and so keep the same secrets. */
export const personContext = (actor: Person): object =>
  contextOf(actor, [head, ratings, record, actions, movement, traits, goods, lists()]);
