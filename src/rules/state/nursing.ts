/** Where care is rolled, the days that it has won are an effect, which the clock ends like any other. */
import type { Ruleset } from "../ruleset";
import { hasCare, type Health } from "./patient";

/** The id of that effect. */
export const NURSED = "nursedForTheDay0";

/** Whether care does anything for a patient's wounds just now. */
export const isCaredFor = ({ regimen, effects }: Health, rules: Ruleset): boolean =>
  hasCare(regimen) && (!rules.surgery.rolledCare || Object.hasOwn(effects, NURSED));
