/** How the map shows an actor. Chat and sheets say no more than this. */

/** A token's picture may be a video. */
export const stillOf = (src?: string | null): string =>
  src && !/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src) ? src : Actor.implementation.DEFAULT_ICON;

type Placed = TokenDocument.Implementation[];

/** Not `getDependentTokens`, which also lists previews, and can lose a token whose settings have just been edited. */
export function placedTokens(actor: Actor.Implementation, scenes = game.scenes.contents): Placed {
  if (actor.token) return [actor.token];
  if (actor.inCompendium || !actor.id) return [];
  return scenes.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
}

export const linkedTokens = (actor: Actor.Implementation, scenes?: Scene.Stored[]): Placed =>
  placedTokens(actor, scenes).filter(({ actorLink }) => actorLink);

/**
 * The token that stands for an actor, on the scene in view or else the active one. Of several, it is the one that
 * the user has selected or targeted, else one that everyone can see.
 */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const inView = game.scenes.filter(({ isView }) => isView);
  const inPlay = linkedTokens(actor, [...inView, ...game.scenes.filter(({ active, isView }) => active && !isView)]);
  if (inPlay.length < 2) return inPlay[0];
  const pointedAt = [...(canvas.tokens?.controlled ?? []), ...game.user.targets].map(({ document }) => document);
  return pointedAt.find((token) => inPlay.includes(token)) ?? inPlay.find(({ hidden }) => !hidden) ?? inPlay[0];
}

export const isFriendly = (actor: Actor.Implementation): boolean =>
  actor.hasPlayerOwner || (tokenOf(actor) ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** Where an actor stands in the tracker with no token. */
const placesOf = ({ id }: Actor.Implementation): Combatant.Implementation[] =>
  game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter(({ actorId, tokenId }) => actorId === id && !tokenId),
  );

/** An NPC with no token is as hidden as the tracker has it. */
export function isConcealed(actor: Actor.Implementation): boolean {
  const token = tokenOf(actor);
  if (token || actor.type !== "npc") return token?.hidden ?? false;
  const places = placesOf(actor);
  return places.length > 0 && places.every(({ hidden }) => hidden);
}

/**
 * The name of an actor who is on no map: the one that it was given in the tracker, else its prototype's.
 * The table knows its own characters, whose prototype may have an old name.
 */
export function nameOffTheMap(actor: Actor.Implementation): string {
  if (actor.type === "character" && actor.hasPlayerOwner) return actor.name;
  const places = actor.inCompendium ? [] : placesOf(actor);
  return places.map(({ _source }) => _source.name).find(Boolean) || actor.prototypeToken.name || actor.name;
}

/** The picture of a token, or of the prototype if there is none to be seen. */
export function tokenPicture(actor: Actor.Implementation): string {
  const token = tokenOf(actor);
  return stillOf((token && !token.hidden ? token : actor.prototypeToken).texture.src);
}

/** A portrait would give a disguise away, so whoever cannot open the whole sheet gets the token's picture. */
export function pictureOf(actor: Actor.Implementation): string | null {
  if (actor.displayName === actor.name || actor.testUserPermission(game.user, "OBSERVER")) return actor.img ?? null;
  return tokenPicture(actor);
}

/** Its token goes by another name than its own. A number after that name is no disguise. */
export const isDisguised = (actor: Actor.Implementation): boolean =>
  actor.type === "npc" && !(actor.token ?? actor.prototypeToken).name.includes(actor._source.name);
