/** The format of stored actors, items and cards. Raise it only with a step in `steps.ts`. */
export const DATA_FORMAT = 1;
