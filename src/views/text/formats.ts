/** Writes lines as plain text, Markdown or BBCode. All that they say is text: only their shape becomes markup. */

export const TEXT_FORMATS = ["text", "markdown", "bbcode"] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

export interface Run {
  /** It may hold line breaks. */
  text: string;
  style?: "bold" | "italic";
}

export interface Line {
  /** A heading starts a paragraph. An item belongs to a list, and a detail goes on with the item before it. */
  kind: "heading" | "plain" | "item" | "detail";
  runs: Run[];
}

interface Dialect {
  escape(text: string): string;
  bold: [string, string];
  italic: [string, string];
  newline: string;
  /** Each item is given as its rows. */
  list(items: string[][]): string;
  /** What comes between a list and the line after it. */
  afterList: string;
}

/** Where there is no escape, an invisible space splits the tag, the smiley or the mention. */
const INVISIBLE = "\u200b";

const dashed = (items: string[][], newline: string): string =>
  items.map((rows) => `- ${rows.join(`${newline}  `)}`).join("\n");

const DIALECTS: Record<TextFormat, Dialect> = {
  text: {
    escape: (text) => text,
    bold: ["", ""],
    italic: ["", ""],
    newline: "\n",
    list: (items) => dashed(items, "\n"),
    afterList: "\n",
  },
  // For both CommonMark and Discord, which calls `@everyone` even behind a backslash.
  markdown: {
    escape: (text) => text.replace(/[\\`*_~|[\]<>#&$]|:(?=\S)/g, "\\$&").replace(/@(?=\S)/g, `@${INVISIBLE}`),
    bold: ["**", "**"],
    italic: ["*", "*"],
    newline: "  \n",
    list: (items) => dashed(items, "  \n"),
    afterList: "\n\n",
  },
  // Not `[noparse]`: many forums lack it, and a text could close it.
  bbcode: {
    escape: (text) => text.replace(/\[|[<@:;&](?=\S)/g, `$&${INVISIBLE}`),
    bold: ["[b]", "[/b]"],
    italic: ["[i]", "[/i]"],
    newline: "\n",
    list: (items) => `[list]\n${items.map((rows) => `[*]${rows.join("\n")}`).join("\n")}\n[/list]`,
    afterList: "\n",
  },
};

/** Two marks side by side would read as another mark. */
function merged(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs) {
    const last = result.at(-1);
    if (last && last.style === run.style) last.text += run.text;
    else result.push({ ...run });
  }
  return result;
}

/** A mark holds no line break, and touches the words that it marks. */
function marked({ text, style }: Run, dialect: Dialect): string {
  const [open, close] = style ? dialect[style] : ["", ""];
  return dialect.escape(text).replace(/\S(?:.*\S)?/g, (words) => open + words + close);
}

/** What would start a list, a rule or a heading's underline. */
const withTameStart = (row: string): string =>
  row.replace(/^(?:[-=]|\+(?!\d))/, "\\$&").replace(/^(\d+)([.)])(?!\d)/, "$1\\$2");

function rowsOf({ runs }: Line, format: TextFormat): string[] {
  const text = merged(runs).reduce((written, run) => written + marked(run, DIALECTS[format]), "");
  const rows = text.split(/\r\n|[\n\r\u2028\u2029]/).map((row) => row.trim());
  return format === "markdown" ? rows.map(withTameStart) : rows;
}

type Block = { items: string[][] } | { rows: string[]; isHeading: boolean };

function blocksOf(lines: Line[], format: TextFormat): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const [rows, last] = [rowsOf(line, format), blocks.at(-1)];
    const items = last && "items" in last ? last.items : undefined;
    if (items && line.kind === "detail") items.at(-1)?.push(...rows);
    else if (items && line.kind === "item") items.push(rows);
    else blocks.push(line.kind === "item" ? { items: [rows] } : { rows, isHeading: line.kind === "heading" });
  }
  return blocks;
}

export function writeLines(lines: Line[], format: TextFormat): string {
  const dialect = DIALECTS[format];
  const blocks = blocksOf(lines, format);
  const written = blocks.map((block, index) => {
    const before = blocks[index - 1];
    if ("items" in block) return (before ? "\n" : "") + dialect.list(block.items);
    const gap = before && (block.isHeading ? "\n\n" : "items" in before ? dialect.afterList : dialect.newline);
    return (gap ?? "") + block.rows.join(dialect.newline);
  });
  return written.join("");
}
