/** The game's words in every language. Foundry loads only the viewer's, and a journal is read by everyone. */
import en from "../../lang/en/vocabulary.json";
import fr from "../../lang/fr/vocabulary.json";
import { isGroup } from "../rules";

/** What each language calls a key of the vocabulary. */
export const namesOf = (key: string): string[] =>
  [en, fr].flatMap((words) => {
    const name = key.split(".").reduce<unknown>((group, step) => (isGroup(group) ? group[step] : undefined), words);
    return typeof name === "string" ? name : [];
  });
