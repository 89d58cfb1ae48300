export { corrected, type Correction, meetArmour, throughArmour, workedOut } from "./blow";
export { type Cover, coverOf, isCovered, layersOf, onePerSlot, protects } from "./protection";
