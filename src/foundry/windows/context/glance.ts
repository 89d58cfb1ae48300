import { ownMoment } from "../../../rules/state";
import { distantView, glanceView } from "../../../views/sheet/glance";
import { type Person, seesWholeSheet } from "../../base/people";
import { momentOf } from "../../base/world";

/** Cards tell the whole table of a player's character's wounds. Anyone else's are for those who can read the sheet. */
const showsWounds = (actor: Person): boolean =>
  (actor.type === "character" && actor.hasPlayerOwner) || seesWholeSheet(actor);

/** The context of `glance/glance.hbs`. */
export function glanceOf(actor: Person) {
  const { patient } = actor.system;
  const moment = ownMoment(momentOf(actor), patient);
  return {
    ...(showsWounds(actor) ? glanceView(patient, moment, actor.isOwner) : distantView(patient, moment.rules)),
    gender: actor.displayGender,
  };
}
