/** Play by text: `/rand20` with one's own words, cards and conditions as text, and the printed page. */
import {
  api,
  BRUNE,
  cardOf,
  foes,
  KONRAD,
  lastCard,
  lastMessage,
  lastNotification,
  openSheet,
  refusal,
  typeInChat,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { batter, dialogOf } from "./support/screens.js";
import { expect, reload, rig, test } from "./support/table.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function fromHeader(sheet, name) {
  await sheet.locator(".header-control").first().click();
  await sheet.getByRole("button", { name, exact: true }).click();
}

test("a guild plays by text, and each copies only what they see @both", async ({ join, settle, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [gm, konrad, ysolde] = [await join("gm"), await join("player1", { lang: "fr" }), await join("player2")];
  const { bandits, boss } = await foes(gm);
  const type = async (page, text, face) => {
    await rig(page, [
      [face, 20],
      [18, 20],
    ]);
    await typeInChat(page, text);
    await settle();
    return lastMessage(page);
  };

  // A defence that repeats the attack's threshold answers it.
  const attack = await api(gm, "roll", bandits[0], { action: "attack", target: KONRAD, threshold: 14 });
  await settle();
  const parry = await type(konrad, "/rand20 parade +2 contre 14 je lève <b>*mon*</b> écu\n# [b]@everyone", 1);
  await expect(cardOf(ysolde, attack).locator(".card-reply")).toContainText("Parry");
  await expect(cardOf(ysolde, attack).locator(".card-words")).toHaveText("“je lève <b>*mon*</b> écu # [b]@everyone”");
  expect(await woundsOf(gm, KONRAD)).toHaveLength(1);

  // A failed look risks nothing, and neither does a skill of two words. A bare d20 does.
  await ysolde.evaluate(
    async (uuid) =>
      (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Lire l’ancien", type: "skill" }])).length,
    YSOLDE,
  );
  await type(ysolde, "/rand20 perception vs 30 I count 3 of them", 1);
  await type(ysolde, "/rand20 lire l'ancien contre 30 à voix basse", 1);
  await expect(lastCard(gm)).toContainText("Lire l’ancien");
  expect(await woundsOf(gm, YSOLDE)).toEqual([]);
  await type(ysolde, "/rand20 vs 11 I jump", 8);
  expect(await woundsOf(gm, YSOLDE)).toEqual(["light leftLeg"]);

  // The roll that the GM has asked for answers the question. Another roll, or another threshold, does not.
  const asked = await api(gm, "ask", [KONRAD, YSOLDE], { rating: "perception", threshold: 12 });
  await settle();
  for (const other of ["will", "perception vs 13"]) await type(ysolde, `/rand20 ${other}`, 20);
  expect((await api(gm, "results", asked)).waiting).toEqual([KONRAD, YSOLDE]);
  const reply = await type(ysolde, "/rand20 perception +1 I listen [[1d20]]", 20);
  expect(await api(gm, "results", asked)).toMatchObject({ answers: [{ actor: YSOLDE }], waiting: [KONRAD] });
  await expect(cardOf(gm, asked).locator(".card-words")).toHaveText("“I listen [[1d20]]”");
  expect(await api(gm, "toText", asked)).toContain("I listen");
  expect(await gm.evaluate((id) => game.messages.get(id).content, reply)).toContain("[\u200b[1d20]]");

  // The card's text is the card, in the reader's language, with no controls.
  const text = await api(gm, "toText", parry);
  expect(text).toMatch(
    /^Konrad · Parry · Buckler\nDice: 1\n- Combat \+\d[^]*\n“je lève <b>\*mon\*<\/b> écu\n# \[b\]@everyone”\n/,
  );
  expect(text).toMatch(/against 14 \(Fumble\) · Failure by \d\n\nKonrad\n\w+ wound · Left leg\n/);
  expect(text).not.toMatch(/Undo|Correct/);

  // A format is chosen once, and remembered for that user alone.
  await konrad.bringToFront();
  await cardOf(konrad, attack).click({ button: "right" });
  await konrad.getByRole("menuitem", { name: "Copier dans un autre format…" }).click();
  await dialogOf(konrad).getByRole("radio", { name: "Markdown" }).check();
  await expect(dialogOf(konrad).getByRole("textbox")).toHaveValue(/^\*\*Bandit[^]*\*\*Konrad\*\*.*Parade/);
  await dialogOf(konrad).getByRole("button", { name: "Copier en Markdown" }).click();
  await expect(konrad.locator(".blessures-dialog")).toHaveCount(0);
  expect(await clipboard(konrad)).toContain("\\<b\\>\\*mon\\*\\</b\\> écu*  \n*\\# \\[b\\]@\u200beveryone");
  await reload(konrad);
  await cardOf(konrad, attack).click({ button: "right" });
  await konrad.getByRole("menuitem", { name: "Copier en Markdown" }).click();
  await expect(lastNotification(konrad)).toContainText("Copié");
  expect(await clipboard(konrad)).toContain("Raté de");
  expect(await ysolde.evaluate(() => game.settings.get("blessures", "textFormat"))).toBe("text");

  // A condition, from the sheet.
  const [{ id: wound }] = (await api(gm, "assess", KONRAD)).wounds;
  await update(gm, KONRAD, { [`system.wounds.${wound}.note`]: "[/noparse]\n[b]recousue" });
  await settle();
  await fromHeader(await openSheet(konrad, KONRAD), "Copier l’état de santé…");
  await dialogOf(konrad).getByRole("radio", { name: "BBCode" }).check();
  await dialogOf(konrad).getByRole("button", { name: "Copier en BBCode" }).click();
  await expect(konrad.locator(".blessures-dialog")).toHaveCount(0);
  expect(await clipboard(konrad)).toMatch(/Jambe gauche[^]*\[i\]\[\u200b\/noparse\]\[\/i\]\n\[i\]\[\u200bb\]recousue/);

  // A hidden attacker, a blind roll, a true name and a limited sheet stay secret.
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).token.update({ hidden: true })).id, bandits[1]);
  const ambush = await api(gm, "roll", bandits[1], { action: "attack", target: YSOLDE, threshold: 17 });
  await settle();
  expect(await api(ysolde, "toText", ambush)).toMatch(/^Hidden attack\n\nYsolde\nMust defend against an unseen \w+\.$/);
  expect(await refusal(konrad, "toText", ambush)).toContain("pas une carte que vous pouvez lire");
  await ysolde.locator("#roll-mode").selectOption({ index: 2 });
  const blind = await type(ysolde, "/rand20 perception is it a trap?", 5);
  expect(await refusal(ysolde, "toText", blind)).toContain("not a card that you can read");
  expect(await api(gm, "toText", blind, { secrets: true })).toContain("is it a trap?");
  await api(gm, "inflict", boss, { severity: "grave" });
  expect(await api(gm, "toText", boss, { secrets: true })).toMatch(/Hit points: \d+ of \d+/);
  expect(await refusal(ysolde, "toText", boss)).toContain("you cannot see this sheet");
  await gm.evaluate(async (uuid) => {
    const { token } = fromUuidSync(uuid);
    await token.baseActor.update({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED });
    await token.update({ name: "A beggar" });
  }, boss);
  await settle();
  expect(await api(ysolde, "toText", boss)).toBe("A beggar\nYou cannot see this condition.");
  await expect((await openSheet(ysolde, boss)).locator('[data-action="print"]')).toHaveCount(0);
  expect(await refusal(gm, "toText", KONRAD, { format: "html" })).toContain("text, markdown, bbcode");
});

test("a character prints on one light page, however crowded", async ({ join, context, sandboxUrl }) => {
  await context.addInitScript(() => {
    window.print = () => (window.top.printed = `<!doctype html>${document.documentElement.outerHTML}`);
  });
  const gm = await join("gm", { lang: "fr", theme: "dark" });
  await batter(gm);
  await gm.evaluate(async (uuid) => {
    const gear = Array.from({ length: 300 }, (_, index) => ({ name: `Babiole <b>${index}`, type: "gear" }));
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", gear);
  }, BRUNE);

  const paper = await context.newPage();
  async function print(uuid) {
    await gm.evaluate(() => (window.printed = null));
    await fromHeader(await openSheet(gm, uuid), "Imprimer");
    const body = await (await gm.waitForFunction(() => window.printed)).jsonValue();
    await paper.route(`${sandboxUrl}paper`, (route) => route.fulfill({ contentType: "text/html", body }));
    await paper.goto(`${sandboxUrl}paper`);
    for (const format of ["A4", "Letter"])
      expect((await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
    const sheet = paper.locator(".blessures-print");
    expect(await sheet.evaluate((page) => page.scrollHeight - page.clientHeight), "cut off").toBe(0);
    await expect(sheet).toHaveCSS("color", "rgb(42, 33, 27)");
    return sheet;
  }

  await api(gm, "inflict", KONRAD, { severity: "light", origin: "poison", name: "Ciguë", secret: true });
  await gm.evaluate(async () => {
    for (const actor of game.actors)
      if (actor.type === "character") await actor.update({ "system.handedness": "left" });
  });
  const konrad = await print(KONRAD);
  await expect(konrad.locator(".print-wounds > li")).toHaveCount(4);
  await expect(konrad, "the page is for the player").not.toContainText(/Ciguë|Poison/);
  await expect(konrad.locator('.region[data-location="rightArm"]')).toHaveAttribute("data-severity", "grave");
  await expect(konrad).toHaveAttribute("data-brevity", "0");
  const brune = await print(BRUNE);
  await expect(brune.locator(".print-wounds > li")).toHaveCount(8);
  await expect(brune, "her hand, her totals, and what will heal her").toContainText(/Gauch.*soins.*Esquive\s*[−+]\d/is);
  await expect(brune.locator(".more")).toHaveText(/^et \d+ autres$/);
  await expect(brune).toContainText("Babiole <b>0");
});
