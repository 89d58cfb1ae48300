/**
 * Who is reading. Whatever draws a secret asks here, and never asks `game.user`: a GM's copy or printed page can then
 * be made as the players would read it.
 */

let isForPlayers = false;

/** Runs `read`, which must not be asynchronous, as if all the players were looking on. */
export function asPlayersRead<Result>(read: () => Result): Result {
  const was = isForPlayers;
  isForPlayers = game.user.isGM;
  try {
    return read();
  } finally {
    isForPlayers = was;
  }
}

/** Documents are prepared before there is a user. */
export const readsAsGM = (): boolean => !isForPlayers && (game.user?.isGM ?? false);

/** The GM is making something for the players, so even what its subject knows is left out. */
export const readsForOthers = (): boolean => isForPlayers;

export const readsAsOwner = (actor: Actor.Implementation | null): boolean =>
  (isForPlayers ? actor?.hasPlayerOwner : actor?.isOwner) ?? false;

export const readsContent = (message: ChatMessage.Implementation): boolean =>
  isForPlayers ? message.whisper.length === 0 : message.isContentVisible;
