/** Buttons in journal text: `[[/check parry +2 vs 14]]`, `[[/wound grave left leg]]`, `[[/expose Marsh fever]]{label}`. */

import { type Test, testOf } from "../../../rules/asks";
import { BARE_HANDS } from "../../../rules/state";
import { testName } from "../../../views/chat/ask-card";
import { parseAsk, parseHazard, type TypedAsk } from "../../../views/chat/ask-syntax";
import { type Link, LINK_PATTERN, parseLink, withBareUuids } from "../../../views/chat/link-syntax";
import type { Unreadable } from "../../../views/chat/syntax";
import { woundName } from "../../../views/naming";
import { phrase, signed, type Wording } from "../../../views/phrase";
import { watchButtons } from "../../base/buttons";
import { say } from "../../base/i18n";
import { actingPersons, type Person, readsAsGM } from "../../base/people";
import { attempt, attemptOnce, Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { namedItem } from "../../data/documents/named";
import { askFor, type Asking, asPosted, fallFrom, perilOf, whomToAsk } from "../asks/ask";
import { expose } from "../fight/roll";
import { clickToRoll } from "../fight/whom";
import { inflict } from "../wounds/inflict";
import { playLine } from "./command";
import { namedRoll } from "./rolls";

interface Button {
  icon: string;
  label: Wording;
  act(actor: Person, event: MouseEvent): Promise<unknown>;
}

/** It posts one card for several actors, as an asked check and a hazard do. */
interface GroupButton {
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

async function checkIn(terms: string): Promise<Asking> {
  const { what, ...rest } = understood(parseAsk(terms, activeRules()));
  return { ...rest, test: await testFor(what) };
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

async function checkButton({ what, bonus, threshold }: Link & { type: "check" }): Promise<Button> {
  const named = await namedRoll(what);
  const roll = bonus ? `${named.name} ${signed(bonus)}` : named.name;
  return {
    icon: "fa-dice-d20",
    label: threshold === undefined ? roll : phrase("BLESSURES.Link.against", { roll, threshold }),
    act: (actor, event) => clickToRoll(actor, { ...named.requestFor(actor), bonus, threshold }, event),
  };
}

async function woundButton({ what }: Link & { type: "wound" }): Promise<Button> {
  const { label, wound } =
    "item" in what
      ? await namedItem(what, "wound").then(({ name, system }) => ({ label: name, wound: system.infliction }))
      : { label: woundName(what), wound: what };
  const shown = "secret" in wound && wound.secret && !readsAsGM() ? woundName({ severity: wound.severity }) : label;
  return { icon: "fa-droplet", label: shown, act: (actor) => attempt(() => inflict(actor, wound)) };
}

async function exposeButton({ what }: Link & { type: "expose" }): Promise<Button> {
  const { name, system } = await namedItem(what, "ailment");
  const label = system.secret && !readsAsGM() ? phrase("BLESSURES.Action.resist") : name;
  return { icon: "fa-skull-crossbones", label, act: (actor) => attempt(() => expose(actor, system.exposure)) };
}

/** Throws a `Problem` that names what it did not understand. */
async function buttonFor(command: string, terms: string): Promise<Button | GroupButton> {
  const link = understood(parseLink(command, terms, activeRules()));
  if (link.type === "check") return checkButton(link);
  // Whom and what a line names depends on who clicks, so it is only read then.
  if (link.type === "act") return { icon: "fa-keyboard", label: link.text, post: () => playLine(link.text) };
  if (link.type === "ask") return buttonOf("fa-bullhorn", await checkIn(link.text));
  if ("text" in link) return buttonOf("fa-triangle-exclamation", await hazardIn(link.text));
  return link.type === "wound" ? woundButton(link) : exposeButton(link);
}

async function enrich([whole, command = "", terms = "", ownLabel]: RegExpMatchArray): Promise<HTMLElement> {
  try {
    const { icon, label } = await buttonFor(command, terms);
    // Not a <button>, which a read-only sheet would disable.
    const link = Object.assign(document.createElement("a"), {
      className: "blessures-link",
      role: "button",
      tabIndex: 0,
    });
    Object.assign(link.dataset, { command, terms });
    link.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" }));
    link.append(ownLabel ?? say(label));
    return link;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const textContent = `${whole} (${error.message})`;
    return Object.assign(document.createElement("span"), { className: "blessures-link-broken", textContent });
  }
}

/** The text is read again at each click, since the item that it names may have changed. */
async function follow({ command = "", terms = "" }: DOMStringMap, event: MouseEvent): Promise<unknown> {
  const button = await buttonFor(command, terms);
  if ("post" in button) return button.post();
  const actors = actingPersons();
  if (actors.length === 0) throw new Problem(game.user.isGM ? "BLESSURES.Link.noToken" : "BLESSURES.Problem.noSpeaker");
  for (const actor of actors) await button.act(actor, event);
}

function activate(wrapper: HTMLElement): void {
  const link = wrapper.querySelector<HTMLElement>(".blessures-link");
  if (!link) return;
  const { dataset } = link;
  watchButtons(wrapper);
  // A property, not a listener: Foundry calls this again each time that the element is put on a page.
  link.onclick = (event) => void attemptOnce(link, `${dataset.command} ${dataset.terms}`, () => follow(dataset, event));
}

const { TextEditor } = foundry.applications.ux;

/** Foundry turns `@UUID[…]` into a link before any enricher runs, which would cut a button that holds one in two. */
class BlessuresTextEditor extends TextEditor {
  static override enrichHTML(...[content, options]: Parameters<typeof TextEditor.enrichHTML>): Promise<string> {
    return super.enrichHTML(typeof content === "string" ? withBareUuids(content) : content, options);
  }
}

export function registerEnricher(): void {
  const config = { id: "blessures", pattern: LINK_PATTERN, enricher: enrich, onRender: activate };
  CONFIG.TextEditor.enrichers.push(config);
  CONFIG.ux.TextEditor = BlessuresTextEditor;
}
