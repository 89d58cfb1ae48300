/**
 * Reads a number as people type it: "1,5", "1.5", "1 000", "+3", "−2". Null for anything else.
 * In English, a comma before exactly three digits groups thousands.
 */
export function parseNumber(text: string, lang: string): number | null {
  let plain = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (lang.startsWith("en") && /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain)) plain = plain.replaceAll(",", "");
  if (!/^[+-]?(\d+([.,]\d+)?|[.,]\d+)$/.test(plain)) return null;
  const number = Number(plain.replace(",", "."));
  return Number.isFinite(number) ? number + 0 : null;
}
