/** What every client does when goods may have moved. */
import { redrawCards } from "../chat/render";
import { isPerson } from "../documents/person";
import { handoversOf } from "./holders";
import { settleSoon } from "./settle";

/** With no GM online, each side has its own writer, who learns here that its turn has come. */
export function onHandover(actor: Actor.Implementation, changed: object, _options: object, userId: string): void {
  if (!isPerson(actor) || !foundry.utils.getProperty(changed, "system.handovers")) return;
  redrawCards(handoversOf(actor).map(({ card }) => card));
  if (userId !== game.userId) settleSoon();
}
