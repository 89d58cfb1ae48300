/** Buttons in journal text: `[[/check parry +2 vs 14]]`, `[[/wound grave leftLeg]]`, `[[/expose uuid]]{label}`. */
import type { NamedAilment } from "../../rules";
import { parseLink, type Link } from "../../views/chat/link-syntax";
import { woundName } from "../../views/naming";
import { phrase, signed, type Wording } from "../../views/phrase";
import { expose } from "../actions/expose";
import { inflict } from "../actions/inflict";
import { watchButtons } from "../apps/shared/buttons";
import { clickToRoll } from "../apps/shared/click-to-roll";
import { fetchItem } from "../documents/item";
import { say, t } from "../i18n";
import { attempt, attemptOnce, Problem } from "../problems";
import { actingPersons } from "../world";

const ICONS: Record<Link["type"], string> = {
  check: "fa-dice-d20",
  wound: "fa-droplet",
  expose: "fa-skull-crossbones",
};

async function ailmentAt(uuid: string): Promise<NamedAilment | null> {
  const found = await fetchItem(uuid);
  return found?.system.exposure ?? null;
}

async function labelOf(link: Link): Promise<Wording | undefined> {
  if (link.type === "wound") return woundName(link);
  if (link.type === "expose") return (await ailmentAt(link.uuid))?.name;
  const { action, rating, bonus, threshold } = link;
  const name = t(rating ? `BLESSURES.Rating.${rating}` : `BLESSURES.Action.${action}`);
  const roll = bonus ? `${name} ${signed(bonus)}` : name;
  return threshold === undefined ? roll : phrase("BLESSURES.Link.against", { roll, threshold });
}

async function follow(link: Link, event: MouseEvent): Promise<void> {
  const actors = actingPersons();
  if (actors.length === 0) throw new Problem("BLESSURES.Problem.noSpeaker");
  const ailment = link.type === "expose" ? await ailmentAt(link.uuid) : null;
  if (link.type === "expose" && !ailment) throw new Problem("BLESSURES.Problem.notAnAilment");
  for (const actor of actors) {
    if (link.type === "check") await clickToRoll(actor, link, event);
    else if (link.type === "wound") await attempt(() => inflict(actor, link));
    else if (ailment) await attempt(() => expose(actor, ailment));
  }
}

async function enrich([whole, type = "", terms = "", ownLabel]: RegExpMatchArray): Promise<HTMLElement> {
  const link = parseLink(type.toLowerCase(), terms);
  const label = link && (await labelOf(link));
  const element = document.createElement(label ? "a" : "span");
  if (!link || !label) {
    element.textContent = `${whole} (${t("BLESSURES.Link.broken")})`;
    return element;
  }
  // Not a <button>, which a read-only sheet would disable.
  Object.assign(element, { className: "blessures-link", role: "button", tabIndex: 0 });
  Object.assign(element.dataset, { kind: link.type, terms });
  const icon = Object.assign(document.createElement("i"), {
    className: `fa-solid ${ICONS[link.type]}`,
    ariaHidden: "true",
  });
  element.append(icon, ownLabel ?? say(label));
  return element;
}

function activate(wrapper: HTMLElement): void {
  const button = wrapper.querySelector<HTMLElement>(".blessures-link");
  const { kind: type = "", terms = "" } = button?.dataset ?? {};
  const link = parseLink(type, terms);
  if (!button || !link) return;
  watchButtons(wrapper);
  // A property, not a listener: Foundry calls this again each time that the element is put on a page.
  button.onclick = (event) => void attemptOnce(button, `${type} ${terms}`, () => follow(link, event));
}

export function registerEnricher(): void {
  const config = {
    id: "blessures",
    pattern: /\[\[\/(check|wound|expose)\s([^\]]{1,200})\]\](?:\{([^}]{1,200})\})?/gi,
    enricher: enrich,
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(config);
}
