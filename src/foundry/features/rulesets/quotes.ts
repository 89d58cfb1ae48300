/** Quotes the world's rules in a journal: `@Rule[dying.heartRounds]{round|rounds}`, `@RuleTable[bands]`, `@RuleIf[roll.under]`. */
import { ADDITIONS, isOneOf } from "../../../rules/ids";
import { type Cell, rulesHold, ruleTable, ruleValue } from "../../../views/rules-editor/rulebook";
import { isSingular, say } from "../../base/i18n";
import { activeRules, isOn } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

function figure(name: string, units?: string): HTMLElement | null {
  const value = ruleValue(name, activeRules());
  if (value === undefined) return null;
  const [one, other = one] = units?.split("|") ?? [];
  const unit = typeof value === "number" && isSingular(value) ? one : other;
  return element("span", unit ? `${say(value)}\u00a0${unit}` : say(value));
}

function table(name: string): HTMLElement | null {
  const found = ruleTable(name, activeRules());
  if (!found) return null;
  const row = (tag: "th" | "td", cells: Cell[]) => element("tr", ...cells.map((cell) => element(tag, say(cell))));
  const body = element("tbody", ...found.rows.map((cells) => row("td", cells)));
  return Object.assign(element("table", element("thead", row("th", found.head)), body), {
    className: "blessures-rule-table",
  });
}

/** An enricher can only replace its own text, so this leaves a mark by which the styles hide the block around it. */
function condition(conditions: string): HTMLElement | null {
  const holds = rulesHold(conditions, activeRules());
  return holds === undefined
    ? null
    : Object.assign(element("span"), holds ? {} : { className: "blessures-not-in-force" });
}

/** A name that the rules do not have is left as it was typed. */
async function quote([, kind, name = "", units]: RegExpMatchArray): Promise<HTMLElement | null> {
  if (kind === "Table") return table(name);
  return kind === "If" ? condition(name) : figure(name, units);
}

/** The page of an addition that is off leaves the contents, and the text too unless it is the only one in view. */
function hidePagesNotInForce({ document: book }: { document: JournalEntry.Implementation }, sheet: HTMLElement): void {
  const isScrolled = sheet.querySelectorAll(".journal-entry-page").length > 1;
  for (const page of book.pages) {
    const addition: unknown = foundry.utils.getProperty(page, `flags.${SYSTEM_ID}.addition`);
    if (!isOneOf(ADDITIONS, addition)) continue;
    for (const part of sheet.querySelectorAll(`${isScrolled ? "" : ".toc "}[data-page-id="${page.id}"]`))
      part.classList.toggle("blessures-page-off", !isOn(addition));
  }
}

export function registerRuleQuotes(): void {
  Hooks.on("renderJournalEntrySheet", hidePagesNotInForce);
  CONFIG.TextEditor.enrichers.push({
    pattern: /@Rule(Table|If)?\[([\w.!, ]{1,200})\](?:\{([^}]{1,80})\})?/g,
    enricher: quote,
  });
}

/** A rulebook or a table that is open shows the rules as they were when it was drawn. */
export function redrawRuleQuotes(): void {
  for (const app of foundry.applications.instances.values()) {
    const shown = "document" in app && app.document;
    if (shown instanceof JournalEntry || shown instanceof RollTable) void app.render();
  }
}
