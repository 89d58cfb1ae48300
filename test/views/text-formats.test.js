import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeLines } from "../../src/views/text/formats";

const line = (kind, text, style) => ({ kind, runs: [{ text, style }] });
const CARD = [
  line("heading", "Konrad", "bold"),
  line("plain", "Je pare.\nPuis je fuis.", "italic"),
  line("item", "Combat +5"),
  line("detail", "épée"),
  line("item", "Bonus +2"),
  line("plain", "Réussite"),
  line("heading", "Bandit", "bold"),
];
const said = (text, format, style) => writeLines([line("plain", text, style)], format);

const PIECES = ["*", "_", "[b]", "[/noparse]", "[", "b]", "<i>", "#", "@everyone", "\\", "`", "~~", "||", "a", " b"];
const typed = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => `${pieces.join("")}`.trim());

describe("text to paste", () => {
  test("has the same shape in each format", () => {
    expect(writeLines(CARD, "text")).toBe(
      "Konrad\nJe pare.\nPuis je fuis.\n- Combat +5\n  épée\n- Bonus +2\nRéussite\n\nBandit",
    );
    expect(writeLines(CARD, "markdown")).toBe(
      "**Konrad**  \n*Je pare.*  \n*Puis je fuis.*\n- Combat +5  \n  épée\n- Bonus +2\n\nRéussite\n\n**Bandit**",
    );
    expect(writeLines(CARD, "bbcode")).toBe(
      "[b]Konrad[/b]\n[i]Je pare.[/i]\n[i]Puis je fuis.[/i]\n[list]\n[*]Combat +5\népée\n[*]Bonus +2\n[/list]\nRéussite\n\n[b]Bandit[/b]",
    );
  });

  test("keeps whatever was typed, and lets none of it act as markup", () => {
    fc.assert(
      fc.property(typed, (text) => {
        const [markdown, bbcode] = [said(text, "markdown"), said(text, "bbcode")];
        expect(said(text, "text")).toBe(text);
        expect(markdown.replace(/\\(.)/g, "$1").replaceAll("\u200b", "")).toBe(text);
        expect(markdown.replace(/\\./g, "")).not.toMatch(/[*_[\]<#`~|\\]|@everyone/);
        expect(bbcode.replaceAll("\u200b", "")).toBe(text);
        expect(bbcode).not.toMatch(/\[[^\u200b]|<i|@everyone/);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test("starts no list, quote, rule or code block on a user's new line", () => {
    expect(said("a\n- b\n+ c\n1. d\n> e\n===\n    f", "markdown").split("  \n")).toEqual([
      "a",
      "\\- b",
      "\\+ c",
      "1\\. d",
      "\\> e",
      "\\===",
      "f",
    ]);
  });

  test("closes a mark that ends in a backslash or a star", () => {
    expect(said(" a*\\ ", "markdown", "bold")).toBe("**a\\*\\\\**");
  });
});
