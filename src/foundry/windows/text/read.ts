/**
 * Reads markup as lines of text, much as a screen reader would. A card's text is thus whatever its template shows to
 * this viewer, and a new card or a new line needs no code here. `data-text="skip"` leaves an element out.
 */
import type { Line, Run } from "../../../views/text/formats";
import { t } from "../../base/i18n";

const SKIPPED =
  "button, input, select, textarea, label, [hidden], [aria-hidden='true'], [data-text='skip'], .card-corrections";
const BLOCK =
  "div, p, section, header, footer, ul, ol, li, dl, table, tr, details, summary, blockquote, h2, h3, h4, h5";
const HEADING = "header, h2, h3, h4, h5, .card-title, .card-line";
/** What these hold stands side by side, whatever its tags. */
const ROW = "header, tr, summary, [data-text='row']";
const PICTURE = "img, svg, [role='img']";

const BETWEEN = " · ";
const isFigure = (text: string): boolean => /^[+−×-]?\d[\d\s.,/%]*$/.test(text);

/** The styles set neighbours apart, and text must do it with a sign. A figure goes with its neighbour: "Combat +5". */
const gapBetween = (before: string, after: string): string => (isFigure(before) === isFigure(after) ? BETWEEN : " ");

const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
const textOf = (runs: Run[]): string => runs.map(({ text }) => text).join("");

function styleOf(element: Element, inherited: Run["style"]): Run["style"] {
  if (element.matches("strong, b, .severity, h2, h3, h4, h5")) return "bold";
  return element.matches("em") ? "italic" : inherited;
}

/** The line breaks around a text are the template's. Those inside it are its author's. */
const ownText = (text: string): string => text.replace(/^[ \t\n]+|[ \t\n]+$/g, " ").replace(/[ \t]+/g, " ");

function trimmed(runs: Run[]): Run[] {
  const says = ({ text }: Run): boolean => text.trim() !== "";
  const kept = runs.slice(runs.findIndex(says), runs.findLastIndex(says) + 1);
  return kept.map((run, index) => {
    const text = index === 0 ? run.text.trimStart() : run.text;
    return { ...run, text: index === kept.length - 1 ? text.trimEnd() : text };
  });
}

function elementRuns(element: Element, inherited: Run["style"]): Run[] {
  const style = styleOf(element, inherited);
  const label = element.getAttribute("aria-label") ?? element.getAttribute("alt") ?? "";
  if (element.matches(PICTURE)) return trimmed([{ text: label, style }]);
  const runs = runsOf([...element.childNodes], style);
  if (runs.length === 0) return [];
  if (label && element.matches("[role='group']"))
    return [{ text: `${t("BLESSURES.Text.label", { label })} ` }, ...runs];
  return runs;
}

/** One line's worth of nodes. Small print that follows something goes in brackets. */
function runsOf(nodes: Node[], style: Run["style"]): Run[] {
  const runs: Run[] = [];
  let neighbour = "";
  for (const node of nodes) {
    if (!isElement(node)) {
      const text = node.nodeType === Node.TEXT_NODE ? ownText(node.textContent ?? "") : "";
      if (text.trim()) neighbour = "";
      if (!neighbour) runs.push({ text: textOf(runs).endsWith(" ") ? text.trimStart() : text, style });
      continue;
    }
    if (node.matches("br")) runs.push({ text: "\n" });
    const own = node.matches(SKIPPED) ? [] : elementRuns(node, style);
    if (own.length === 0) continue;
    const before = textOf(runs);
    const isAside = node.matches("small") && before.trim() !== "";
    if (isAside) runs.push({ text: before.endsWith(" ") ? "(" : " (" }, ...own, { text: ")" });
    else runs.push({ text: neighbour && gapBetween(neighbour, textOf(own)) }, ...own);
    neighbour = isAside ? ")" : textOf(own);
  }
  return trimmed(runs.filter(({ text }) => text !== ""));
}

/** Each block is a line, and so is each stretch of text between blocks. */
function blockLines(block: Element): Line[] {
  if (block.matches(SKIPPED)) return [];
  const kind = block.matches(HEADING) ? "heading" : "plain";
  const line = (runs: Run[]): Line[] => (runs.length > 0 ? [{ kind, runs }] : []);
  if (block.matches(ROW) || !block.querySelector(BLOCK)) return line(elementRuns(block, undefined));
  const lines: Line[] = [];
  let loose: Node[] = [];
  for (const node of block.childNodes) {
    if (isElement(node) && node.matches(BLOCK)) {
      lines.push(...line(runsOf(loose, undefined)), ...linesOf(node));
      loose = [];
    } else loose.push(node);
  }
  return [...lines, ...line(runsOf(loose, undefined))];
}

function linesOf(block: Element): Line[] {
  const lines = blockLines(block);
  if (!block.matches("li, tr")) return lines;
  return lines.map(({ runs }, index) => ({ kind: index === 0 ? "item" : "detail", runs }));
}

/** `speaker` goes in front of the first line. The markup is parsed apart from the page, and loads nothing. */
export function readMarkup(html: string, speaker = ""): Line[] {
  const lines = linesOf(new DOMParser().parseFromString(html, "text/html").body);
  if (speaker) lines[0]?.runs.unshift({ text: speaker, style: "bold" }, { text: BETWEEN });
  return lines;
}
