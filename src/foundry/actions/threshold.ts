import { SYSTEM_ID } from "../system";
import { numberFrom } from "./arguments";
import { requireGM } from "./guards";

export async function setThreshold(value: unknown): Promise<void> {
  requireGM();
  await game.settings.set(SYSTEM_ID, "threshold", numberFrom(value, "threshold"));
}
