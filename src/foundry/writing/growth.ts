/** Experience, ratings and skills follow the record, in the same update: a raise can never be paid for and not had. */
import { balanceOf, grown, type Talent } from "../../rules";
import { itemsOf } from "../documents/item";
import type { Person } from "../documents/person";
import type { Write } from "./steps";

/** Without effects. Null for a skill that the actor does not have. */
export function talentValue(actor: Person, { rating, skill }: Talent): number | null {
  if (rating) return actor.system._source.ratings[rating];
  return itemsOf(actor, "skill").find(({ id }) => id === skill)?.system._source.bonus ?? null;
}

const grownBy = ({ actor, before, after }: Write) =>
  grown(before.patient, after.patient, (talent) => talentValue(actor, talent));

export const crossesEditedGrowth = (write: Write): boolean => grownBy(write).edited;

/** Only what changes, lest someone's edit of another number be overwritten. */
export function growthUpdate(write: Write) {
  const { experience, talents } = grownBy(write);
  const ratings = talents.flatMap(({ rating, value }) => (rating ? [[rating, value] as const] : []));
  return {
    system: {
      ...(balanceOf(write.before.patient) !== balanceOf(write.after.patient) && { experience }),
      ...(ratings.length > 0 && { ratings: Object.fromEntries(ratings) }),
    },
    items: talents.flatMap(({ skill, value }) => (skill ? { _id: skill, system: { bonus: value } } : [])),
  };
}
