export const SYSTEM_ID = "blessures";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** A module's own document types have its id and a dot in front. They are its own business. */
export const isOurs = ({ type }: { type: string }): boolean => !type.includes(".");
