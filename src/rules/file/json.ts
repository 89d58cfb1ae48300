import type { Ruleset } from "../ruleset";
import { excerpt, problem, type RulesProblem } from "./problem";

/** Browsers and Node both have it, but the rules are compiled with the types of neither. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

export const MAX_FILE_BYTES = 100_000;

/** JSON starts with an ASCII character, so UTF-16 shows its byte order even without a mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

const lineAt = (text: string, position: number): number => text.slice(0, position).split("\n").length;

/** Engines give the place of a syntax error in their own words, and some not at all. */
function syntaxProblem(text: string, error: unknown): RulesProblem {
  const [, unit, place] = /\b(position|line) (\d+)/.exec(String(error)) ?? [];
  if (!place) return problem("", "BLESSURES.RulesFile.syntax");
  const line = unit === "line" ? Number(place) : lineAt(text, Number(place));
  return problem("", "BLESSURES.RulesFile.syntaxAt", { line });
}

/** `JSON.parse` keeps the last of two equal keys without a word, so valid JSON is read again for them. */
function repeatedKey(text: string): RulesProblem | undefined {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key = "", 2: colon, index } of text.matchAll(/[{}]|"((?:[^"\\]|\\.)*)"(\s*:)?/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon && open.at(-1)?.has(key))
      return problem(excerpt(key), "BLESSURES.RulesFile.repeatedAt", { line: lineAt(text, index) });
    else if (colon) open.at(-1)?.add(key);
  }
  return undefined;
}

/** Reads a rules file as JSON, which is yet to be checked. */
export function readJson(bytes: Uint8Array): { data: unknown } | { problems: RulesProblem[] } {
  if (bytes.length > MAX_FILE_BYTES)
    return { problems: [problem("", "BLESSURES.RulesFile.tooLarge", { size: MAX_FILE_BYTES / 1000 })] };
  // Text pasted from a web page or a word processor has its own spaces and quotes; no value of a ruleset holds either.
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\S\n]/g, " ")
    .replace(/[“”]/g, '"');
  if (!text.trim()) return { problems: [problem("", "BLESSURES.RulesFile.empty")] };

  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return { problems: [syntaxProblem(text, error)] };
  }
  const repeated = repeatedKey(text);
  return repeated ? { problems: [repeated] } : { data };
}

export const writeRuleset = (rules: Ruleset): string => `${JSON.stringify(rules, null, 2)}\n`;
