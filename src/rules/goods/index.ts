export { begin, giftsFrom, type GiftState, giftState, type GoodsMove, moveFor } from "./gift";
export {
  type Gift,
  type GoodsWrite,
  type Handover,
  HANDOVER_STAGES,
  HANDOVER_TROUBLES,
  type HeldStack,
  type Holder,
  type Holders,
  isUnderWay,
  type Parcel,
  parcelsOf,
} from "./holder";
export { type Load, loadModifiers, type Strain, strainOf, strainOn, underStrain } from "./load";
export { advance, retreat } from "./parcel";
export { AMMUNITION, type Ammunition, kindOf, type Stack, stackFor } from "./stacks";
