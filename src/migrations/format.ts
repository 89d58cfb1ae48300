/** The format of stored actors, items, cards and tokens. Raise it with `RULESET_FORMAT`, and give each a step. */
export const DATA_FORMAT = 3;
