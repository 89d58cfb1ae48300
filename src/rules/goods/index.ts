export { begin, giftsFrom, type GiftState, giftState, type GoodsMove, moveFor } from "./gift";
export {
  AMMUNITION,
  type Ammunition,
  type Gift,
  type GoodsWrite,
  type Handover,
  HANDOVER_STAGES,
  HANDOVER_TROUBLES,
  type HeldStack,
  type Holder,
  type Holders,
  isUnderWay,
  kindOf,
  type Parcel,
  parcelsOf,
  stackFor,
} from "./holder";
export { advance, retreat } from "./parcel";
