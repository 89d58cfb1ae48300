import { describe, expect, test } from "vitest";
import { D20 } from "../../src/rules/rulesets";
import { parseAsk } from "../../src/views/chat/ask-syntax";
import { parseLink } from "../../src/views/chat/link-syntax";
import { parseRoll } from "../../src/views/chat/syntax";
import { parseCommand, parseLine } from "../../src/views/typing/line";
import { AT_THE_FORD } from "./surroundings.js";

const parse = (text) => parseLine(text, AT_THE_FORD);

function read(text) {
  const { what, bonus, threshold, words, fault } = parse(text);
  return fault ?? [what?.rating ?? what?.action ?? what?.item, bonus, threshold, words];
}

describe("a typed roll", () => {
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
    ["esquive avec @UUID[Item.abc]{mon écu}", "dodge", 0, undefined, "avec mon écu"],
    ["parade contre son épée", "parry", 0, undefined, "contre son épée"],
    ["je pare sa dague", "parry", 0, undefined, "sa dague"],
    ["attaque je vise les genoux", "attack", 0, undefined, "je vise les genoux"],
    ["attack I go for his knees", "attack", 0, undefined, "I go for his knees"],
    ["jet de vigueur", "resist", 0, undefined, undefined],
    ["premiers soins +1 je recouds", "premiers soins", 1, undefined, "je recouds"],
    ["parade a la cape olé", "parade a la cape", 0, undefined, "olé"],
    ["parade à la hache", "parry", 0, undefined, "à la hache"],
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

describe("a line with names", () => {
  const [attack, parry] = [{ action: "attack" }, { action: "parry" }];
  const BANDITS = ["Bandit (1)", "Bandit (2)"];

  test.each([
    ["attaque Gobelin", attack, { targets: ["Gobelin 2"] }],
    ["J’ATTAQUE le gobelin 1", attack, { targets: ["Gobelin 1"] }],
    ["attack bandit2 with my dagger +1", attack, { targets: ["Bandit (2)"], item: "Dague", bonus: 1 }],
    [
      "frappe à la tête le chef de la main gauche",
      attack,
      { targets: ["Chef des bandits"], part: "head", hand: "left" },
    ],
    ["attaque Bandit (1) avec épée +1 +2", attack, { targets: ["Bandit (1)"], item: "Épée +1", bonus: 2 }],
    ["attaque avec @UUID[Actor.k.Item.d]{Dague}", attack, { item: "Dague" }],
    ["attaque les bandits et le loup", attack, { targets: [...BANDITS, "Loup-garou"] }],
    ["attaque le garde, Ysolde couvre-moi", attack, { targets: ["Garde"], words: "Ysolde couvre-moi" }],
    ["attaque le garde la tête haute", attack, { targets: ["Garde"], words: "la tête haute" }],
    ["attaque : le garde paiera", attack, { words: "le garde paiera" }],
    ["pare contre bandit 2 avec mon ecu", parry, { targets: ["Bandit (2)"], item: "Écu" }],
    ["parade Ysolde recule", parry, { words: "Ysolde recule" }],
    ["Garde attaque Konrad", attack, { who: ["Garde"], targets: ["Konrad"] }],
    ["les bandits attaquent Konrad et Ysolde", attack, { who: BANDITS, targets: ["Konrad", "Ysolde"] }],
    ["Bandit 2: parries", parry, { who: ["Bandit (2)"] }],
    ["Ysolde esquive", { action: "dodge" }, { who: ["Ysolde"] }],
    ["Konrad +3 vs 11", undefined, { who: ["Konrad"], bonus: 3, threshold: 11 }],
    ["garde", { manoeuvre: "guard" }, {}],
    ["le garde se met en garde", { manoeuvre: "guard" }, { who: ["Garde"] }],
    ["je me relève", { manoeuvre: "standUp" }, {}],
    ["Konrad breaks free +1", { manoeuvre: "breakFree" }, { who: ["Konrad"], bonus: 1 }],
    ["desarme le chef", { manoeuvre: "disarm" }, { targets: ["Chef des bandits"] }],
    ["help Ysolde: take my hand", { manoeuvre: "help" }, { targets: ["Ysolde"], words: "take my hand" }],
    ["je m'enfuis", { manoeuvre: "flee" }, {}],
    ["cast fireball at the bandits", { action: "cast" }, { item: "Boule de feu", targets: BANDITS }],
    ["boule de feu sur Garde", { deed: "use" }, { item: "Boule de feu", targets: ["Garde"] }],
    ["lance lance de givre", { deed: "use" }, { item: "Lance de givre" }],
    ["lance Garde", { deed: "use" }, { item: "Lance", targets: ["Garde"] }],
    ["bois une potion", { deed: "use" }, { item: "Potion de mana" }],
    ["premiers soins à Konrad", { deed: "firstAid" }, { targets: ["Konrad"] }],
    ["soigne la jambe gauche de Konrad", { deed: "heal" }, { targets: ["Konrad"], part: "leftLeg" }],
    ["dégaine ma dague", { deed: "equip" }, { item: "Dague" }],
    ["donne 3 flèches à Ysolde", { deed: "give" }, { item: "Flèches", count: 3, targets: ["Ysolde"] }],
    ["donne une flèche à Ysolde", { deed: "give" }, { item: "Flèches", count: 1, targets: ["Ysolde"] }],
    ["repos de 1,5 jours", { deed: "rest" }, { count: 1.5 }],
    ["chef pv −5", { deed: "hitPoints" }, { who: ["Chef des bandits"], words: "−5" }],
    ['attaque "Gobelin 2"', attack, { targets: ["Gobelin 2"] }],
    ["attaque « chef » avec “Dague” (+2)", attack, { targets: ["Chef des bandits"], item: "Dague", bonus: 2 }],
    ["\"Bandit 2\" attaque 'Konrad'", attack, { who: ["Bandit (2)"], targets: ["Konrad"] }],
    ["attaque « Garde à toi ! »", attack, { words: "Garde à toi !" }],
    ["  j' ATTAQUE   @bandit  n°2 ", attack, { targets: ["Bandit (2)"] }],
    ["attaque bandit #1, avec ma dague, à la tête", attack, { targets: ["Bandit (1)"], item: "Dague", part: "head" }],
    ["attaque le garde, avec rage", attack, { targets: ["Garde"], words: "avec rage" }],
    ['lance "Boule de feu" sur le garde', { deed: "use" }, { item: "Boule de feu", targets: ["Garde"] }],
    ["je tente de désarmer le garde", { manoeuvre: "disarm" }, { targets: ["Garde"] }],
    ["soigne-moi", { deed: "heal" }, { targets: [] }],
    ["je me soigne", { deed: "heal" }, { targets: [] }],
    ["je m’occupe d’Ysolde", { deed: "careFor" }, { targets: ["Ysolde"] }],
    ["wake Ysolde up", { deed: "wake" }, { targets: ["Ysolde"] }],
    ["je me mets à couvert", { state: "covered", active: true }, {}],
    ["les bandits sont surpris", { state: "surprised", active: true }, { who: BANDITS }],
    ["Ysolde n’est plus effrayée", { state: "frightened", active: false }, { who: ["Ysolde"] }],
    ["Garde is dead", { state: "dead", active: true }, { who: ["Garde"] }],
    ["I'm resting", { state: "rest", active: true }, {}],
    ["je perds 2 flèches", { deed: "lose" }, { item: "Flèches", count: 2 }],
    ["prépare un remède contre la fièvre", { deed: "brew" }, { item: "Fièvre des marais" }],
    ["Konrad, Loup rejoignent le combat", { deed: "join" }, { who: ["Konrad", "Loup"] }],
  ])("reads %j", (text, what, terms) => {
    expect(parse(text)).toEqual({ what, bonus: 0, ...terms });
  });

  test.each([
    ["attaque bandit", "ambiguous", "bandit", BANDITS],
    ["Bandit attaque Konrad", "ambiguous", "Bandit", BANDITS],
    ["soigne le gobelin", "ambiguous", "gobelin", ["Gobelin 1", "Gobelin 2"]],
    ["attaque Garde avec mon épée", "ambiguous", "épée", ["Épée longue", "Épée +1"]],
    ["attaque Garde au bras", "ambiguous", "bras", ["rightArm", "leftArm"]],
    ["attaque gobelni", "unknownAmong", "gobelni", expect.arrayContaining(["Gobelin 2"])],
    ["attaque le vieil ermite fou", "unknownAmong", "le vieil ermite fou", expect.not.arrayContaining(["Loup"])],
    ["attaque Garde avec ma hache", "unknownAmong", "avec ma hache", expect.arrayContaining(["Dague"])],
    ["sort Sommeil", "unknownAmong", "Sommeil", ["Boule de feu", "Lance de givre", "Imposition des mains"]],
    ["soigne Konrda", "unknownAmong", "Konrda", ["Konrad", "Ysolde"]],
  ])("does nothing for %j, and lists the choices", (text, key, word, choices) => {
    expect(parse(text)).toEqual({ fault: { key: `BLESSURES.Command.${key}`, data: { word, choices } } });
  });

  test.each([
    ["Wolf", "the wolves"],
    ["Harpy", "harpies"],
    ["Zombie", "zombies"],
    ["Cheval", "chevaux"],
    ["Spearman", "spearmen"],
    ["Ours", "les ours"],
  ])("tells one %s from %s", (kind, several) => {
    const people = () => [1, 2].map((id) => ({ id, label: `${kind} ${id}`, names: [], isFoe: true }));
    const attacking = (name) => parseLine(`attack ${name}`, { ...AT_THE_FORD, people });
    expect(attacking(several).targets).toEqual([1, 2]);
    expect(attacking(kind).fault.key).toBe("BLESSURES.Command.ambiguous");
  });

  test("takes no hours for days, and no denial for a ruling", () => {
    expect(parse("repos 8 heures").fault.key).toBe("BLESSURES.Command.inDays");
    expect(parse("Konrad is not dead").fault.data).toEqual({ word: "is not dead" });
  });

  test("names the verb that follows a name, when it is not one", () => {
    expect(parse("Garde atttaque Konrad").fault.data).toEqual({ word: "atttaque Konrad" });
    expect(parse("Konrad atttaque").fault.data).toEqual({ word: "atttaque" });
    expect(parse("Konrad").fault.key).toBe("BLESSURES.Link.noRoll");
  });
});

test("the commands are told from those of other packages", () => {
  expect(parseCommand(" /AGIR parade")).toEqual({ isD20: false, line: " parade" });
  expect(parseCommand("/rand 20+3")).toEqual({ isD20: true, line: "+3" });
  expect(parseCommand("/rand6").fault.data).toEqual({ word: "/rand6" });
  expect(["/actor", "/acté", "/agira"].map(parseCommand)).toEqual([null, null, null]);
});

test("the GM's ratings are understood in a line and in a journal, and one that is gone is not", () => {
  const kept = D20.ratings.filter(({ id }) => id !== "beauty" && id !== "magic");
  const rules = {
    ...D20,
    ratings: [
      ...kept.map((one) => (one.id === "will" ? { ...one, name: "Cran" } : one)),
      { id: "own", name: "Sang-froid" },
    ],
    formerRatings: [{ id: "magic", replacedBy: "own" }],
  };
  const readers = [
    (text) => parseLine(`${text} contre 9`, { ...AT_THE_FORD, rules }),
    (text) => parseLink("jet", `de ${text} contre 9`, rules),
    (text) => parseAsk(`${text} vs 9 secret`, rules),
  ];
  for (const reader of readers)
    expect(["sang froid", "CRAN", "volonté", "magie", "beauté"].map((text) => reader(text).what?.rating)).toEqual([
      "own",
      "will",
      "will",
      "own",
      undefined,
    ]);
});
