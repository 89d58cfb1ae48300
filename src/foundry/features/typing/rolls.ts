/** A typed roll or manoeuvre. It is filled in here, so that no dialog has to ask, and then goes the way of a click. */
import { needsTarget } from "../../../rules/fight";
import { type Hand, isDefence } from "../../../rules/ids";
import { holderOf } from "../../../rules/state";
import type { TypedRoll } from "../../../views/chat/syntax";
import { ratingName } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import type { Line } from "../../../views/typing/line";
import { say, t } from "../../base/i18n";
import { isDown, type Person } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { momentOf } from "../../base/world";
import { itemsOf, type SystemItem } from "../../data/documents/item";
import { namedItem, skillCalled } from "../../data/documents/named";
import { areFoes, combatants, foesOf, namedApart, opponentsOf } from "../../ui/opponents";
import { answeringFor } from "../fight/act";
import { attackSpread } from "../fight/crowd";
import { facedAmong, planRoll, quickRequest, type RollRequest } from "../fight/plan";
import { manoeuvreRequest } from "../fight/roll";
import { clickToRoll } from "../fight/whom";
import { itemOf, toChoose } from "./choices";
import { actorsOf } from "./surroundings";

interface NamedRoll {
  name: string;
  requestFor(actor: Person): RollRequest;
}

/** Someone who does not have the skill rolls its rating alone. */
export async function namedRoll(what: NonNullable<TypedRoll["what"]>): Promise<NamedRoll> {
  if ("action" in what) {
    const name = what.rating ? say(ratingName(what.rating)) : t(`BLESSURES.Action.${what.action}`);
    return { name, requestFor: () => what };
  }
  const { name, system } = await namedItem(what, "skill");
  return {
    name,
    requestFor: (actor) =>
      skillCalled(actor, name)?.system.usualRoll ?? {
        action: system.action,
        rating: system.presentRating ?? undefined,
      },
  };
}

function bowOf(actor: Person): SystemItem {
  const bows = itemsOf(actor, "weapon").filter(({ system }) => system.ranged && system.worn);
  const names = [...new Set(bows.map(({ name }) => name))];
  if (!bows[0] || names.length > 1) throw toChoose("bow", actor, names);
  return bows[0];
}

/** With no action, rating or skill, it is a bare die. That risks a wound in a fight, or against a threshold. */
function bareRoll(actor: Person, { threshold }: Line): RollRequest {
  if (activeRules().roll.under) throw new Problem("BLESSURES.Command.noBareRoll");
  const atStake = threshold !== undefined || momentOf(actor).fight !== null;
  return { action: "physical", rating: null, atStake, targets: [] };
}

async function whatIsRolled(actor: Person, line: Line): Promise<RollRequest> {
  const { what } = line;
  const item = line.item === undefined ? undefined : itemOf(actor, line.item);
  if (!what || "state" in what) return bareRoll(actor, line);
  if ("manoeuvre" in what) return { ...manoeuvreRequest(what.manoeuvre), item };
  if ("deed" in what) return { action: "attack", ...(item ?? bowOf(actor)).system.usualRoll };
  const request = (await namedRoll(what)).requestFor(actor);
  return item ? { ...request, item, ...(item.type === "spell" && { action: "cast" }) } : request;
}

function handOf({ system }: Person, { hand }: Line): Hand | undefined {
  if (hand !== "left" && hand !== "right") return hand;
  return (hand === "left") === (system.handedness === "left") ? "main" : "off";
}

/** Whom a roll could be about when nobody is named. The GM too has to name a foe who is hidden. */
function likelyTargets(actor: Person, request: RollRequest): Person[] {
  if (request.manoeuvre === "letGo")
    return opponentsOf(actor).filter(({ system }) => holderOf(system.storedPatient) === actor.uuid);
  if (request.manoeuvre === "help")
    return combatants().filter((one) => one !== actor && !areFoes(actor, one) && !isDown(one) && !one.isHidden);
  return facedAmong(foesOf(actor), actor, request).filter(({ isHidden }) => !isHidden);
}

/** The only foe in the fight is the default. Among several, a blow waits for a name. */
function aimed(actor: Person, request: RollRequest): RollRequest {
  const { manoeuvre, threshold, action } = request;
  const usual = quickRequest(actor, request);
  if (request.targets || usual.targets?.length || usual.answers || answeringFor(actor, usual)) return request;
  const strikes = planRoll(actor, usual).stakes.deals !== null;
  if (manoeuvre ? !needsTarget(manoeuvre) : !strikes && !isDefence(action)) return request;
  const isNeeded = manoeuvre !== undefined || (strikes && actor.type === "npc");
  if (threshold !== undefined && !isNeeded) return request;
  const targets = likelyTargets(actor, request);
  if (targets.length === 1) return { ...request, targets };
  if (!isNeeded && (!strikes || targets.length === 0)) return request;
  const names = listed(namedApart(targets), game.i18n.lang).map(({ name }) => name);
  throw toChoose("whom", actor, names);
}

/** Several NPCs who simply attack characters do it on one card, as from the GM's bar. */
function crowdTargets(actors: Person[], line: Line, [first]: RollRequest[]): Person[] | undefined {
  const { what, item, part, hand, bonus, threshold, words } = line;
  const isPlain = what && "action" in what && what.action === "attack" && !bonus && threshold === undefined;
  if (!isPlain || (item ?? part ?? hand ?? words) || !game.user.isGM || !isOn("crowds") || !actors[0] || !first)
    return undefined;
  const { targets = [] } = quickRequest(actors[0], first);
  const isCrowd = actors.length > 1 && actors.every(({ type }) => type === "npc");
  return isCrowd && targets.every(({ type }) => type === "character") ? targets : undefined;
}

/** Everyone's roll is worked out before the first die is thrown. */
export async function rollLine(actors: Person[], line: Line): Promise<void> {
  const { bonus, threshold, part: aim, words } = line;
  const targets = line.targets && actorsOf(line.targets);
  const requests = await Promise.all(
    actors.map(async (actor) => {
      const terms = { bonus, threshold, aim, words, targets, hand: handOf(actor, line) };
      return aimed(actor, { ...terms, ...(await whatIsRolled(actor, line)) });
    }),
  );
  const assailed = crowdTargets(actors, line, requests);
  if (assailed) await attempt((override) => attackSpread(actors, assailed, { override }));
  else for (const [place, request] of requests.entries()) if (actors[place]) await clickToRoll(actors[place], request);
}
