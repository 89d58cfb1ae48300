/** A card in a few plain sentences. */
import { isPrice } from "../../rules/changes";
import type { Action } from "../../rules/ids";
import { KNOWS_NOTHING, veilEvents, veilOrders } from "../../rules/reading";
import type { Exchange } from "../../rules/rolls";
import { type Calendar, isAway, isNotable, isTurned, type Order, type OrderOf } from "../../rules/state";
import { eventPhrase } from "../events";
import { pointsPhrase, raisePhrase } from "../growth";
import { duration, woundName } from "../naming";
import { inForm, type Phrase, phrase, signed, type Wording } from "../phrase";
import type { ActionFacts } from "./action-card";
import { countedNames } from "./crowd";
import type { ReportFacts } from "./report-card";

/** These actions only say which wounds hinder a roll, so a skill's name tells more. */
const GENERAL_ACTIONS: (Action | null | undefined)[] = ["physical", "mental", "perception", "handle", "move"];

export const isTitledBySubject = ({ action, manoeuvre, subject }: Partial<ActionFacts>): boolean =>
  Boolean(subject) && !manoeuvre && GENERAL_ACTIONS.includes(action);

export function cardTitle(card: Pick<ActionFacts, "orders"> & Partial<ActionFacts>): Wording {
  const { action, manoeuvre, orders, subject = "" } = card;
  if (isTitledBySubject(card)) return subject;
  if (manoeuvre) return phrase(`BLESSURES.Manoeuvre.${manoeuvre}`);
  const first = orders[0]?.order;
  if (first?.type === "regimen" && isAway(first)) return phrase("BLESSURES.Party.absence");
  const type = first?.type === "ailment" && first.ailment.secret ? "wound" : first?.type;
  return phrase(action ? `BLESSURES.Action.${action}` : `BLESSURES.Order.${type ?? "wound"}`);
}

function regimenPhrase({ regimen: { mode, comfort }, carerName }: OrderOf<"regimen">): Phrase {
  const choice = phrase(`BLESSURES.Care.mode.${mode}`);
  const tended = carerName ? phrase("BLESSURES.Care.chosenWith", { choice, name: carerName }) : choice;
  return comfort || mode === "active" || mode === "away"
    ? tended
    : phrase("BLESSURES.Care.chosenRough", { choice: tended });
}

/** What an order does, without the receipt that would say how it went. */
export function orderPhrase(order: Order, body?: string): Phrase {
  if (order.type === "wound") return isTurned(order) ? phrase("BLESSURES.Armour.turned") : woundName(order, body);
  if (order.type === "ailment") return woundName({ ...order.ailment, name: order.name });
  if (order.type === "effect")
    return phrase("BLESSURES.Effects.gives", { names: order.effects.map(({ name }) => name) });
  if (order.type === "condition")
    return phrase(`BLESSURES.Condition.${order.active ? "conditionGained" : "conditionLost"}.${order.id}`);
  if (order.type === "manoeuvre") return phrase(`BLESSURES.Manoeuvre.${order.id}`);
  if (order.type === "award") return pointsPhrase(order.points);
  if (order.type === "raise") return raisePhrase(order);
  if (order.type === "fate") return phrase(`BLESSURES.Fate.${order.fate}`);
  if (order.type === "hitPoints") return phrase("BLESSURES.NpcNews.change", { change: signed(order.change) });
  if (order.type === "npcState") return phrase(`BLESSURES.NpcNews.state.${order.state}`);
  if (order.type === "regimen") return regimenPhrase(order);
  return phrase(`BLESSURES.Order.${order.type}`);
}

export const sentence = (about: Wording, text: Wording): Phrase =>
  phrase("BLESSURES.Summary.sentence", { about, text });
export const undoneNote = (undone?: boolean): Phrase[] => (undone ? [phrase("BLESSURES.Summary.undone")] : []);

type Summarised = Pick<ActionFacts, "source" | "people" | "orders"> & Partial<ActionFacts & Exchange>;

export function actionSummary(card: Summarised, bodyOf: (uuid: string) => string): Phrase[] {
  const { source, subject, verdicts = [], challenges = [] } = card;
  // These sentences reach everyone and stay, so they never name a secret.
  const orders = veilOrders(card.orders, () => null);

  const memberAt = (uuid: string) => card.people.find((member) => member.uuid === uuid);
  const nameOf = (uuid: string): string => memberAt(uuid)?.name ?? "";
  const title =
    subject && !isTitledBySubject(card)
      ? phrase("BLESSURES.Summary.with", { title: cardTitle(card), subject })
      : cardTitle(card);
  // The title of a card that does one thing to its own actor would only repeat that thing.
  const titled = card.action || subject || orders.some(({ actor }) => actor !== source);
  const crowd = countedNames((card.gangs ?? []).flatMap(({ attackers }) => attackers.map(nameOf)));
  const who = crowd.length > 0 ? phrase("BLESSURES.Crowd.names", { names: crowd }) : nameOf(source);
  return [
    ...(titled ? [source ? sentence(who, title) : phrase("BLESSURES.Summary.title", { title })] : []),
    ...(card.words ? [phrase("BLESSURES.Text.words", { words: card.words })] : []),
    ...verdicts.map(({ success, margin, total, goal }) =>
      phrase(success ? "BLESSURES.Summary.success" : "BLESSURES.Summary.failure", { margin, total, goal }),
    ),
    ...challenges.map(({ target, threshold }) =>
      phrase("BLESSURES.Summary.defends", { name: nameOf(target), threshold }),
    ),
    ...orders
      .filter(({ order }) => !isPrice(order))
      .map(({ actor, order }) => {
        const [name, text] = [nameOf(actor), inForm(memberAt(actor)?.gender, orderPhrase(order, bodyOf(actor)))];
        // A condition is told as a sentence already.
        return order.type === "condition" ? phrase("BLESSURES.Summary.news", { name, text }) : sentence(name, text);
      }),
    ...undoneNote(card.undone),
  ];
}

/** What only the GM may read is left out, since a message's content reaches everyone. */
export function reportSummary(
  report: Pick<ReportFacts, "kind" | "from" | "to" | "entries" | "undone">,
  calendar: Calendar,
  bodyOf: (uuid: string) => string,
): Phrase[] {
  const { kind, from, to, entries } = report;
  const title = phrase(`BLESSURES.ReportKind.${kind}`);
  const news = entries
    .filter(({ secret }) => !secret || entries.every((entry) => entry.secret))
    .flatMap(({ actor, name, gender, happenings }) =>
      veilEvents(happenings, KNOWS_NOTHING)
        .filter(({ type }) => isNotable({ type }))
        .map((event) =>
          phrase("BLESSURES.Summary.news", { name, text: inForm(gender, eventPhrase(event, name, bodyOf(actor))) }),
        ),
    );
  const heading =
    to > from ? sentence(title, duration(to - from, calendar)) : phrase("BLESSURES.Summary.title", { title });
  return [heading, ...news, ...undoneNote(report.undone)];
}
