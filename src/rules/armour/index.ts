export { corrected, type Correction, isTurned, marginLeft, meetArmour, throughArmour, workedOut } from "./blow";
export { type Cover, coverOf, isCovered, type Layer, layersOf, onePerSlot, protects, totalOf } from "./protection";
