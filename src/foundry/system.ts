export const SYSTEM_ID = "blessures";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;
