import { formatOf } from "../../../rules/file";
import { RULESET_FORMAT } from "../../../rules/ruleset";
import { activeRules } from "../../base/settings";
import type { Feature } from "../../engine/feature";
import { NOTICES } from "../notices";
import { NEW_DEFAULTS_NOTICE, offerNewDefaults } from "./change";
import { redrawRuleQuotes, registerRuleQuotes } from "./quotes";
import { useRuleset } from "./use-ruleset";

/** The world's rules: changing them, and quoting them in a journal. */
export const rulesets: Feature = {
  templates: ["notices/newDefaults"],
  api: {
    async useRuleset(choice) {
      await useRuleset(choice);
      await offerNewDefaults(formatOf(choice) ?? RULESET_FORMAT);
    },
    ruleset: () => foundry.utils.deepClone(activeRules()),
  },
  init() {
    NOTICES.newDefaults = NEW_DEFAULTS_NOTICE;
    registerRuleQuotes();
  },
  onNewRules: redrawRuleQuotes,
};
