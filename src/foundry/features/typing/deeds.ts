/** What a typed line does that is no roll. Each goes through the function behind the sheet's or the tracker's button. */
import { CONDITIONS, FATES, isOneOf, NPC_STATES } from "../../../rules/ids";
import { modeOf } from "../../../rules/reading";
import { parseWound, type TypedWound } from "../../../views/chat/link-syntax";
import { meaningOf, type Named, tidy } from "../../../views/chat/syntax";
import { phrase } from "../../../views/phrase";
import { hitPointsEntry } from "../../../views/sheet/npc";
import type { Line } from "../../../views/typing/line";
import type { State } from "../../../views/typing/states";
import type { Deed } from "../../../views/typing/verbs";
import { requireGM } from "../../base/guards";
import { tokenOf } from "../../base/on-the-map";
import { type Person, presentParty } from "../../base/people";
import { attempt, Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { namedItem, skillCalled } from "../../data/documents/named";
import { askingAboutLater } from "../../engine/cards/overtaken";
import { changeRegimen } from "../care/regimen";
import { breather, rest } from "../care/rest";
import { askForRest } from "../care/rest-request";
import { joinFight } from "../fight/whom";
import { giveCondition } from "../manoeuvres/conditions";
import { lastCard } from "../orders";
import { giveOrder } from "../orders/post";
import { raiseTalent } from "../party/growth";
import { inflict } from "../wounds/inflict";
import { BELONGINGS } from "./belongings";
import type { Deeds, Doing } from "./choices";
import { TENDING } from "./tending";

const inflictionOf = async (what: TypedWound | Named) =>
  "item" in what ? (await namedItem(what, "wound")).system.infliction : what;

const wound: Doing = async (actor, { words = "" }) => {
  const what = parseWound(tidy(words), activeRules());
  const infliction = await inflictionOf(what).catch((error: unknown) => {
    throw error instanceof Problem ? new Problem("BLESSURES.Command.badWound", { cause: error.message }) : error;
  });
  return inflict(actor, infliction);
};

/** As in the sheet's box, a figure with a sign is a change, and any other is what is left. */
const hitPoints: Doing = (npc, { words = "" }, options) => {
  // A player must not learn a boss's maximum from a refusal.
  requireGM();
  if (!modeOf(npc.system.patient).hasHitPoints) throw new Refused("noHitPoints", npc.displayName);
  const { value: change, problem } = hitPointsEntry(words, npc.system.patient, game.i18n.lang);
  if (!problem) return giveOrder(npc, { type: "hitPoints", change }, options);
  throw new Problem("BLESSURES.Entry.refused", { field: phrase("BLESSURES.Argument.hitPoints"), problem });
};

const raise: Doing = (actor, { words = "" }, options) => {
  const name = tidy(words).replace(/^(?:my|his|her|their|ma|mon|mes|sa|son|ses) /i, "");
  const [rating = null, skill] = [meaningOf(name, activeRules())?.rating, skillCalled(actor, name)?.id];
  if (!rating && !skill) throw new Problem("BLESSURES.Command.noTalent", { name: actor.displayName });
  return raiseTalent(actor, { rating, skill: rating ? "" : (skill ?? "") }, options);
};

/** What each of those who act does in turn. */
export const DEEDS = {
  ...TENDING,
  ...BELONGINGS,
  wound,
  hitPoints,
  raise,
  async join(actor) {
    requireGM();
    const token = tokenOf(actor);
    await (token && !token.inCombat ? token.toggleCombatant({ active: true }) : joinFight(actor));
    return actor;
  },
} satisfies Deeds;

/** A condition takes one card for all, as from the tracker. */
export async function setState(actors: Person[], { state, active }: State): Promise<unknown> {
  if (isOneOf(CONDITIONS, state)) return attempt(() => giveCondition(actors, state, active));
  const done: unknown[] = [];
  for (const actor of actors) {
    const set = async (override: boolean): Promise<unknown> => {
      if (isOneOf(FATES, state)) return giveOrder(actor, { type: "fate", fate: state }, { override });
      if (isOneOf(NPC_STATES, state)) return giveOrder(actor, { type: "npcState", state }, { override });
      await changeRegimen(actor, { mode: state, comfort: actor.system.patient.regimen.comfort, override });
      return actor;
    };
    done.push(await attempt(set));
  }
  return done.find(Boolean);
}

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
  async undo() {
    const card = lastCard();
    if (!card) throw new Problem("BLESSURES.Command.nothingToUndo");
    return askingAboutLater((options) => card.system.undo(options));
  },
  async endFight() {
    requireGM();
    return theFight().delete();
  },
} satisfies Partial<Record<Deed, (actors: Person[], line: Line) => Promise<unknown>>>;
