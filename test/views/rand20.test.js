import { describe, expect, test } from "vitest";
import { parseRand20 } from "../../src/views/chat/rand20";
import { parseRoll } from "../../src/views/chat/syntax";
import { plain } from "../../src/views/vocabulary";

const SKILLS = ["Premiers soins", "Parade à la cape", "Résistance contre le froid", "Tir à l’arc", "Runes 2"].map(
  plain,
);
const parse = (text) => parseRand20(`/rand20 ${text}`, (name) => SKILLS.includes(plain(name)));

function read(text) {
  const { what, bonus, threshold, words, fault } = parse(text);
  return fault ?? [what?.rating ?? what?.action ?? what?.item, bonus, threshold, words];
}

describe("/rand20", () => {
  test.each([
    ["parade +2 contre 14 je lève mon écu", "parry", 2, 14, "je lève mon écu"],
    ["PARRY −1 vs. 9 I raise my shield", "parry", -1, 9, "I raise my shield"],
    ["deplacement j'enjambe l’étal", "move", 0, undefined, "j'enjambe l’étal"],
    ["coup de pied+1 dans la porte", "kick", 1, undefined, "dans la porte"],
    ["volonte, je serre les dents", "will", 0, undefined, "je serre les dents"],
    ["esquive contre 14. Je plonge – trop tard ?", "dodge", 0, 14, "Je plonge – trop tard ?"],
    ["esquive contre 14 - je plonge", "dodge", 0, 14, "je plonge"],
    ["esquive contre 14 3 pas en arrière, épée +1", "dodge", 0, 14, "3 pas en arrière, épée +1"],
    ["esquive contre 14 je perds +200", "dodge", 0, 14, "je perds +200"],
    ["parade je tiens bon contre 3 gobelins", "parry", 0, undefined, "je tiens bon contre 3 gobelins"],
    ["parade je me bats à 1 contre 3", "parry", 0, undefined, "je me bats à 1 contre 3"],
    ["parade contre l'ogre", "parry", 0, undefined, "contre l'ogre"],
    ["parade contrevent et marée", "parry", 0, undefined, "contrevent et marée"],
    ["parade: 3 pas, seul contre 2", "parry", 0, undefined, "3 pas, seul contre 2"],
    ["parade « +2 pour le style »", "parry", 0, undefined, "+2 pour le style"],
    ["parade +2\nJe pare.\nPuis je fuis.", "parry", 2, undefined, "Je pare.\nPuis je fuis."],
    ["parade avec @UUID[Item.abc]{mon écu}", "parry", 0, undefined, "avec mon écu"],
    ["premiers soins +1 je recouds", "premiers soins", 1, undefined, "je recouds"],
    ["parade a la cape olé", "parade a la cape", 0, undefined, "olé"],
    ["parade à la dague", "parry", 0, undefined, "à la dague"],
    ["resistance contre le froid contre 9 brr", "resistance contre le froid", 0, 9, "brr"],
    ["tir a l'arc vs 12 l'oeil", "tir a l'arc", 0, 12, "l'oeil"],
    ["runes 2 +1", "runes 2", 1, undefined, undefined],
    ["+3 contre 11 je saute", undefined, 3, 11, "je saute"],
    [": je saute", undefined, 0, undefined, "je saute"],
  ])("reads %j", (text, ...meant) => {
    expect(read(text)).toEqual(meant);
  });

  test.each(["", "+3", "- 2", "+3vs11", "+ 3 VS. -1", "contre 11", "esquive+2contre14", "Jet de Vigueur against 8"])(
    "reads %j, which has no words, as a journal button does",
    (text) => expect(parse(text)).toEqual(parseRoll(text)),
  );

  test.each([
    ["parrade", "parrade"],
    ["parrade +2 contre 14 je lève mon écu", "parrade"],
    ["premiers sons contre 9", "premiers sons"],
    ["vs eleven", "eleven"],
    ["esquive contre douze", "douze"],
    ["esquive contre douze je plonge", "douze"],
    ["esquive contre", "contre"],
    ["esquive contre 14,5", "14,5"],
    ["esquive 14", "14"],
    ["esquive +1,5", "+1,5"],
    ["esquive +2 conte 14 je plonge", "conte"],
    ["esquive seuil 14", "seuil"],
    ["esquive vite +2 je plonge", "vite"],
    ["esquive je plonge +2 contre 14", "je plonge"],
    ["esquive je plonge contre 14", "je plonge"],
    ["esquive contre 14 +2", "+2"],
    ["esquive contre 14 contre 12", "contre 12"],
    ["esquive, +2, contre 14", "+2,"],
    ["+2 contre 14 parade", "parade"],
  ])("rolls nothing for %j, and names %j", (text, word) => {
    expect(read(text)).toEqual({ key: "BLESSURES.Link.unknown", data: { word } });
  });

  test("refuses a figure or a text that is too large", () => {
    for (const text of ["parade +200 je pare", "parade contre 200 je pare", "+200"])
      expect(read(text).key).toBe("BLESSURES.Link.range");
    expect(read(`parade ${"ha ".repeat(700)}`).key).toBe("BLESSURES.Text.tooLong");
  });
});
