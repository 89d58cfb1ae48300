import { callingsUnder, choicesFor } from "../../../rules/creation";
import { isGroup } from "../../../rules/file";
import type { Rating } from "../../../rules/ids";
import { shownRatings } from "../../../rules/ratings";
import { callingName } from "../../../views/creation/screen";
import { idFrom, ifGiven, numberFrom, optionsFrom, textFrom } from "../../base/arguments";
import { requireOn } from "../../base/guards";
import { say } from "../../base/i18n";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { until } from "../../base/queue";
import { activeRules } from "../../base/settings";
import { packedEntries } from "./catalogue";
import { madeFrom, requestedBy } from "./draft";
import { finish } from "./requests";
import { makingOf, ownUnmade } from "./state";
import { Workshop } from "./workshop";

const PATIENCE = 15_000;

function ratingsFrom(value: unknown): Record<Rating, number> {
  if (!isGroup(value)) throw new Problem("BLESSURES.Creation.notRatings");
  const ids = shownRatings(activeRules());
  return Object.fromEntries(
    Object.entries(value).map(([id, figure]) => [idFrom(id, ids, "rating"), numberFrom(figure, "rating")]),
  );
}

/** A player who has been given a blank character makes that one. */
export async function createCharacter(options: unknown): Promise<Person> {
  requireOn("creation");
  const { user } = game;
  const given = optionsFrom(options, ["name", "calling", "ratings"]);
  const name = ifGiven(given.name, (value) => textFrom(value, "name"));
  const calling = ifGiven(given.calling, (value) => idFrom(value, callingsUnder(activeRules()), "calling")) ?? null;
  const ratings = ifGiven(given.ratings, ratingsFrom);
  const packed = await packedEntries(user);
  const actor = ownUnmade().find((own) => !makingOf(own)?.reopened) ?? null;
  if (!actor && !user.can("ACTOR_CREATE") && !game.users.activeGM) throw new Problem("BLESSURES.Creation.noGM");

  const workshop = new Workshop(actor, user, packed);
  const first = workshop.firstDraft();
  const draft = {
    ...first,
    ...choicesFor(calling, workshop.budget, activeRules(), ratings),
    calling,
    name: name ?? (first.name || (calling ? say(callingName(calling, first.gender)) : "")),
  };
  const made = await finish(actor, draft, packed);
  if (made) return made;
  const isAnswered = await until(() => requestedBy(user)?.id !== draft.id, PATIENCE);
  const created = madeFrom(draft);
  if (created) return created;
  throw new Problem(isAnswered ? "BLESSURES.Creation.handedBack" : "BLESSURES.Creation.waiting");
}
