import { LIMITS } from "../../../rules/limits";
import { isAway } from "../../../rules/state";
import { BOUNDS } from "../../../views/numbers";
import { counted } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import { numberEntry, textEntry } from "../../../views/sheet/entry";
import { partyMembers } from "../../base/people";
import { templatePath } from "../../base/system";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { awardExperience, canGrow } from "./growth";

/** The GM gives experience to the party, or to some of it. */
export class AwardDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { title: "BLESSURES.Growth.award", icon: "fa-solid fa-star" },
  };
  static override PARTS = { form: { template: templatePath("dialogs/award") } };

  protected override readonly subject = "award";

  #read() {
    const typed = { points: this.answers.get("points") ?? "1", reason: this.answers.get("reason") ?? "" };
    const points = numberEntry(typed.points, BOUNDS.points, game.i18n.lang);
    const people = listed(partyMembers().filter(canGrow), game.i18n.lang).map((actor) => {
      const away = isAway(actor.system);
      const ticked = this.ticked(`gains.${actor.uuid}`, !away && !actor.system.fate.dead);
      return { actor, uuid: actor.uuid, name: actor.displayName, gender: actor.displayGender, away, ticked };
    });
    const problems = { points: points.problem, reason: textEntry(typed.reason, LIMITS.name).problem };
    return { typed, points: points.value, people, problems };
  }

  protected override view(): object {
    const read = this.#read();
    return { ...read, label: read.points && counted("BLESSURES.Growth.give", read.points) };
  }

  protected override async confirm(): Promise<void> {
    const { typed, points, people, problems } = this.#read();
    if (this.pointsAt(problems)) return;
    const chosen = people.flatMap(({ actor, ticked }) => (ticked ? [actor] : []));
    await awardExperience(chosen, points, typed.reason.trim());
    await this.close();
  }
}
