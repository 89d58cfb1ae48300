/** What the buttons of the list of ratings do. Each gives the values to show next, or null if nothing has changed. */
import { isGroup } from "../../../rules/file";
import type { Rating } from "../../../rules/ids";
import type { Unreadable } from "../../../views/chat/syntax";
import { ratingLabel, ratingsIn, withoutRating, withRating } from "../../../views/rules-editor/ratings";
import type { Values } from "../../../views/rules-editor/values";
import { say } from "../../base/i18n";
import { notify } from "../../base/problems";
import { templatePath } from "../../base/system";

export function addRating(values: Values, name: string): Values | null {
  const next = withRating(values, name);
  const isRefused = (one: Values | Unreadable): one is Unreadable => typeof one.fault === "object";
  if (!isRefused(next)) return next;
  notify("warn", say(next.fault));
  return null;
}

/** Any rating may be named by a skill in some compendium, so this always asks what takes its place. */
export async function askToRemoveRating(values: Values, id?: Rating): Promise<Values | null> {
  const ratings = ratingsIn(values);
  const [removed, others] = [ratings.find((one) => one.id === id), ratings.filter((one) => one.id !== id)];
  if (!removed) return null;
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("rules-editor/remove-rating"), {
    name: ratingLabel(removed),
    others: others.map((one) => ({ id: one.id, label: ratingLabel(one) })),
  });
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    window: { title: "BLESSURES.RatingsEditor.removeTitle" },
    classes: ["blessures"],
    content,
    modal: true,
    ok: { label: "BLESSURES.RatingsEditor.remove" },
  });
  return isGroup(answer) ? withoutRating(values, removed.id, String(answer.replacedBy)) : null;
}
