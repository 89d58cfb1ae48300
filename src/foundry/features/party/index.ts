/** Who is in the party, who is away, and their experience. */
import type { Talent } from "../../../rules/state";
import { flagIn, type Options, optionsFrom, ratingFrom } from "../../base/arguments";
import { ownedFrom, patientsFrom } from "../../base/guards";
import { partyMembers, type Person, presentParty } from "../../base/people";
import { Problem } from "../../base/problems";
import { itemFrom } from "../../data/documents/item";
import type { Feature } from "../../engine/feature";
import { awardExperience, canGrow, raiseTalent } from "./growth";
import { changeParty, onAbsenceEdited } from "./members";

function talentFrom(actor: Person, { rating, skill }: Options<"rating" | "skill">): Talent {
  if ((rating === undefined) === (skill === undefined)) throw new Problem("BLESSURES.Growth.whichTalent");
  if (rating !== undefined) return { rating: ratingFrom(rating), skill: "" };
  const item = (typeof skill === "string" && actor.items.get(skill)) || itemFrom(skill);
  if (item.actor !== actor) throw new Problem("BLESSURES.Growth.noSkill", { name: actor.displayName });
  return { rating: null, skill: item.id ?? "" };
}

export const party: Feature = {
  api: {
    party: (options) => (flagIn(optionsFrom(options, ["away"]), "away") ? partyMembers() : presentParty()),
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
  },
  listen: () => void Hooks.on("preUpdateActor", onAbsenceEdited),
};
