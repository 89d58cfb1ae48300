export { followCarer, regimenOnReturn, turnsDuring, withCarersPast } from "./carer";
export { COLLECTIONS, differences, fieldsAt, patientAfter, SINGLES } from "./difference";
export { enter, type Entered } from "./enter";
export {
  type Details,
  type Entry,
  type EntryState,
  entryState,
  type Label,
  type Ledger,
  type Receipt,
  receiptAt,
  refusalOf,
} from "./receipt";
export type { Luck } from "./replay";
export { patchOf, rulesFromPatch } from "./rules-patch";
export { endOf, type Step, stepAt } from "./step";
