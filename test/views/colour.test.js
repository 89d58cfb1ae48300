import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAMAGE_TYPES, SEVERITIES } from "../../src/rules/ids";
import { BARE_HANDS, blowOf } from "../../src/rules/state/blow";
import { blowView } from "../../src/views/chat/blow";

test.each([
  ["en", /blood|bleed|bone|lung|skin|flesh|bruise|blister/],
  ["fr", /sang|saign|\bos\b|poumon|peau|chair|bleu|bosse|cloque/],
])("in %s, a blow to a formless body tells of no flesh", (lang, flesh) => {
  const texts = JSON.parse(readFileSync(`lang/${lang}/colour.json`, "utf8"));
  for (const damageType of DAMAGE_TYPES)
    for (const severity of SEVERITIES) {
      const blow = blowOf({ ...BARE_HANDS, damageType }, { severity, location: "general" });
      const { key } = blowView(blow, 0, false, [], "formless").colour;
      expect(key.split(".").reduce((group, name) => group[name], texts)).not.toMatch(flesh);
    }
});
