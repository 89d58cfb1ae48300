import { goodsName } from "../../../views/chat/gift-card";
import { numberEntry } from "../../../views/sheet/entry";
import type { SystemItem } from "../../documents/item";
import type { Person } from "../../documents/person";
import { give, giveCoins } from "../../goods/give";
import { goodsOf } from "../../goods/holders";
import { say, t } from "../../i18n";
import { Problem } from "../../problems";
import { coinName } from "../../settings";
import { templatePath } from "../../system";
import { actingPersons, personAt, persons, targetedPersons } from "../../world";
import { buttonActions, type Click } from "../shared/buttons";
import { BlessuresDialog, type DialogOptions } from "../shared/dialog";
import { dataOf } from "../shared/dom";
import { allies, personView } from "../shared/people";

const anyone = (): Person[] => persons([...targetedPersons(), ...allies()]);

/** Asks how many and for whom, and hands them over at a click. With no item, it is about coins. */
export class GiveDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { icon: "fa-solid fa-hand-holding" },
    actions: buttonActions<GiveDialog>({ choose: (dialog, click) => dialog.#choose(click) }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/give") } };

  constructor(
    private readonly giver: Person,
    private readonly item: SystemItem | null,
    private readonly receivers: () => Person[] = anyone,
  ) {
    super();
  }

  override get title(): string {
    return t(this.giver.isOwner ? "BLESSURES.Gift.giveNamed" : "BLESSURES.Loot.takeNamed", { name: this.#name });
  }

  protected override get subject(): string {
    return "give";
  }

  get #name(): string {
    return say(goodsName(this.item?.name ?? "", coinName()));
  }

  get #available(): number {
    return this.item ? (this.item.system.count ?? 1) : this.giver.system.coins;
  }

  get #typed(): string {
    return this.answers.get("quantity") ?? String(this.#available);
  }

  get #quantity() {
    return numberEntry(this.#typed, { min: 1, max: Math.max(1, this.#available), integer: true }, game.i18n.lang);
  }

  protected override view(): object {
    return {
      counts: this.#available > 1 || this.answers.has("quantity"),
      takesTargets: this.receivers === anyone,
      typed: this.#typed,
      problem: this.#quantity.problem,
      people: this.receivers()
        .filter((person) => person !== this.giver)
        .map(personView),
    };
  }

  async #choose({ button }: Click): Promise<void> {
    const [receiver, { value, problem }] = [personAt(dataOf(button, "uuid")), this.#quantity];
    if (!receiver || this.pointsAt({ quantity: problem })) return;
    await (this.item ? give(this.item, receiver, value) : giveCoins(this.giver, receiver, value));
    await this.close();
  }
}

/** A button of a loot notice. One thing for one taker needs no question. A blank id is the purse. */
export async function takeFrom(fallen: Person | null, id = ""): Promise<unknown> {
  const item = fallen && id ? goodsOf(fallen).find((held) => held.id === id) : null;
  if (!fallen || item === undefined) throw new Problem("BLESSURES.Problem.notAnItem");
  const takers = (): Person[] =>
    persons([...actingPersons(), ...allies()]).filter((person) => person.isOwner && person !== fallen);
  if (takers().length === 0) throw new Problem("BLESSURES.Problem.noSpeaker");
  const [only, other] = actingPersons().filter((person) => takers().includes(person));
  if (item && only && !other && (item.system.count ?? 1) === 1) return give(item, only);
  return new GiveDialog(fallen, item, takers).open();
}
