/** A Region behaviour: a token that moves in meets a hazard. */
import { takesPart } from "../../../rules/asks";
import { derivedId } from "../../../rules/derived-id";
import { isGroup } from "../../../rules/file";
import { walkOf } from "../../base/compat";
import { isPerson } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { pause } from "../../base/queue";
import { isOn } from "../../base/settings";
import { fetchItem } from "../../data/documents/item";
import { flag } from "../../data/fields";
import { asWriter, isWrittenHere } from "../../engine/writing/writer";
import { askFor, perilOf } from "./ask";

const regionSchema = () => ({
  hazard: new foundry.data.fields.DocumentUUIDField({ type: "Item" }),
  secret: flag(),
  disarms: flag(),
});

/** A token that is put back by undoing a move has not walked in. */
function isDisplacement(movement: unknown): boolean {
  const passed: unknown = isGroup(movement) && isGroup(movement.passed) && movement.passed.waypoints;
  const last: unknown = Array.isArray(passed) && passed.at(-1);
  return isGroup(last) && last.action === "displace";
}

const LONGEST_WALK = 5000;

export const HAZARD_REGION = "blessures.hazard";

export class HazardRegion extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof regionSchema>> {
  static override LOCALIZATION_PREFIXES = ["BLESSURES.HazardRegion"];

  static override defineSchema = regionSchema;

  /** Not `tokenEnter`, which also fires when a token is placed, and when the region is redrawn around one. */
  static override events = { [CONST.REGION_EVENTS.TOKEN_MOVE_IN]: this.#onMoveIn };

  /** Every client hears of the move. Only the actor's writer posts, and the card's id comes from the move. */
  static async #onMoveIn(this: HazardRegion, { data, user }: RegionDocument.RegionEvent): Promise<void> {
    const { token, movement } = isGroup(data) ? data : {};
    if (!(token instanceof TokenDocument)) return;
    const { actor } = token;
    if (!isPerson(actor) || !isOn("checks") || isDisplacement(movement) || !takesPart(actor.system.patient)) return;
    // Only whoever moves a token can stop it.
    if (user.isSelf) token.stopMovement();
    if (!isWrittenHere(actor)) return;
    // The event comes with the update, before the token is seen to arrive. A hidden tab plays no animation.
    if (token.rendered) await Promise.race([walkOf(token), pause(LONGEST_WALK)]);
    const move: unknown = isGroup(movement) ? movement.id : undefined;
    const id = typeof move === "string" ? derivedId(this.parent.uuid, actor.uuid, move) : foundry.utils.randomID();
    // Tokens that walk in together are all caught, though the first of them disarms it.
    asWriter(() =>
      attempt(async () => {
        if (game.messages.has(id)) return;
        await askFor([actor], { ...perilOf(await this.#item()), secret: this.secret ? "threshold" : "none" }, id);
        if (this.disarms && game.user.isGM && !this.parent.disabled) await this.parent.update({ disabled: true });
      }),
    );
  }

  async #item(): Promise<Item.Implementation> {
    const item = this.hazard && (await fetchItem(this.hazard));
    if (!item) throw new Problem("BLESSURES.Hazard.regionIsEmpty", { name: this.region?.name ?? "" });
    return item;
  }
}

export function registerHazardRegion(): void {
  Object.assign(CONFIG.RegionBehavior.dataModels, { [HAZARD_REGION]: HazardRegion });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [HAZARD_REGION]: "fa-solid fa-triangle-exclamation" });
}
