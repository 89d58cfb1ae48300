import type { Ruleset } from "../ruleset";
import { excerpt, problem, type RulesProblem } from "../values";

export const MAX_FILE_BYTES = 100_000;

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
export function readJson(text: string): { data: unknown } | { problems: RulesProblem[] } {
  if (text.length > MAX_FILE_BYTES)
    return { problems: [problem("", "BLESSURES.RulesFile.tooLarge", { size: MAX_FILE_BYTES / 1000 })] };
  // What decoding puts in the place of bytes that are not UTF-8.
  const garbled = text.indexOf("\ufffd");
  if (garbled >= 0) return { problems: [problem("", "BLESSURES.RulesFile.garbled", { line: lineAt(text, garbled) })] };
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
