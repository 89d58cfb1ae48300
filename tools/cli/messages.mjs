import { en } from "./en.mjs";
import { fr } from "./fr.mjs";

// Intl alone would stop at an empty LC_ALL; it still answers on Windows, where these variables are unset.
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;

/** The command's messages, in the user's language. */
export const say = /^fr(?![a-z])/i.test(locale) ? fr : en;
