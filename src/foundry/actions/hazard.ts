/** Turns a hazard item or a height into what is asked. */
import { fallOf } from "../../rules";
import { publicText } from "../effects/description";
import { t } from "../i18n";
import { Problem } from "../problems";
import { activeRules } from "../settings";
import { numberFrom } from "./arguments";
import type { Asking } from "./ask";

export function perilOf(item: Item.Implementation): Asking {
  if (!item.isOfType("hazard")) throw new Problem("BLESSURES.Hazard.notAHazard", { name: item.name });
  return { ...item.system.peril, subject: item.name, description: publicText(item.system.description) };
}

export function fallFrom(height: unknown): Asking {
  const metres = numberFrom(height, "metres");
  const subject = t("BLESSURES.Hazard.fall", { metres });
  return { ...fallOf(metres, subject, activeRules()), subject };
}
