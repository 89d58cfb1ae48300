import type { Fighter } from "../../../rules/reading";
import type { Person } from "../../base/people";
import { equippedOn, itemsOf } from "./item";

export function fighterOf(actor: Person): Fighter {
  return {
    uuid: actor.uuid,
    name: actor.publicName,
    patient: actor.system.patient,
    threshold: actor.isOfType("npc") ? actor.system.threshold : null,
    prefers: actor.system.weapon,
    // These read every item, so they wait until a rule asks for them.
    get equipped() {
      return equippedOn(actor);
    },
    get spells() {
      return itemsOf(actor, "spell").flatMap(({ system }) => (system.kind === "attack" ? [system.asset] : []));
    },
    get load() {
      return actor.system.load;
    },
  };
}
