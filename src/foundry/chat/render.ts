/** Cards are drawn from their data on each client, so each viewer reads them in their own language. */
import { tally } from "../../views/chat/crowd";
import { say } from "../i18n";
import { isAction, isAsk, isGift, isNotice, isReport, type ActionMessage } from "../documents/message";
import { templatePath } from "../system";
import { isAreaSpell, questionOf } from "../asks/question";
import { isFolded, questionIdOf } from "../asks/replies";
import { mayReadReply } from "../asks/standing";
import { isPresentable } from "../cards/authority";
import { mayRead, nameForViewer } from "../cards/unseen";
import { askContext, rowsContext } from "./ask-context";
import { actionContext, reportContext, type CardContext } from "./context";
import { hiddenRequestContext, isHiddenRequest } from "./defences";
import { keepFolds } from "./folds";
import { giftContext } from "./gift";
import { listen } from "./listen";
import { noticeContext } from "./notice";

const templates = new Map<string, Handlebars.TemplateDelegate>();
let loading: Promise<unknown> = Promise.resolve();

interface Drawn {
  message: ChatMessage.Implementation;
  html: string;
  live: boolean;
  /** Foundry draws a message before it puts it on the page. */
  shown: boolean;
}

const drawn = new Map<HTMLElement, Drawn>();

export function loadCardTemplates(): void {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  loading = loadTemplates(
    ["news", "blow", "footer", "defences", "loot", "action", "ask-rows", "patient", "row"].map((name) =>
      templatePath(`chat/${name}`),
    ),
  ).then(() =>
    Promise.all(
      ["action", "report", "notice", "request", "gift", "ask", "area"].map(async (type) =>
        templates.set(type, await getTemplate(templatePath(`chat/${type}`))),
      ),
    ),
  );
}

const isReadable = (message: ChatMessage.Implementation): boolean =>
  isAction(message) ? mayRead(message) : message.isContentVisible;

function contextOf(message: ChatMessage.Implementation): CardContext {
  if (isGift(message)) return giftContext(message);
  if (isAsk(message)) return askContext(message);
  const area = isAction(message) && mayRead(message) && questionOf(message);
  if (area) return Object.assign(actionContext(message), { live: true, area: rowsContext(area) });
  if (isAction(message)) return mayRead(message) ? actionContext(message) : hiddenRequestContext(message);
  return isReport(message) ? reportContext(message) : isNotice(message) ? noticeContext(message) : { live: false };
}

const templateOf = (message: ChatMessage.Implementation) =>
  templates.get(isReadable(message) ? (isAreaSpell(message) ? "area" : message.type) : "request");

function draw(card: HTMLElement, entry: Drawn): void {
  if (!isPresentable(entry.message)) return;
  const context = contextOf(entry.message);
  const html = templateOf(entry.message)?.(context) ?? "";
  entry.live = context.live;
  if (html === entry.html) return;
  const controls = (): HTMLElement[] => [...card.querySelectorAll<HTMLElement>("button, select, input, summary")];
  const focused = controls().findIndex((control) => control === card.ownerDocument.activeElement);
  card.innerHTML = entry.html = html;
  keepFolds(card, entry.message, () => draw(card, entry));
  controls()[focused]?.focus();
}

/** Who acts on a card, in this viewer's language and as far as they may know. */
function senderOf({ system: { cast, source, gangs } }: ActionMessage): string {
  const uuids = gangs.length > 0 ? gangs.flatMap(({ attackers }) => attackers) : [source];
  return say(tally(uuids.map((uuid) => cast.find((one) => one.uuid === uuid)?.name || nameForViewer(uuid))));
}

/** A card is stored without a hidden token's name, which its owner should still read, and with a crowd's in one language. */
function nameSender(message: ActionMessage, html: HTMLElement): void {
  const { cast, source, gangs } = message.system;
  const isNamedHere = gangs.length > 0 ? mayRead(message) : cast.some(({ uuid, name }) => uuid === source && !name);
  if (isNamedHere) html.querySelector(".message-sender")?.replaceChildren(senderOf(message));
}

/** Even Foundry's placeholder would tell that a hidden token is about, as would an answer that has no row. */
const mayBetray = (message: ActionMessage): boolean =>
  message.system.unseen.length > 0 ||
  message.system.veiled ||
  questionOf(game.messages.get(questionIdOf(message))) !== null;

export function onRenderMessage(message: ChatMessage.Implementation, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  if (isFolded(message)) return void (html.style.display = "none");
  // Someone who may not see a hidden roll keeps Foundry's placeholder, unless they must defend against it.
  if (!isReadable(message) && !isHiddenRequest(message)) {
    if (isAction(message) && mayBetray(message)) html.style.display = "none";
    return;
  }
  if (!content || !(isAction(message) || isReport(message) || isNotice(message) || isAsk(message) || isGift(message)))
    return;
  if (!isPresentable(message)) return;
  if (isAction(message)) nameSender(message, html);
  const card = html.ownerDocument.createElement("div");
  card.className = "blessures card";
  const entry: Drawn = { message, html: "", live: true, shown: false };
  content.replaceChildren(card);
  drawn.set(card, entry);
  listen(card, message, () => {
    entry.html = "";
    draw(card, entry);
  });
  // At once if possible: the log scrolls to the bottom before a late card would have its height.
  if (templateOf(message)) draw(card, entry);
  else void loading.then(() => draw(card, entry));
  setTimeout(() => (entry.shown = true), 10_000);
}

/** An answer is drawn inside its question, which may keep it even from whoever made it. */
function isWithheld(message: ChatMessage.Implementation): boolean {
  const question = isFolded(message) && questionOf(game.messages.get(questionIdOf(message)));
  return Boolean(question && isAction(message) && !mayReadReply(question, message));
}

/** Whether this viewer is shown one of our cards for this message, and not Foundry's placeholder or nothing at all. */
export const showsCard = (message: ChatMessage.Implementation): boolean =>
  message.visible &&
  !isWithheld(message) &&
  templates.has(message.type) &&
  isPresentable(message) &&
  (isReadable(message) || isHiddenRequest(message));

function speakerOf(message: ChatMessage.Implementation): string {
  if (!isReadable(message)) return "";
  if (!isAction(message)) return message.speaker.actor ? message.alias : "";
  return message.system.source ? senderOf(message) : "";
}

/** A card as this viewer's chat draws it, whether or not it is on screen. */
export function shownCard(message: ChatMessage.Implementation): { html: string; speaker: string } | null {
  const html = showsCard(message) && templateOf(message)?.(contextOf(message));
  return html ? { html, speaker: speakerOf(message) } : null;
}

let stale: Set<string> | "all" | undefined;

function redrawStale(): void {
  const changed = stale;
  stale = undefined;
  for (const [card, entry] of drawn) {
    const { message } = entry;
    const concerns = (ids: Set<string>): boolean =>
      ids.has(message.id ?? "") || (entry.live && peopleOn(message).some((uuid) => ids.has(uuid)));
    if (entry.shown && !card.isConnected) drawn.delete(card);
    else if (changed === "all" || (changed && concerns(changed))) draw(card, entry);
  }
}

function peopleOn(message: ChatMessage.Implementation): string[] {
  if (isNotice(message)) return [message.system.actor];
  if (isAction(message) || isAsk(message)) return message.system.cast.map(({ uuid }) => uuid);
  return isReport(message) ? message.system.entries.map(({ actor }) => actor) : [];
}

/** Redraws the cards with these ids, and the live cards of the actors with these uuids. With neither, every card. */
export function redrawCards(ids?: string[]): void {
  if (!stale) setTimeout(redrawStale);
  if (!ids || stale === "all") return void (stale = "all");
  stale ??= new Set();
  for (const id of ids) stale.add(id);
}
