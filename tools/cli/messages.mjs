import { en } from "./en.mjs";
import { fr } from "./fr.mjs";

// Node takes this from LC_ALL, LC_MESSAGES or LANG, and from the user's settings on Windows.
const { locale } = new Intl.DateTimeFormat().resolvedOptions();

/** The command's messages, in the user's language. */
export const say = new Intl.Locale(locale).language === "fr" ? fr : en;
