import { SECRECIES, type Secrecy } from "../../../views/chat/ask-card";
import { phrase } from "../../../views/phrase";
import { type Person, persons } from "../../base/people";
import { BlessuresDialog } from "../../ui/dialog";
import { namedApart } from "../../ui/opponents";
import { allies } from "../../ui/people";
import { askFor, type Asking, whomToAsk } from "./ask";

/** A world may hold hundreds of characters. Any other is reached by selecting its token. */
const MOST_OFFERED = 30;

const boxOf = ({ uuid }: Person): string => `who ${uuid}`;

/** What the two dialogs that ask have in common: who is asked, and what is kept from them. */
export abstract class AskingDialog extends BlessuresDialog {
  /** Those on show are those asked, even if the selection has changed in the instant since. */
  protected shown: Person[] = [];

  get #secret(): Secrecy {
    return this.chosen("secret", SECRECIES, "none");
  }

  /** A rival is on the other side, and is not offered. */
  protected askingView(rival?: Person) {
    const usual = whomToAsk();
    const offered = persons([...usual, ...allies().slice(0, MOST_OFFERED)]).filter(
      (one) => one.isOwner && one !== rival,
    );
    this.shown = offered.filter((actor) => this.ticked(boxOf(actor), usual.includes(actor)));
    const names = namedApart(offered);
    return {
      people: offered.map((actor, place) => ({
        box: boxOf(actor),
        name: names[place]?.name,
        ticked: this.shown.includes(actor),
      })),
      secrecies: SECRECIES.map((id) => ({
        id,
        label: phrase(`BLESSURES.Ask.secrecy.${id}`),
        chosen: id === this.#secret,
      })),
    };
  }

  protected async post(asking: Asking): Promise<void> {
    const actors = this.shown.filter((actor) => actor !== asking.rival);
    await askFor(actors, { ...asking, secret: this.#secret });
    await this.close();
  }
}
