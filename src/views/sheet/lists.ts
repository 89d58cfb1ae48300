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

/** Those whose name holds every word of the search, in the language's alphabetical order. */
export function listed<Entry extends { name: string }>(entries: Entry[], lang: string, search = ""): Entry[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const { compare } = new Intl.Collator(lang, { numeric: true });
  return entries
    .filter(({ name }) => words.every((word) => fold(name).includes(word)))
    .sort((a, b) => compare(a.name, b.name));
}
