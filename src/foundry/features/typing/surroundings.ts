/** What a typed line can name. It is what this user's own dialogs would offer, so a name tells nothing that they hide. */
import { aimsAt } from "../../../rules/anatomy";
import { modeOf } from "../../../rules/reading";
import { locationName } from "../../../views/parts";
import { listed } from "../../../views/sheet/choices";
import type { Someone, Surroundings, Thing } from "../../../views/typing/clauses";
import type { Nameable } from "../../../views/typing/names";
import type { Use } from "../../../views/typing/verbs";
import { namesOf } from "../../../views/vocabulary";
import { say, t } from "../../base/i18n";
import { tokenOf } from "../../base/on-the-map";
import {
  actingPersons,
  characters,
  isDown,
  type Person,
  personAt,
  persons,
  presentParty,
  selectedPersons,
  targetedPersons,
} from "../../base/people";
import { activeRules, coinName } from "../../base/settings";
import { type SystemItem, systemItems } from "../../data/documents/item";
import { skillFinder, translator } from "../../data/documents/named";
import { areFoes, combatants, knownNpcs, namedApart } from "../../ui/opponents";
import { allies } from "../../ui/people";

/** These stand among the names of items, none of which is blank. */
export const [COINS, HIT_POINTS] = [" ", "  "];

export const coinsName = (): string => coinName() || t("BLESSURES.Command.coins");

export const actorsOf = (who?: string[]): Person[] => (who ? persons(who.map(personAt)) : actingPersons());

function everyone(): { actor: Person; name: string; someone: Omit<Someone, "isDown" | "isFoe"> }[] {
  const fighting = new Set(combatants());
  const atHand = new Set([...fighting, ...targetedPersons(), ...selectedPersons(), ...presentParty()]);
  // An owner can also name someone who is away, to bring them back.
  const own = characters().filter(({ isOwner }) => isOwner);
  const actors = persons([...atHand, ...allies(), ...own, ...knownNpcs()]).filter(
    (one) => one.isOwner || !one.isHidden,
  );
  const labels = namedApart(actors);
  const translate = translator("actors");
  return actors.map((actor, place) => {
    const { uuid, displayName, isOwner } = actor;
    const label = labels[place]?.name ?? displayName;
    const [, kind = label, number = ""] = /^(.+?)([ (]+\d+\)?)?$/.exec(label) ?? [];
    // Only an owner may know who is under a disguise.
    const inside = isOwner ? [actor.name, uuid, tokenOf(actor)?.uuid ?? uuid] : [];
    const names = [displayName, ...translate(kind).map((name) => name + number), ...inside];
    const standing = { isAtHand: atHand.has(actor), isFighting: fighting.has(actor) };
    return { actor, name: label, someone: { id: uuid, label, names, isOwned: isOwner, ...standing } };
  });
}

function usesOf({ type, system }: SystemItem): Use[] {
  const rolls: Use[] = system.heals ? ["heal"] : system.rolls.map(({ action }) => action);
  const others = [
    ["dose", system.isDose || system.order !== null],
    ["wear", system.worn !== null],
    ["give", system.isGoods],
    ["count", system.count !== null],
    ["brew", type === "ailment"],
  ] as const;
  return [...rolls, ...others.flatMap(([use, has]) => (has ? use : []))];
}

/** Items go by their names, so that two daggers, or the swords of three bandits, are one choice. */
function thingsOf(actors: Person[]): Thing[] {
  const translate = translator("items");
  const byName = Map.groupBy(actors.filter(({ isOwner }) => isOwner).flatMap(systemItems), ({ name }) => name);
  const coins = ["coins", "pièces"];
  const names = ["hp", "pv", "hit points", "points de vie"];
  const points: Thing = { id: HIT_POINTS, label: t("BLESSURES.Command.hitPoints"), names, uses: ["count"] };
  const hasHitPoints = game.user.isGM && actors.some(({ system }) => modeOf(system.patient).hasHitPoints);
  return [
    ...[...byName].map(([name, items]) => ({
      id: name,
      label: name,
      names: [...translate(name), ...items.map(({ uuid }) => uuid)],
      uses: items.flatMap(usesOf),
    })),
    { id: COINS, label: coinsName(), names: coins, uses: ["give", "count"] },
    ...(hasHitPoints ? [points] : []),
  ];
}

function partsOf(targets: Person[]): Nameable[] {
  const bodies = targets.map(({ system }) => system);
  return aimsAt(bodies, activeRules()).map((id) => {
    const name = locationName(id, bodies[0]?.body);
    return { id, label: say(name), names: name.part ? [] : namesOf(name.key) };
  });
}

/** The world is read at most once for each question, however many ways there are to read the line. */
export function surroundings(): Surroundings {
  let known: ReturnType<typeof everyone> | undefined;
  function once<Answer>(read: (ids?: string[]) => Answer): (ids?: string[]) => Answer {
    const answers = new Map<string, Answer>();
    return (ids) => {
      const answer = answers.get(String(ids)) ?? read(ids);
      answers.set(String(ids), answer);
      return answer;
    };
  }
  return {
    rules: activeRules(),
    people: once((who) => {
      const [self] = actorsOf(who);
      known ??= listed(everyone(), game.i18n.lang);
      // Getters, since they cost the most and are seldom asked of anyone but the few whom a line names.
      return known.map(({ actor, someone }) => ({
        ...someone,
        get isDown() {
          return isDown(actor);
        },
        get isFoe() {
          return self !== undefined && areFoes(self, actor);
        },
      }));
    }),
    things: once((who) => thingsOf(actorsOf(who))),
    parts: once((targets = []) => partsOf(actorsOf(targets))),
    isSkill: skillFinder(),
  };
}

/** Of several with that name, it is the one in hand, else one of which there is some left. */
export function itemCalled(
  actor: Person,
  name: string,
  isWanted = (_item: SystemItem) => true,
): SystemItem | undefined {
  const items = systemItems(actor).filter((item) => item.name === name && usesOf(item).length > 0);
  const ready = items.filter(({ system }) => system.count !== 0).filter(isWanted);
  return ready.find(({ system }) => system.worn) ?? ready[0] ?? items[0];
}
