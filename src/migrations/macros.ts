/** Worlds keep copies of the macros that earlier releases shipped. These are the lines that no longer do what they say. */
const OUTDATED: [RegExp, string][] = [
  [
    /game\.messages\.contents\.findLast\(\s*\(message\) => message\.isOwner && message\.system\.patients\?\.length && !message\.system\.undone,?\s*\)/,
    "api.lastCard()",
  ],
  [
    /(?<=for \(const actor of actors\) )await api\.roll\(actor, \{ action: ("parry"|"dodge"|"resist") \}\);(?=\s*\} catch)/,
    'await api.clickRoll(actor, $1, typeof event === "undefined" ? null : event);',
  ],
  [
    /(?<=try \{\s*)await api\.rest\(actors, \{ days: 1, care: true \}\);/,
    "if (game.user.isGM) $&\n  else for (const actor of actors) await api.askForRest(actor, { days: 1 });",
  ],
];

/** A macro that does not start as ours do is someone's own, and is left alone. */
export const migrateMacro = (command: string): string =>
  command.startsWith("const { api } = game.system;")
    ? OUTDATED.reduce((text, [old, now]) => text.replace(old, now), command)
    : command;
