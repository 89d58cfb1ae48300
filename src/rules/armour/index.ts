export {
  corrected,
  type Correction,
  isTurned,
  meetsImmunity,
  marginLeft,
  meetArmour,
  throughArmour,
  workedOut,
} from "./blow";
export { type Cover, coverOf, isCovered, type Layer, layersOf, onePerSlot, protects, totalOf } from "./protection";
