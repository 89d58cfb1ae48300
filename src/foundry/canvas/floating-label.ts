import type { GameEvent } from "../../rules";
import { woundName } from "../../views/naming";
import type { Person } from "../documents/person";
import { say } from "../i18n";

/** Announces a wound over each token of its bearer that this user can see. */
export function floatWound(actor: Person, wound: GameEvent): void {
  if (!canvas.ready) return;
  for (const token of actor.getActiveTokens()) {
    if (!token.visible || token.document.isSecret) continue;
    void canvas.interface?.createScrollingText(token.center, say(woundName(wound, actor.system.body)), {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      duration: 3000,
      fontSize: 28,
      fill: 0xff8a80,
      stroke: 0x000000,
      strokeThickness: 4,
    });
  }
}
