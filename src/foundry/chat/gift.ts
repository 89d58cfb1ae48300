import { giftCard } from "../../views/chat/gift-card";
import { nameForViewer } from "../cards/unseen";
import { mayRevise, type GiftMessage } from "../documents/message";
import { holdOnGift, stateOfGift } from "../goods/settle";
import { coinName } from "../settings";

export function giftContext(message: GiftMessage) {
  const facts = message.system.toObject();
  const cast = facts.cast.map(({ uuid, name }) => ({ uuid, name: name || nameForViewer(uuid) }));
  const viewer = { isGM: game.user.isGM, mayRevise: mayRevise(message) };
  return giftCard(
    { ...facts, cast },
    { state: stateOfGift(message), hold: holdOnGift(message), ...viewer },
    coinName(),
  );
}
