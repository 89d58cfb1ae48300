import { coverOf } from "../../../rules/armour";
import type { Fighter } from "../../../rules/fight";
import { strainOf } from "../../../rules/goods";
import { type Action, ACTIONS } from "../../../rules/ids";
import { actionOfRating, shownRatings } from "../../../rules/ratings";
import { baseRating, beautyOf, isTracked, modeOf } from "../../../rules/reading";
import { ownMoment } from "../../../rules/state";
import { bodyView } from "../../../views/body/body";
import { placeName, planOptions } from "../../../views/parts";
import { counted, phrase, ratingName } from "../../../views/phrase";
import { careView } from "../../../views/sheet/care";
import { alertsOf, fateOf, isInPeril, statusViews } from "../../../views/sheet/condition";
import { ratingWarning, typedNumber } from "../../../views/sheet/entry";
import { castingView } from "../../../views/sheet/magic";
import { markViews } from "../../../views/sheet/marks";
import { immobility, movementView } from "../../../views/sheet/movement";
import { npcView } from "../../../views/sheet/npc";
import { trackView } from "../../../views/sheet/track";
import { closedWoundViews, openWoundViews } from "../../../views/sheet/wound";
import { type Person, personAt, persons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { momentOf } from "../../base/world";
import { fighterOf } from "../../data/actors/fighter";
import { actorEffectRows } from "../../features/effects/rows";
import { mayJoinFight } from "../../features/fight/whom";
import { goodsContext } from "../../features/goods/buttons";
import { canGrow } from "../../features/party/growth";
import { allies, optionsOf } from "../../ui/people";
import { itemLists, loadView, mayHeal, rollButton } from "./items";
import type { PersonSheet } from "./sheet";

const WORTH_A_SEARCH = 4;
const AT_HAND: Record<Person["type"], Action[]> = { character: ["attack", "parry", "dodge"], npc: ["attack"] };

function ratingViews(actor: Person, fighter: Fighter) {
  const [{ patient }, rules] = [fighter, activeRules()];
  const beauty = beautyOf(patient, rules);
  return shownRatings(rules).map((rating) => {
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
}

function growthOf(actor: Person) {
  const { experience, growth } = actor.system._source;
  const isUsed = experience > 0 || Object.values(growth).some(({ removed }) => !removed);
  return canGrow(actor) && { isUsed, held: experience > 0 && counted("BLESSURES.Growth.chip", experience) };
}

function unsoundViews({ system }: Person) {
  return system.unsoundWounds.map(([id, { name, severity, location, damageType, origin }]) => ({
    id,
    stored: [name, severity, location, damageType, origin].filter(Boolean).join(" · "),
  }));
}

type SheetState = Partial<Pick<PersonSheet, "search" | "picker">>;

/** What the sheet shows. The printed page and the copied condition read it too, and so keep the same secrets. */
export function personContext(actor: Person, { search = "", picker = null }: SheetState = {}): object {
  const { movement, _source: source } = actor.system;
  const { patient } = actor.system;
  const moment = ownMoment(momentOf(actor), patient);
  const { rules } = moment;
  const carer = personAt(patient.regimen.carer);
  const tracked = isTracked(patient);
  const hidesCost = modeOf(patient).hasHitPoints && !actor.isOwner;
  // The copy reads equipment and load once, where each button would go through every item again.
  const fighter = { ...fighterOf(actor) };
  const actions = ACTIONS.map((action) => rollButton(actor, { action }, fighter));
  return {
    search,
    searchable: search !== "" || actor.items.size >= WORTH_A_SEARCH,
    boss: phrase("BLESSURES.NpcSheet.bossHint", { threshold: rules.npc.bossThreshold, hitPoints: rules.npc.hitPoints }),
    picker,
    mayJoinFight: mayJoinFight(actor),
    pickedPlace: picker && placeName(picker.location, patient.body),
    bodies: planOptions(source.body, rules),
    gender: actor.system.gender,
    statuses: statusViews(patient, rules),
    alerts: alertsOf(patient, moment),
    inPeril: isInPeril(patient, moment),
    fate: fateOf(patient, rules),
    ratings: ratingViews(actor, fighter),
    die: rules.roll.dice === "d20" ? "fa-dice-d20" : "fa-dice",
    actions,
    atHand: actions.filter(({ action }) => AT_HAND[actor.type].includes(action)),
    body: tracked && bodyView(patient, rules, coverOf(fighter, rules)),
    track: tracked && trackView(patient, rules),
    npc: !tracked && npcView(patient, rules, actor.isOwner),
    wounds: openWoundViews(patient, moment).map((wound) => (hidesCost ? { ...wound, cost: null } : wound)),
    closed: closedWoundViews(patient, moment),
    unsound: unsoundViews(actor),
    effects: actorEffectRows(actor, moment),

    marks: markViews(patient),
    movement: movementView(movement, patient, rules, strainOf(fighter, rules)).map((measure) => ({
      ...measure,
      typed: typedNumber(source.movement[measure.id], game.i18n.lang),
      unit: measure.isLoad ? "kg" : game.system.grid.units,
    })),
    immobile: immobility(patient, rules),
    carried: loadView(actor, rules),
    growth: growthOf(actor),
    ...goodsContext(actor),
    mayHeal: mayHeal(actor),
    regimen: patient.regimen,
    care: careView(patient, moment, { patient: actor.displayName, carer: carer?.displayName ?? "" }, game.user.isGM),
    carers: optionsOf(persons([carer, ...allies()])),
    casting: castingView(patient, moment),
    items: itemLists(actor, search, fighter),
  };
}
