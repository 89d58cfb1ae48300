/** The journal buttons that post one card for several actors: an asked check, and a hazard. */
import { type Test, testOf } from "../../../rules/asks";
import { BARE_HANDS } from "../../../rules/state";
import { testName } from "../../../views/chat/ask-card";
import { parseAsk, parseHazard, type TypedAsk } from "../../../views/chat/ask-syntax";
import type { Unreadable } from "../../../views/chat/syntax";
import { phrase, type Wording } from "../../../views/phrase";
import { readsAsGM } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { namedItem } from "../../data/documents/named";
import { askFor, type Asking, asPosted, fallFrom, perilOf, whomToAsk } from "../asks/ask";

export interface GroupButton {
  icon: string;
  label: Wording;
  post(): Promise<unknown>;
}

function understood<Typed extends object>(typed: Typed | Unreadable): Typed {
  if ("fault" in typed) throw new Problem(typed.fault.key, typed.fault.data);
  return typed;
}

async function testFor(what: TypedAsk["what"]): Promise<Test> {
  if ("action" in what) return { ...testOf(what.action), rating: what.rating ?? null };
  return (await namedItem(what, "skill")).system.test;
}

function buttonOf(icon: string, asking: Asking): GroupButton {
  const { subject, test, threshold, secret } = readsAsGM() ? asking : asPosted(asking);
  const roll = subject || testName(test);
  const shows = threshold !== undefined && (secret === "none" || readsAsGM());
  const label = shows ? phrase("BLESSURES.Link.against", { roll, threshold }) : roll;
  return { icon, label, post: () => askFor(whomToAsk(), asking) };
}

export async function askButton(terms: string): Promise<GroupButton> {
  const { what, ...rest } = understood(parseAsk(terms, activeRules()));
  return buttonOf("fa-bullhorn", { ...rest, test: await testFor(what) });
}

async function hazardIn(terms: string): Promise<Asking> {
  const typed = understood(parseHazard(terms, activeRules()));
  if ("metres" in typed) return { ...fallFrom(typed.metres), secret: typed.secret };
  const { what, threshold, secret, harm: details } = typed;
  const { location, ...kind } = details;
  const base: Asking = "action" in what ? { test: await testFor(what) } : perilOf(await namedItem(what, "hazard"));
  const { harm = BARE_HANDS, wounds = true } = base.hazard ?? {};
  const hazard = { wounds, harm: { ...harm, ...kind, aim: location ?? harm.aim } };
  return { ...base, hazard, secret, threshold: threshold ?? base.threshold };
}

export const hazardButton = async (terms: string): Promise<GroupButton> =>
  buttonOf("fa-triangle-exclamation", await hazardIn(terms));
