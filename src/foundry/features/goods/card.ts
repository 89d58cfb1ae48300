import { LIMITS } from "../../../rules/limits";
import type { Hold } from "../../../views/chat/action-card";
import { giftCard, giftSentence, giftTitle } from "../../../views/chat/gift-card";
import type { Wording } from "../../../views/phrase";
import { owns, readsAsGM } from "../../base/people";
import { coinName } from "../../base/settings";
import { flag, integer, text } from "../../data/fields";
import { isWithinLimits } from "../../engine/cards/guard";
import { type CardContext, cardFields, CardModel, type Edit } from "../../engine/cards/model";
import { namedForViewer, peopleField } from "../../engine/cards/post";
import { writerOf } from "../../engine/writing/writer";
import { checkGift, requireMoved } from "./give";
import { type GiftMessage, mayGive, sidesOf } from "./holders";
import { moveGoods, stateOfGift } from "./move";

const giftSchema = () => ({
  ...cardFields(),
  /** The uuids of the two actors. */
  giver: text(),
  receiver: text(),
  people: peopleField(),
  /** The id of the giver's item, and its name. Both are blank for coins. */
  item: text(),
  subject: text(),
  quantity: integer(1, 1, LIMITS.coins),
  /** The receiver took it from someone defeated. */
  looted: flag(),
});

/** An item or some coins that change hands. It says who should have them, and the two actors' records say who has. */
export class GiftCard extends CardModel<ReturnType<typeof giftSchema>> {
  declare readonly parent: GiftMessage;

  static override defineSchema = giftSchema;

  override get template(): string {
    return "gift";
  }

  override context(): CardContext {
    const now = { state: stateOfGift(this.parent), hold: this.hold, isGM: readsAsGM(), mayRevise: this.mayRevise };
    return giftCard({ ...this._source, people: namedForViewer(this._source.people) }, now, coinName());
  }

  override get title(): Wording {
    return giftTitle(this);
  }

  override summary(edit: Edit): Wording[] {
    return [giftSentence({ ...this._source, ...edit }, coinName())];
  }

  override get concerns(): string[] {
    return [this.giver, this.receiver];
  }

  /** A purse may hold more than any roll comes to. */
  override get isPresentable(): boolean {
    return isWithinLimits({ ...this._source, quantity: 0 });
  }

  /** Either side can undo a gift. */
  protected override mayBeGivenBy(player: User.Implementation): boolean {
    const [giver, receiver] = sidesOf(this.parent);
    if (!giver || !receiver) return false;
    return this.undone ? owns(player, giver) || owns(player, receiver) : mayGive(player, giver, receiver);
  }

  /** Nothing leaves one side until someone is there to write the other. */
  override get hold(): Hold | null {
    return super.hold ?? (sidesOf(this.parent).every(writerOf) ? null : "unattended");
  }

  protected override check({ undone = false }: Edit): void {
    checkGift(this.parent, undone);
  }

  override get hasWork(): boolean {
    return !["given", "undone", "gone", "expired"].includes(stateOfGift(this.parent));
  }

  /** Goods on their way always arrive, with or without their card. */
  override get isBegun(): boolean {
    return false;
  }

  protected override get isAwaited(): boolean {
    const state = stateOfGift(this.parent);
    return state === "moving" ? !this.failed && sidesOf(this.parent).every(writerOf) : state === "due" && !this.hold;
  }

  /** Each write that fails marks the card by itself. */
  override async settle(): Promise<boolean> {
    await moveGoods(this.parent);
    return true;
  }

  protected override requireSuccess(): void {
    requireMoved(this.parent);
  }
}
