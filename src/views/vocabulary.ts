/** The game's words in every language. Foundry loads only the viewer's, and a journal is read by everyone. */
import en from "../../lang/en/vocabulary.json";
import fr from "../../lang/fr/vocabulary.json";
import { isGroup } from "../rules/file";

/** What each language calls a key of the vocabulary. */
export const namesOf = (key: string): string[] =>
  [en, fr].flatMap((words) => {
    const name = key.split(".").reduce<unknown>((group, step) => (isGroup(group) ? group[step] : undefined), words);
    return typeof name === "string" ? name : [];
  });

/** Text without its case, accents and spaces, so that "Très grave", "tres grave" and "TRES_GRAVE" are the same. */
export const plain = (text: string): string => fold(text).replace(/[\s_'’-]/g, "");

/** Finds an id by its `plain` spelling, by its name in any language, or by one of `more`. */
export function lexicon<Id extends string>(
  ids: readonly Id[],
  keyOf: (id: Id) => string,
  more: Record<string, NoInfer<Id>> = {},
): Map<string, Id> {
  const spellings = (id: Id): string[] => [id, ...namesOf(keyOf(id))];
  return new Map([
    ...ids.flatMap((id) => spellings(id).map((name) => [plain(name), id] as const)),
    ...Object.entries(more),
  ]);
}

/** Lower case, without accents or ligatures, so that "oeil" finds "Œil". */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replaceAll("’", "'");
}
