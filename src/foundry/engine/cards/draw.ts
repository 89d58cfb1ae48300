/** Cards are drawn from their data on each client, so each viewer reads them in their own language. */
import { watchButtons } from "../../base/buttons";
import { stayAtEndOfChat } from "../../base/compat";
import { dataOf, isElement } from "../../base/dom";
import { messageOfKind } from "../../base/messages";
import { attemptOnce } from "../../base/problems";
import { templatePath } from "../../base/system";
import { keepFolds } from "./folds";
import { type Card, type CardButtons, isCard } from "./model";

interface Drawn {
  card: Card;
  html: string;
  /** The uuids of the actors whose changes it shows: none once it is settled. */
  follows: string[];
  /** It and its replies. */
  shows: Card[];
  /** Foundry draws a message before it puts it on the page. */
  shown: boolean;
}

const templates = new Map<string, Handlebars.TemplateDelegate>();
let loading: Promise<unknown> | null = null;
const drawn = new Map<HTMLElement, Drawn>();

/** The buttons that a feature puts on cards of any kind. */
export const SHARED_BUTTONS: CardButtons = {};

export async function loadCardTemplates(names: string[]): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const pathOf = (name: string): string => templatePath(`chat/${name}`);
  const keep = async (name: string) => templates.set(name, await getTemplate(pathOf(name)));
  await (loading = loadTemplates(names.map(pathOf)).then(() => Promise.all(names.map(keep))));
  loading = null;
}

/** A card as this viewer's chat draws it, whether or not it is on screen. */
export const markupOf = ({ system }: Card, context = system.context()): string =>
  templates.get(system.template)?.(context) ?? "";

function draw(element: HTMLElement, entry: Drawn): void {
  const { card } = entry;
  if (!card.system.isPresentable) return;
  const context = card.system.context();
  const html = markupOf(card, context);
  entry.follows = context.live ? card.system.concerns : [];
  entry.shows = [card, ...card.system.replies];
  if (html === entry.html) return;
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>("button, select, input, summary")];
  const focused = controls().findIndex((control) => control === element.ownerDocument.activeElement);
  element.innerHTML = entry.html = html;
  keepFolds(element, card, () => draw(element, entry));
  controls()[focused]?.focus();
}

/** Listens on the card itself: the chat log's own actions do not reach a popped-out message. */
function listen(element: HTMLElement, entry: Drawn): void {
  function press(event: Event, selector: string): Promise<void> | undefined {
    const control = isElement(event.target) && event.target.closest<HTMLElement>(selector);
    if (!control) return undefined;
    // A card that is drawn inside this one has its own controls, which do nothing once it has been deleted.
    const inner = dataOf(control, "reply");
    const card = inner ? messageOfKind(isCard, inner) : entry.card;
    const { dataset: data } = control;
    const act = card && (card.system.buttons[data.do ?? ""] ?? SHARED_BUTTONS[data.do ?? ""]);
    const key = [card?.id, data.do, data.actor, data.item, data.field].join();
    return act && attemptOnce(control, key, async (override) => act({ card, data, event, control, override }));
  }
  watchButtons(element);
  // A card that waits is kept in sight by its styles. Once answered, it stays for as long as the pointer does.
  element.addEventListener("pointerdown", () => element.querySelector("[data-waits]") && element.classList.add("held"));
  element.addEventListener("pointerleave", () => element.classList.remove("held"));
  element.addEventListener("click", (event) => void press(event, "button[data-do]"));
  element.addEventListener("change", (event) => {
    // Redrawn whatever happens, so that a refused choice does not stay on show.
    void press(event, "[data-do]")?.then(() => draw(element, Object.assign(entry, { html: "" })));
  });
}

const placesOf = ({ id }: Card): NodeListOf<HTMLElement> =>
  document.querySelectorAll(`.chat-message[data-message-id="${id}"]`);

export function drawCard(card: Card, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  const { display, isPresentable } = card.system;
  html.style.display = display === "nothing" ? "none" : "";
  if (display !== "card" || !content || !isPresentable) return;
  // The stored name may be blank for a hidden token, and is in one language for a crowd.
  const { sender } = card.system;
  if (sender && sender !== card.alias) html.querySelector(".message-sender")?.replaceChildren(sender);
  const element = Object.assign(html.ownerDocument.createElement("div"), { className: "blessures card" });
  const entry: Drawn = { card, html: "", follows: [], shows: [card], shown: false };
  content.replaceChildren(element);
  drawn.set(element, entry);
  listen(element, entry);
  if (placesOf(card).length > 0) stayAtEndOfChat();
  // At once if possible: the log scrolls to the bottom before a late card would have its height.
  if (loading) void loading.then(() => draw(element, entry));
  else draw(element, entry);
  setTimeout(() => (entry.shown = true), 10_000);
}

/** For a card that was hidden and may no longer be. */
export function drawAfresh(card: Card): void {
  for (const html of placesOf(card)) drawCard(card, html);
}

type CardTest = (card: Card) => boolean;
let stale: { ids: Set<string>; tests: CardTest[] } | undefined;

function redrawStale(): void {
  const { ids = new Set<string>(), tests = [] } = stale ?? {};
  stale = undefined;
  const isStale: CardTest = (card) => ids.has(card.id ?? "") || tests.some((test) => test(card));
  let hasChanged = false;
  for (const [element, entry] of drawn) {
    const { follows, shows, shown, html } = entry;
    if (shown && !element.isConnected) drawn.delete(element);
    else if (follows.some((uuid) => ids.has(uuid)) || shows.some(isStale)) draw(element, entry);
    hasChanged ||= entry.html !== html;
  }
  if (hasChanged) stayAtEndOfChat();
}

/** Play may have moved on from what they wait for. */
export function redrawWaitingCards(): void {
  const waiting = [...drawn.values()].filter(({ html }) => html.includes("data-waits"));
  if (waiting.length > 0) redrawCards(waiting.flatMap(({ card }) => card.id ?? []));
}

/** Redraws the cards with these ids and the live cards of the actors with these uuids, or else those that pass a test. */
export function redrawCards(which: string[] | CardTest = () => true): void {
  if (!stale) setTimeout(redrawStale);
  stale ??= { ids: new Set(), tests: [] };
  if (Array.isArray(which)) for (const id of which) stale.ids.add(id);
  else stale.tests.push(which);
}
