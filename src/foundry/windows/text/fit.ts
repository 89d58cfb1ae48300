/** Keeps a crowded character on one page: first smaller type, then fewer details, and only then shorter lists. */
import { counted } from "../../../views/phrase";
import { say } from "../../base/i18n";

/** Each size is that of the text, in pixels. What each `brevity` leaves out is in `styles/print.css`. */
const SETTINGS = [
  { size: 14, brevity: 0 },
  { size: 13, brevity: 0 },
  { size: 12, brevity: 0 },
  { size: 11, brevity: 0 },
  { size: 11, brevity: 1 },
  { size: 10, brevity: 1 },
  { size: 10, brevity: 2 },
];

const LISTS = "[data-list], .slots";

const rowsOf = (list: Element): Element[] => [...list.querySelectorAll(":scope > li:not(.more)")];

/** Wounds are what the page is for, so their list may stay four times as long as any other. */
const lengthOf = (list: Element): number => rowsOf(list).length / (list.matches(".print-wounds") ? 4 : 1);

/** Takes the end off the longest list, and says how much is missing. False if none can spare a row. */
function shorten(sheet: HTMLElement): boolean {
  const [list] = [...sheet.querySelectorAll<HTMLElement>(LISTS)]
    .filter((candidate) => rowsOf(candidate).length > 1)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!list) return false;
  const rows = rowsOf(list);
  const cut = rows.slice(-Math.ceil(rows.length / 10));
  for (const row of cut) row.remove();
  const missing = Number(list.dataset.missing ?? 0) + cut.length;
  list.dataset.missing = String(missing);
  const more = list.querySelector(".more") ?? list.appendChild(sheet.ownerDocument.createElement("li"));
  Object.assign(more, { className: "more", textContent: say(counted("BLESSURES.Print.more", missing)) });
  return true;
}

export function fitOnOnePage(sheet: HTMLElement): void {
  const fits = (): boolean => sheet.scrollHeight <= sheet.clientHeight;
  for (const { size, brevity } of SETTINGS) {
    sheet.ownerDocument.documentElement.style.fontSize = `${size}px`;
    sheet.dataset.brevity = String(brevity);
    if (fits()) return;
  }
  while (!fits()) if (!shorten(sheet)) return;
}
