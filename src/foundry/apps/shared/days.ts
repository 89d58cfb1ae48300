import { LIMITS } from "../../../rules/limits";
import { numberEntry, type Entry } from "../../../views/sheet/entry";

export const daysEntry = (text: string): Entry<number> =>
  numberEntry(text, { min: 0.01, max: LIMITS.restDays, integer: false }, game.i18n.lang);
