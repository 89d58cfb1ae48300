/** Two cards put a question to several actors: an asked check, and an area spell. This reads either. */
import { derivedId, testOf, type Hazard, type Test } from "../../rules";
import type { Secrecy } from "../../views/chat/ask-card";
import { isAuthorised } from "../cards/authority";
import { isHarmlessOrphan } from "../cards/orphans";
import { mayRead } from "../cards/unseen";
import { isAction, isAsk, type ActionMessage, type AskMessage } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import { personAt } from "../world";

export interface Asked {
  uuid: string;
  /** Blank for a hidden token. */
  name: string;
  test: Test;
  threshold: number;
  skipped: boolean;
}

export interface Question {
  message: AskMessage | ActionMessage;
  asked: Asked[];
  hazard: Hazard | null;
  /** The uuid of whoever the others are measured against, or blank. */
  rival: string;
  secret: Secrecy;
  /** Why it takes no answer, if so. */
  closed: "undone" | "forbidden" | "newer" | null;
}

export const skipKey = (uuid: string): string => derivedId(uuid);

/** A player can only put their own actors in danger. */
function mayAsk({ author, system }: AskMessage): boolean {
  if (!author || author.isGM) return true;
  return system.cast.every(({ uuid }) => personAt(uuid)?.testUserPermission(author, "OWNER") ?? true);
}

function closureOf({ system }: Question["message"], allowed: boolean): Question["closed"] {
  if (isNewer(system)) return "newer";
  return system.undone ? "undone" : allowed ? null : "forbidden";
}

export function askedCheck(message: AskMessage): Question {
  const { cast, test, threshold, rival, skipped, hazard, secret } = message.system.toObject();
  const asked = cast.map((member) => ({
    ...member,
    threshold,
    test: member.uuid === rival?.uuid ? rival.test : test,
    skipped: skipped[skipKey(member.uuid)] ?? false,
  }));
  return { message, asked, hazard, secret, rival: rival?.uuid ?? "", closed: closureOf(message, mayAsk(message)) };
}

function areaSpell(message: ActionMessage): Question {
  const { cast, challenges, threat } = message.system.toObject();
  const asked = challenges.map(({ target: uuid, threshold }) => ({
    uuid,
    threshold,
    name: cast.find((member) => member.uuid === uuid)?.name ?? "",
    test: testOf("dodge"),
    skipped: false,
  }));
  const closed = closureOf(message, isAuthorised(message) || isHarmlessOrphan(message));
  return { message, asked, hazard: threat && { harm: threat, wounds: true }, secret: "none", rival: "", closed };
}

export const isAreaSpell = (message: ChatMessage.Implementation): boolean =>
  isAction(message) && Boolean(message.system.threat?.area) && message.system.challenges.length > 0;

export function questionOf(message: ChatMessage.Implementation | undefined): Question | null {
  if (!message) return null;
  if (isAsk(message)) return askedCheck(message);
  return isAction(message) && isAreaSpell(message) ? areaSpell(message) : null;
}

export const mayReadQuestion = ({ message }: Question): boolean =>
  isAction(message) ? mayRead(message) : message.isContentVisible;

/** Chat knows no more than the map: a hidden token's row is its owners' alone. */
export const isKnown = ({ uuid, name }: Pick<Asked, "uuid" | "name">): boolean =>
  name !== "" || game.user.isGM || Boolean(personAt(uuid)?.isOwner);
