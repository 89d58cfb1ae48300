import { isAway } from "../../../rules/state";
import { goodsName } from "../../../views/chat/gift-card";
import { numberEntry } from "../../../views/sheet/entry";
import { buttonActions, type Click } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { say, t } from "../../base/i18n";
import { actingPersons, type Person, personAt, persons, targetedPersons } from "../../base/people";
import { Problem } from "../../base/problems";
import { coinName } from "../../base/settings";
import { templatePath } from "../../base/system";
import type { SystemItem } from "../../data/documents/item";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { allies, personView } from "../../ui/people";
import { give, giveCoins } from "./give";
import { goodsOf } from "./holders";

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

  async #choose({ button, override }: Click): Promise<void> {
    const [receiver, { value, problem }] = [personAt(dataOf(button, "uuid")), this.#quantity];
    if (!receiver || this.pointsAt({ quantity: problem })) return;
    await (this.item
      ? give(this.item, receiver, value, { override })
      : giveCoins(this.giver, receiver, value, { override }));
    await this.close();
  }
}

/** A button of a loot notice. One thing for one taker needs no question. A blank id is the purse. */
export async function takeFrom(fallen: Person | null, id = ""): Promise<unknown> {
  const item = fallen && id ? goodsOf(fallen).find((held) => held.id === id) : null;
  if (!fallen || item === undefined) throw new Problem("BLESSURES.Problem.notAnItem");
  const takers = (): Person[] =>
    persons([...actingPersons(), ...allies()]).filter(
      (person) => person.isOwner && person !== fallen && !isAway(person.system),
    );
  if (takers().length === 0) throw new Problem("BLESSURES.Problem.noSpeaker");
  const acting = actingPersons().filter((person) => takers().includes(person));
  const [only, other] = acting.length > 0 ? acting : takers();
  if (item && only && !other && (item.system.count ?? 1) === 1) return give(item, only);
  return new GiveDialog(fallen, item, takers).open();
}
