/** Values as people type them, and screens that must not mislead. */
import { dialogOf, fromBar } from "../browser/support/screens.js";
import * as play from "./support.js";

const { api, BRUNE, expect, foes, fromCompendium, inflict, KONRAD, openSheet, test, update, YSOLDE } = play;

test("cards, dialogs and pages say what is so", async ({ join }) => {
  const gm = await join("gm");

  await test.step("an effect that halves a rating leaves whole figures", async () => {
    await update(gm, YSOLDE, { "system.ratings.agility": 7 });
    await gm.evaluate(async (uuid) => {
      const changes = [{ key: "system.ratings.agility", type: "multiply", value: "0.5" }];
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Mire", system: { changes } }]);
    }, YSOLDE);
    const card = await api(gm, "roll", YSOLDE, { action: "move" });
    expect(await api(gm, "toText", card)).not.toMatch(/\d\.5/);
  });

  await test.step("the roll dialog names what protects", async () => {
    const sheet = await openSheet(gm, KONRAD);
    await play.rollButton(sheet, "parry").click({ modifiers: ["Shift"] });
    await expect(dialogOf(gm)).toContainText("Gambeson");
    await gm.keyboard.press("Escape");
  });

  await test.step("a blow on someone who is out gives a true count", async () => {
    await inflict(gm, BRUNE, "critical", "leftLeg");
    await inflict(gm, BRUNE, "critical", "rightLeg");
    expect(await api(gm, "toText", await play.lastMessage(gm))).not.toContain("2 of 1");
  });

  await test.step("an ailment is taken from a compendium by its uuid", async () => {
    await play.curse(gm);
    await api(gm, "expose", KONRAD, await fromCompendium(gm, "Viper venom"));
    expect((await api(gm, "assess", KONRAD)).wounds).toMatchObject([{ origin: "poison" }]);
  });

  await test.step("namesakes are told apart when they are asked", async () => {
    const { bandits } = await foes(gm);
    await gm.evaluate(
      async (uuids) => {
        for (const { token } of uuids.map(fromUuidSync)) {
          await token.update({ name: "Goblin" });
          token.object.control({ releaseOthers: false });
        }
      },
      bandits.slice(0, 2),
    );
    await expect(await fromBar("ask")(gm)).toContainText(/Goblin \(1\).*Goblin \(2\)/s);
  });

  await test.step("a journal button reads as French is written", async () => {
    const content = "<p>[[/jet de Vigueur contre 8]]</p>";
    await gm.evaluate((content) => ChatMessage.create({ content }).then(Boolean), content);
    await expect(gm.locator(".chat-log .blessures-link")).toHaveText("Vigour against 8");
  });

  await test.step("a creature's notes give its grade in the game that is played", async () => {
    const notes = () =>
      gm.evaluate(async () => {
        const troll = (await game.packs.get("blessures.actors-en").getDocuments()).find(({ name }) => name === "Troll");
        const page = document.createElement("div");
        page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(troll.system.gmNotes);
        for (const mark of page.querySelectorAll(".blessures-not-in-force")) mark.closest("p").remove();
        return page.textContent.match(/Forecast against.*?%/)[0];
      });
    const inD20 = await notes();
    await api(gm, "useRuleset", "2d5");
    expect(await notes()).not.toBe(inD20);
  });
});

test("the GM's own body plans outlive a reset, and a click on Add is never lost", async ({ join }) => {
  const gm = await join("gm");
  const rules = await api(gm, "ruleset");
  const slug = { id: "slug", name: "Slug", parts: [{ id: "foot", name: "Foot", role: "leg", from: 1, to: 20 }] };
  await api(gm, "useRuleset", { ...rules, bodies: [...rules.bodies, slug] });
  await gm.evaluate(() => new (game.settings.menus.get("blessures.rulesEditor").type)().render(true));
  const editor = gm.locator("#blessures-rules-editor");
  await editor.getByRole("button", { name: "Reset to defaults" }).click();
  await editor.getByRole("button", { name: "Save the rules" }).click();
  await expect(editor).toBeHidden();
  expect((await api(gm, "ruleset")).bodies.at(-1)).toEqual(slug);

  await gm.evaluate(() => new (game.settings.menus.get("blessures.rulesEditor").type)().render(true));
  const plan = editor.locator('[data-section="bodies"]');
  await plan.locator("summary").click();
  await plan.getByRole("button", { name: "Slug", exact: true }).click();
  await plan.locator('[name$=".to"]').fill("12");
  await plan.locator('[data-verb="addPart"]').click({ delay: 80 });
  await expect(plan.locator('[name$=".to"]')).toHaveCount(2);
});
