import { isAway } from "../../../rules/state";
import { goodsName } from "../../../views/chat/gift-card";
import { numberEntry } from "../../../views/sheet/entry";
import { buttonActions, type Click } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { t } from "../../base/i18n";
import { actingPersons, type Person, personAt, persons, targetedPersons } from "../../base/people";
import { Problem } from "../../base/problems";
import { coinName } from "../../base/settings";
import { templatePath } from "../../base/system";
import type { SystemItem } from "../../data/documents/item";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { allies, personView } from "../../ui/people";
import { give } from "./give";
import { amountIn, goodsOf } from "./holders";

const anyone = (): Person[] => persons([...targetedPersons(), ...allies()]);

/** Asks how many and for whom, and hands them over at a click. With no item, it is about coins. */
export class GiveDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-hand-holding" },
    actions: buttonActions<GiveDialog>({ choose: (dialog, click) => dialog.#choose(click) }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/give") } };

  protected override readonly subject = "give";

  constructor(
    private readonly giver: Person,
    private readonly item: SystemItem | null,
    private readonly receivers: () => Person[] = anyone,
  ) {
    super();
  }

  override get title(): string {
    const name = goodsName(this.item?.name ?? "", coinName());
    return t(this.giver.isOwner ? "BLESSURES.Gift.giveNamed" : "BLESSURES.Loot.takeNamed", { name });
  }

  #read() {
    const available = amountIn(this.item ?? this.giver);
    const typed = this.answers.get("quantity") ?? String(available);
    const bounds = { min: 1, max: Math.max(1, available), integer: true };
    return { available, typed, ...numberEntry(typed, bounds, game.i18n.lang) };
  }

  protected override view(): object {
    const { available, typed, problem } = this.#read();
    return {
      counts: available > 1 || this.answers.has("quantity"),
      takesTargets: this.receivers === anyone,
      typed,
      problem,
      people: this.receivers()
        .filter((person) => person !== this.giver)
        .map(personView),
    };
  }

  async #choose({ button, override }: Click): Promise<void> {
    const [receiver, { value, problem }] = [personAt(dataOf(button, "uuid")), this.#read()];
    if (!receiver || this.pointsAt({ quantity: problem })) return;
    await give(this.item ?? this.giver, receiver, value, { override });
    await this.close();
  }
}

/** A button of a loot notice. One thing for one taker needs no question. A blank id is the purse. */
export async function takeFrom(fallen: Person | null, id = "", override = false): Promise<unknown> {
  const item = fallen && id ? goodsOf(fallen).find((held) => held.id === id) : null;
  if (!fallen || item === undefined) throw new Problem("BLESSURES.Problem.notAnItem");
  const takers = (): Person[] =>
    persons([...actingPersons(), ...allies()]).filter(
      (person) => person.isOwner && person !== fallen && !isAway(person.system),
    );
  if (takers().length === 0) throw new Problem("BLESSURES.Problem.noSpeaker");
  const acting = actingPersons().filter((person) => takers().includes(person));
  const [only, other] = acting.length > 0 ? acting : takers();
  if (item && only && !other && amountIn(item) === 1) return give(item, only, undefined, { override });
  return new GiveDialog(fallen, item, takers).open();
}
