/** A few texts name the rating that their rule usually reads. They are reworded in a world where it reads another. */
import type { Rating } from "../../../rules/ids";
import type { Ruleset } from "../../../rules/ruleset";
import { D20 } from "../../../rules/rulesets";
import { ratingName } from "../../../views/phrase";
import { say } from "../../base/i18n";
import { activeRules } from "../../base/settings";

/** Each text, and what stands in for it. */
const REWORDINGS: { reads(rules: Ruleset): Rating; texts: Record<string, string> }[] = [
  {
    reads: ({ roll }) => roll.ratings.resist,
    texts: {
      "BLESSURES.Action.resist": "BLESSURES.OwnWords.resist",
      "BLESSURES.Card.vigourRoll": "BLESSURES.OwnWords.rolled",
      "BLESSURES.Card.vigourRollUnder": "BLESSURES.OwnWords.rolledUnder",
      "BLESSURES.Items.threshold": "BLESSURES.OwnWords.threshold",
      "BLESSURES.Outlook.worsens": "BLESSURES.OwnWords.worsens",
    },
  },
  {
    reads: ({ reads }) => reads.marks,
    texts: {
      "BLESSURES.Marks.beauty": "BLESSURES.OwnWords.marred",
      "BLESSURES.MarkDialog.beauty": "BLESSURES.OwnWords.lost",
    },
  },
  {
    reads: ({ roll }) => roll.ratings.handle,
    texts: { "BLESSURES.Surgeon.unskilled": "BLESSURES.OwnWords.unskilled" },
  },
];

/** As the language has them. */
const usual = new Map<string, string>();

/** The language itself is edited, since templates and other modules read it directly. */
export function rewordForOwnRatings(): void {
  const rules = activeRules();
  for (const { reads, texts } of REWORDINGS) {
    const id = reads(rules);
    const isUsual = id === reads(D20) && !rules.ratings.find((rating) => rating.id === id)?.name;
    for (const [key, standIn] of Object.entries(texts)) {
      if (!usual.has(key)) usual.set(key, game.i18n.localize(key));
      const reworded = game.i18n.localize(standIn).replace("{rating}", () => say(ratingName(id)));
      foundry.utils.setProperty(game.i18n.translations, key, isUsual ? usual.get(key) : reworded);
    }
  }
}
