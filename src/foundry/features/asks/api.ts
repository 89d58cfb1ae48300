/** The calls of the API for asked checks and hazards. */
import type { AskingApi } from "../../../api";
import { type Hazard, type Test, testOf } from "../../../rules/asks";
import { isGroup } from "../../../rules/file";
import { ACTIONS, DAMAGE_TYPES, ORIGINS } from "../../../rules/ids";
import { actionOfRating } from "../../../rules/ratings";
import { BARE_HANDS } from "../../../rules/state";
import { SECRECIES, type Secrecy } from "../../../views/chat/ask-card";
import { phrase } from "../../../views/phrase";
import {
  flagIn,
  idFrom,
  ifGiven,
  locationFrom,
  messageFrom,
  numberFrom,
  type Options,
  optionsFrom,
  personFrom,
  ratingFrom,
  textFrom,
} from "../../base/arguments";
import { ownedFrom, patientsFrom, requireGM } from "../../base/guards";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { itemFrom } from "../../data/documents/item";
import { namedItem } from "../../data/documents/named";
import { answer } from "./answer";
import { askFor, fallFrom, perilOf } from "./ask";
import { revealRolls, skip } from "./manage";
import { type AskMessage, isAsk, type Question, questionOf } from "./question";
import { resultsOf } from "./standing";

const TEST_OPTIONS = ["action", "rating", "skill"] as const;
const ASK_OPTIONS = [...TEST_OPTIONS, "threshold", "harm", "secret", "name", "against", "againstWith"] as const;

/** An item of the world or of a compendium, its uuid, or its name in either language. */
async function itemOfType<Type extends "skill" | "hazard">(value: unknown, type: Type): Promise<Item.OfType<Type>> {
  const given: Item.Implementation | string = typeof value === "string" ? value : itemFrom(value);
  const name = typeof given === "string" ? given : given.name;
  const fault = phrase(type === "skill" ? "BLESSURES.Ask.problem.noSkill" : "BLESSURES.Hazard.notAHazard", { name });
  if (typeof given === "string") return namedItem({ item: given, fault }, type);
  if (given.isOfType(type)) return given;
  throw new Problem(fault.key, fault.data);
}

/** A rating that is given with a skill is what those who lack the skill roll. */
async function testFrom(given: Options<(typeof TEST_OPTIONS)[number]>): Promise<Test> {
  const rating = ifGiven(given.rating, ratingFrom);
  const actions = [given.action ?? []].flat().map((value) => idFrom(value, ACTIONS, "action"));
  const skill = given.skill === undefined ? undefined : (await itemOfType(given.skill, "skill")).system.test;
  const usual = skill ?? (rating ? testOf(actionOfRating(rating, activeRules())) : testOf());
  const test = { ...usual, ...(rating && { rating }), ...(actions.length > 0 && { actions: [...new Set(actions)] }) };
  if (test.actions.length === 0) throw new Problem("BLESSURES.Ask.problem.noTest");
  return test;
}

function hazardFrom(value: unknown, victims: Person[], source: string): Hazard {
  if (!isGroup(value)) throw new Problem("BLESSURES.Hazard.notHarm");
  const given = optionsFrom(value, ["damageType", "origin", "location", "ignoreArmour"]);
  const bodies = victims.map(({ system }) => system);
  const harm = {
    ...BARE_HANDS,
    source,
    damageType: idFrom(given.damageType ?? BARE_HANDS.damageType, DAMAGE_TYPES, "damageType"),
    origin: idFrom(given.origin ?? BARE_HANDS.origin, ORIGINS, "origin"),
    aim: ifGiven(given.location, (location) => locationFrom(location, bodies)) ?? null,
    ignoreArmour: flagIn(given, "ignoreArmour") ?? false,
  };
  return { harm, wounds: true };
}

function secretFrom({ secret = false }: Options<"secret">): Secrecy {
  return typeof secret === "boolean" ? (secret ? "threshold" : "none") : idFrom(secret, SECRECIES, "secret");
}

const thresholdFrom = ({ threshold }: Options<"threshold">): number | undefined =>
  ifGiven(threshold, (value) => numberFrom(value, "threshold"));

function questionFrom(value: unknown): Question {
  const question = questionOf(messageFrom(value));
  if (!question) throw new Problem("BLESSURES.Ask.problem.notAQuestion");
  return question;
}

function askFrom(value: unknown): AskMessage {
  const message = messageFrom(value);
  if (!message || !isAsk(message)) throw new Problem("BLESSURES.Ask.problem.notAQuestion");
  return message;
}

export const askingApi: AskingApi<unknown, unknown, unknown> = {
  async ask(actors, options) {
    requireGM();
    const people = patientsFrom(actors);
    const given = optionsFrom(options, ASK_OPTIONS);
    const subject = textFrom(given.name ?? "", "name");
    return askFor(people, {
      subject,
      test: await testFrom(given),
      threshold: thresholdFrom(given),
      secret: secretFrom(given),
      hazard: ifGiven(given.harm ?? undefined, (harm) => hazardFrom(harm, people, subject)),
      rival: ifGiven(given.against, personFrom),
      rivalTest: await ifGiven(given.againstWith, (test) => testFrom(optionsFrom(test, TEST_OPTIONS))),
    });
  },
  async hazard(actors, item, options) {
    const given = optionsFrom(options, ["threshold", "secret"]);
    const peril = perilOf(await itemOfType(item, "hazard"));
    const threshold = thresholdFrom(given) ?? peril.threshold;
    return askFor(patientsFrom(actors), { ...peril, threshold, secret: secretFrom(given) });
  },
  fall: async (actors, metres, options) =>
    askFor(patientsFrom(actors), { ...fallFrom(metres), secret: secretFrom(optionsFrom(options, ["secret"])) }),
  async answer(actor, message, options) {
    const given = optionsFrom(options, ["action", "bonus"]);
    return answer(ownedFrom(actor), questionFrom(message), {
      action: ifGiven(given.action, (value) => idFrom(value, ACTIONS, "action")),
      bonus: ifGiven(given.bonus, (value) => numberFrom(value, "bonus")),
      override: flagIn(given, "override"),
    });
  },
  results: (message) => resultsOf(questionFrom(message)),
  skip: async (actor, message) => skip(askFrom(message), personFrom(actor)),
  revealRolls: async (message) => revealRolls(askFrom(message)),
};
