/** Two cards put a question to several actors: an asked check, and an area spell. This reads either. */
import { type AnswerPlan, type Hazard, planAnswers, type Test, testOf, type Way } from "../../../rules/asks";
import { derivedId } from "../../../rules/derived-id";
import type { Secrecy } from "../../../views/chat/ask-card";
import { isNewer } from "../../base/guards";
import { type Person, personAt, readsAsGM, readsAsOwner } from "../../base/people";
import { activeRules } from "../../base/settings";
import { fighterOf } from "../../data/documents/fighter";
import { skillCalled } from "../../data/documents/named";
import { type ActionMessage, isAction } from "../orders/message";

export type AskMessage = ChatMessage.OfType<"ask">;

export const isAsk = (message: ChatMessage.Implementation): message is AskMessage => message.type === "ask";

export interface Addressee {
  uuid: string;
  /** Blank for a hidden token. */
  name: string;
  test: Test;
  threshold: number;
  skipped: boolean;
}

export interface Question {
  message: AskMessage | ActionMessage;
  addressees: Addressee[];
  hazard: Hazard | null;
  /** The uuid of whoever the others are measured against, or blank. */
  rival: string;
  secret: Secrecy;
  /** Why it takes no answer, if so. */
  closed: "undone" | "forbidden" | "newer" | null;
}

export const skipKey = (uuid: string): string => derivedId(uuid);

function closureOf({ system }: Question["message"]): Question["closed"] {
  if (isNewer(system)) return "newer";
  return system.undone ? "undone" : system.isAuthorised || system.isHarmlessOrphan ? null : "forbidden";
}

export function askedCheck(message: AskMessage): Question {
  const { people, test, threshold, rival, skipped, hazard, secret } = message.system.toObject();
  const addressees = people.map((member) => ({
    ...member,
    threshold,
    test: member.uuid === rival?.uuid ? rival.test : test,
    skipped: skipped[skipKey(member.uuid)] ?? false,
  }));
  return { message, addressees, hazard, secret, rival: rival?.uuid ?? "", closed: closureOf(message) };
}

function areaSpell(message: ActionMessage): Question {
  const { people, challenges, threat } = message.system.toObject();
  const addressees = challenges.map(({ target: uuid, threshold }) => ({
    uuid,
    threshold,
    name: people.find((member) => member.uuid === uuid)?.name ?? "",
    test: testOf("dodge"),
    skipped: false,
  }));
  const closed = closureOf(message);
  return { message, addressees, hazard: threat && { harm: threat, wounds: true }, secret: "none", rival: "", closed };
}

export function questionOf(message: ChatMessage.Implementation | undefined): Question | null {
  if (!message) return null;
  if (isAsk(message)) return askedCheck(message);
  return isAction(message) && message.system.threat?.area && message.system.challenges.length > 0
    ? areaSpell(message)
    : null;
}

/** Chat knows no more than the map: a hidden token's row is its owners' alone. */
export const isKnown = ({ uuid, name }: Pick<Addressee, "uuid" | "name">): boolean =>
  name !== "" || readsAsGM() || readsAsOwner(personAt(uuid));

export function waysOf(actor: Person, { test: { actions, rating, skill } }: Addressee): Way[] {
  const own = skill ? skillCalled(actor, skill)?.system : undefined;
  if (own) return [{ action: own.action, item: own.asset }];
  return actions.map((action) => ({ action, rating: rating ?? undefined }));
}

/** The best comes first. */
export const plansFor = (
  actor: Person,
  { hazard }: Question,
  addressee: Addressee,
  ways = waysOf(actor, addressee),
): AnswerPlan[] => planAnswers(fighterOf(actor), ways, { threshold: addressee.threshold, hazard }, activeRules());
