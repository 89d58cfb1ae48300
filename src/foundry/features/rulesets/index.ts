import { formatOf } from "../../../rules/file";
import { RULESET_FORMAT } from "../../../rules/ruleset";
import { flagIn, optionsFrom } from "../../base/arguments";
import { ownRules } from "../../base/settings";
import type { Feature } from "../../engine/feature";
import { NOTICES } from "../notices";
import { NEW_DEFAULTS_NOTICE, offerNewDefaults, useRuleset } from "./change";
import { rewordForOwnRatings } from "./own-words";
import { redrawRuleQuotes, registerRuleQuotes } from "./quotes";

/** The world's rules: changing them, and quoting them in a journal. */
export const rulesets: Feature = {
  templates: ["notices/newDefaults"],
  api: {
    async useRuleset(choice, options) {
      await useRuleset(choice, { byTheBook: flagIn(optionsFrom(options, ["byTheBook"]), "byTheBook") });
      await offerNewDefaults(formatOf(choice) ?? RULESET_FORMAT);
    },
    ruleset: () => foundry.utils.deepClone(ownRules()),
  },
  init() {
    NOTICES.newDefaults = NEW_DEFAULTS_NOTICE;
    registerRuleQuotes();
  },
  listen() {
    Hooks.once("setup", rewordForOwnRatings);
  },
  onNewRules() {
    rewordForOwnRatings();
    redrawRuleQuotes();
  },
};
