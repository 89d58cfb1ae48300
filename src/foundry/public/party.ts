/** The calls for the party and its experience. */
import type { BlessuresApi } from "../../api";
import { RATINGS, type Talent } from "../../rules";
import { flagIn, idFrom, optionsFrom, type Options } from "../actions/arguments";
import { awardExperience, canGrow, raiseTalent } from "../actions/growth";
import { ownedFrom } from "../actions/guards";
import { changeParty } from "../actions/party";
import type { Person } from "../documents/person";
import { Problem } from "../problems";
import { party, partyMembers } from "../world";
import { itemFrom, patientsFrom } from "./options";

function talentFrom(actor: Person, { rating, skill }: Options<"rating" | "skill">): Talent {
  if ((rating === undefined) === (skill === undefined)) throw new Problem("BLESSURES.Growth.whichTalent");
  if (rating !== undefined) return { rating: idFrom(rating, RATINGS, "rating"), skill: "" };
  const item = (typeof skill === "string" && actor.items.get(skill)) || itemFrom(skill);
  if (item.actor !== actor) throw new Problem("BLESSURES.Growth.noSkill", { name: actor.displayName });
  return { rating: null, skill: item.id ?? "" };
}

export const partyCalls: Pick<BlessuresApi<unknown, unknown, unknown>, "party" | "setParty" | "award" | "raise"> = {
  party: (options) => (flagIn(optionsFrom(options, ["away"]), "away") ? partyMembers() : party()),
  setParty: async (actors) => changeParty(() => patientsFrom(actors)),
  async award(actors, options) {
    const { points, reason = "" } = optionsFrom(options, ["points", "reason"]);
    // The party may be given as it is, mounts and all.
    const [given, members] = [patientsFrom(actors), partyMembers()];
    const growing = given.filter((actor) => canGrow(actor) || !members.includes(actor));
    return awardExperience(growing.length > 0 ? growing : given, points, reason);
  },
  async raise(actor, options) {
    const [learner, given] = [ownedFrom(actor), optionsFrom(options, ["rating", "skill"])];
    return raiseTalent(learner, talentFrom(learner, given), { override: flagIn(given, "override") });
  },
};
