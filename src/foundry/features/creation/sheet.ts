/** What a character's sheet gets: a banner while it is still to be made, and the GM's entry in its menu. */
import { buttonActions } from "../../base/buttons";
import type { Person } from "../../base/people";
import { attempt } from "../../base/problems";
import { isOn } from "../../base/settings";
import { showCreation } from "./late";
import { canBeMade, reopen, skip } from "./state";

interface Sheet {
  id: string;
  person: Person;
}

export const MAKING_ACTIONS = {
  ...buttonActions<Sheet>({
    make: ({ person }) => showCreation(person),
    skipMaking: ({ person }) => skip(person),
  }),
  reopenMaking(this: Sheet): Promise<void> {
    return attempt(() => reopen(this.person));
  },
};

export const makingControls = (actor: Person) =>
  game.user.isGM && isOn("creation") && canBeMade(actor)
    ? [{ icon: "fa-solid fa-user-pen", label: "BLESSURES.Creation.reopen", action: "reopenMaking" }]
    : [];
