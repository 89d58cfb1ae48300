/**
 * Reads a number as people type it: "1,5", "1.5", "1 000", "+ 3", "−2". Null for anything else.
 * "1,500" is fifteen hundred in English and one and a half in French, so without a language it is refused. Where only
 * a whole number will do, it is fifteen hundred for everyone, and so is "1.500".
 */
export function parseNumber(text: string, lang?: string, isWhole = false): number | null {
  let plain = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (isWhole && /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(plain)) plain = plain.replace(/[.,]/g, "");
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain)) {
    if (!lang) return null;
    if (lang.startsWith("en")) plain = plain.replaceAll(",", "");
  }
  if (!/^[+-]?(\d+([.,]\d+)?|[.,]\d+)$/.test(plain)) return null;
  const number = Number(plain.replace(",", "."));
  // Adding 0 turns −0 into 0.
  return Number.isFinite(number) ? number + 0 : null;
}
