/** Who gets a card, and how it is posted. */
import { GENDERS, type Wording } from "../../../views/phrase";
import { withRollVisibility } from "../../base/compat";
import { t } from "../../base/i18n";
import { paragraph } from "../../base/messages";
import { tokenOf } from "../../base/on-the-map";
import { owns, type Person, personAt, readsAsOwner } from "../../base/people";
import { Problem } from "../../base/problems";
import { optional, text } from "../../data/fields";

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export const EVERYONE: Audience = { whisper: [], blind: false };

/** As the user's visibility selector says. */
export function audienceOfRolls(): Audience {
  const { whisper, blind } = withRollVisibility({});
  return { whisper: Array.isArray(whisper) ? whisper.map(String) : [], blind: Boolean(blind) };
}

export const audienceOf = ({ whisper, blind }: ChatMessage.Implementation): Audience => ({
  whisper: whisper.flatMap((id) => id ?? []),
  blind,
});

/** Everyone on a card, with the names that they had. A hidden token's is blank if a reader does not know of it. */
export const peopleField = () =>
  new foundry.data.fields.ArrayField(
    new foundry.data.fields.SchemaField({ uuid: text(), name: text(), gender: optional(GENDERS) }),
  );

export const namesFor = (people: Person[], nameless: Person[]) =>
  people.map((actor) => ({
    uuid: actor.uuid,
    ...(nameless.includes(actor) ? { name: "" } : { name: actor.displayName, gender: actor.displayGender }),
  }));

/** For someone whom a card leaves nameless. */
export function nameForViewer(uuid: string): string {
  const actor = personAt(uuid);
  return actor && readsAsOwner(actor) ? actor.displayName : t("BLESSURES.Card.unseen");
}

export const namedForViewer = <One extends { uuid: string; name: string }>(people: One[]): One[] =>
  people.map((one) => ({ ...one, name: one.name || nameForViewer(one.uuid) }));

/** With no actor, it is the user: left to Foundry, the speaker would be whichever token is selected. */
export function speakerOf(actor: Person | null, nameless: Person[] = []): ChatMessage.CreateData["speaker"] {
  if (!actor || nameless.includes(actor)) return { alias: actor ? t("BLESSURES.Card.unseen") : game.user.name };
  return ChatMessage.implementation.getSpeaker({ actor, token: tokenOf(actor), alias: actor.displayName });
}

/** Posts a card with its summary. With an `_id`, a repeat must be ruled out first. It does not wait for the writer. */
export async function createCard<Kind extends ChatMessage.Implementation>(
  isKind: (message: ChatMessage.Implementation) => message is Kind,
  data: ChatMessage.CreateData,
  summary: Wording[],
): Promise<Kind> {
  // Foundry gives a roll its sound, which would tell of a hidden token. On v14 it could also make a speech bubble.
  const whole = foundry.utils.deepClone({ sound: null, ...data, content: paragraph(summary) });
  const message = await ChatMessage.implementation.create(whole, { keepId: Boolean(data._id), chatBubble: false });
  if (!message || !isKind(message)) throw new Problem("BLESSURES.Problem.notPosted");
  return message;
}

/** Its author, those who know of every hidden token, and those who must defend. A GM owns everyone. */
export const usersToTell = (hidden: Person[], defenders: Person[]): User.Stored[] =>
  game.users.filter(
    (user) => user.isSelf || hidden.every((actor) => owns(user, actor)) || defenders.some((actor) => owns(user, actor)),
  );

/** Who gets a card, and whom it must not name since one of those does not know of them. */
export function addressOf(people: Person[], defenders: Person[], { whisper, blind }: Audience) {
  const hidden = people.filter(({ isHidden }) => isHidden);
  const isForHidden = hidden.length > 0 && whisper.length === 0;
  const told = isForHidden
    ? usersToTell(hidden, defenders)
    : game.users.filter(({ id, isSelf }) => isSelf || whisper.includes(id));
  return {
    blind,
    whisper: isForHidden ? told.map(({ id }) => id) : [...whisper],
    unseen: isForHidden ? hidden.map(({ uuid }) => uuid) : [],
    nameless: hidden.filter((actor) => !told.every((user) => owns(user, actor))),
  };
}
