/**
 * Other modules, none of which can be run here. Each stand-in does what that module's own source does with the
 * system: it calls the same hooks with the same arguments, and reads the same fields.
 */
import {
  api,
  cardOf,
  foes,
  itemOf,
  KONRAD,
  lastCard,
  lastNotification,
  messageCount,
  typeInChat,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

test("Item Piles is told what goods and coins are, and its piles are left to it", async ({ join, settle }) => {
  const gm = await join("gm");
  const { bandits } = await foes(gm);
  const seen = await gm.evaluate(
    async ([konrad, chest, merchant]) => {
      const { getProperty, hasProperty } = foundry.utils;
      let told;
      game.itempiles = {
        API: {
          addSystemIntegration: (settings) => (told = settings),
          isValidItemPile: ({ uuid }) => [chest, merchant].includes(uuid),
          isItemPileMerchant: ({ uuid }) => uuid === merchant,
        },
      };
      Hooks.callAll("item-piles-ready");
      await fromUuidSync(chest).token.update({ name: "Chest" });
      await fromUuidSync(merchant).token.update({ name: "Pedlar" });

      const items = await game.packs.get("blessures.items-en").getDocuments();
      const isFiltered = (data) =>
        told.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(String(getProperty(data, path))));
      const goods = items.filter((item) => !isFiltered(item.toObject()));
      const counted = goods.filter((item) => hasProperty(item.toObject(), told.ITEM_QUANTITY_ATTRIBUTE));

      // Three swords from a merchant who never runs out.
      const buyer = fromUuidSync(konrad);
      const sword = told.ITEM_TRANSFORMER(items.find(({ name }) => name === "Sword").toObject());
      foundry.utils.setProperty(sword, told.ITEM_QUANTITY_ATTRIBUTE, 3);
      const bought = { itemsToCreate: [sword] };
      Hooks.call("item-piles-preTradeItems", fromUuidSync(merchant), {}, buyer, bought);
      // Foundry drops a field that a model lacks, which the sandbox takes for a fault.
      for (const { system } of bought.itemsToCreate) delete system.quantity;
      const made = await buyer.createEmbeddedDocuments("Item", bought.itemsToCreate);
      await buyer.update({ [told.CURRENCIES[0].data.path]: 7 });

      const dropOn = (uuid, name) => {
        const { x, y } = fromUuidSync(uuid).token.object.center;
        return Hooks.call("dropCanvasData", canvas, { type: "Item", uuid: buyer.items.getName(name).uuid, x, y });
      };
      return {
        isKnownType: told.ACTOR_CLASS_TYPE in CONFIG.Actor.dataModels,
        blank: told.ITEM_TRANSFORMER({}),
        misjudged: items.filter((item) => goods.includes(item) !== item.system.isGoods).map(({ name }) => name),
        unpriced: goods.filter((item) => !hasProperty(item.toObject(), told.ITEM_PRICE_ATTRIBUTE)).length,
        uncounted: [...new Set(goods.filter((item) => !counted.includes(item)).map(({ type }) => type))].sort(),
        unstackable: told.UNSTACKABLE_ITEM_TYPES.toSorted(),
        equipped: made.map(({ system }) => system.equipped),
        coins: buyer.system.coins,
        reachesModule: [dropOn(chest, "Dagger"), dropOn(merchant, "Dagger")],
      };
    },
    [KONRAD, bandits[0], bandits[1]],
  );
  expect(seen).toEqual({
    isKnownType: true,
    blank: {},
    misjudged: [],
    unpriced: 0,
    uncounted: ["armour", "weapon"],
    unstackable: ["armour", "weapon"],
    equipped: [false, false, false],
    coins: 7,
    reachesModule: [true, true],
  });

  await typeInChat(gm, "/act Konrad attacks the chest");
  await expect(lastNotification(gm)).toContainText("“the chest” names nothing");
  await typeInChat(gm, "/act Konrad attacks the pedlar");
  await settle();
  await expect(lastCard(gm)).toContainText("Pedlar");
});

test("animations, the carousel, health estimates and the dice tray get what they look for @both", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const { bandits, boss } = await foes(gm);

  await test.step("Automated Animations", async () => {
    await gm.evaluate(() => {
      globalThis.played = [];
      Hooks.on("createChatMessage", (workflow) => {
        const uuid = workflow.flags[game.system.id]?.itemUuid;
        const data = { item: uuid && fromUuidSync(uuid), workflow, targets: [...game.user.targets] };
        if (data.item) Hooks.callAll("aa.getRequiredData", data);
        if (data.item && !data.stopWorkflow)
          played.push([data.item.name, ...data.targets.map(({ actor }) => actor.uuid)]);
      });
    });
    await rig(gm, d20(20, 20, 20, 20, 20, 20));
    await api(gm, "roll", KONRAD, { action: "attack", target: bandits[0] });
    await api(gm, "roll", boss, { action: "attack", target: KONRAD });
    await api(gm, "roll", KONRAD, { action: "parry", item: await itemOf(gm, KONRAD, "Sword") });
    await api(gm, "inflict", KONRAD, { severity: "light", location: "leftArm" });
    await api(gm, "cast", YSOLDE, await itemOf(gm, YSOLDE, "Healing touch"), { target: KONRAD });
    await gm.locator("#roll-mode").selectOption({ index: 1 });
    await api(gm, "roll", KONRAD, { action: "attack", target: bandits[1] });
    await gm.locator("#roll-mode").selectOption({ index: 0 });
    expect(await gm.evaluate(() => played), "neither a parry nor a private roll").toEqual([
      ["Sword", bandits[0]],
      ["Greatsword", KONRAD],
      ["Healing touch", KONRAD],
    ]);
  });

  await api(gm, "inflict", YSOLDE, { severity: "grave", location: "leftLeg" });
  await settle();

  await test.step("the Carousel shows each icon once", async () => {
    const { shown, icons } = await gm.evaluate(async (uuid) => {
      class CombatantPortrait {
        constructor(combatant) {
          this.combatant = combatant;
        }
        async getData() {
          const effects = this.combatant.actor.temporaryEffects.map(({ uuid, img, name }) => ({ uuid, img, name }));
          return { effects: new Set(effects), hasEffects: effects.length > 0 };
        }
      }
      const config = { CombatantPortrait };
      Hooks.callAll("combat-tracker-dock-init", config);
      const actor = fromUuidSync(uuid);
      const { effects, hasEffects } = await new config.CombatantPortrait({ actor }).getData();
      return {
        shown: hasEffects && [...effects].map(({ name }) => name),
        icons: actor.effects.map(({ name }) => name),
      };
    }, YSOLDE);
    expect(icons.length).toBeGreaterThan(1);
    expect(shown).toEqual(icons);
  });

  await test.step("Health Estimate reads a share of the bar, whatever the kind of actor", async () => {
    await api(gm, "changeHitPoints", boss, -5);
    const shares = await gm.evaluate(
      (uuids) =>
        uuids.map((uuid) => {
          const hp = foundry.utils.getProperty(fromUuidSync(uuid), `system.${game.system.primaryTokenAttribute}`);
          return hp.value / hp.max;
        }),
      [bandits[2], boss, bandits[0], YSOLDE],
    );
    expect(shares.slice(0, 3)).toEqual([1, 0.75, 0]);
    expect(shares[3] > 0 && shares[3] < 1).toBe(true);
  });

  await test.step("Dice Tray has a button for 2d5 in that game alone", async () => {
    const buttons = () => gm.evaluate(() => new keymaps[game.system.id]().dice.flatMap(Object.keys));
    await gm.evaluate(() => {
      class Template {
        get dice() {
          return [{ d20: { img: "" } }];
        }
      }
      Hooks.callAll("dice-calculator.keymaps", (globalThis.keymaps = { Template }), Template);
    });
    expect(await buttons()).toEqual(["d20"]);
    await api(gm, "useRuleset", "2d5");
    expect(await buttons()).toEqual(["2dz", "d20"]);
  });
});

/** It hears of a roll after the system does. `land` ends the throw, and `shown` is all that other cards have said meanwhile. */
function diceSoNice() {
  Object.assign(globalThis, { presets: [], shown: new Set() });
  const landings = new Map();
  game.dice3d = {
    addDicePreset: ({ type, labels }, shape) => presets.push([type, labels.join(""), shape]),
    waitFor3DAnimationByMessageID: async (id) => landings.get(id),
  };
  Hooks.callAll("diceSoNiceReady", game.dice3d);
  Hooks.on("createChatMessage", ({ id, isRoll }) => {
    if (isRoll) landings.set(id, new Promise((land) => Object.assign(globalThis, { land })));
  });
  const log = document.querySelector(".chat-log");
  const last = log.querySelector(".message:last-child").dataset.messageId;
  new MutationObserver(() => shown.add(log.querySelector(`[data-message-id="${last}"]`).innerText)).observe(log, {
    childList: true,
    characterData: true,
    subtree: true,
  });
}

test("an attack's card keeps its defence's outcome until Dice So Nice has landed the dice", async ({
  join,
  settle,
}) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const attack = await api(gm, "roll", (await foes(gm)).boss, { action: "attack", target: KONRAD });
  await settle();
  for (const page of [gm, player]) await page.evaluate(diceSoNice);
  expect(await gm.evaluate(() => presets)).toEqual([["dz", "012345", "d6"]]);
  const OUTCOME = /wound|Failure|Fumble/i;
  const everShown = (page) => page.evaluate(() => [...shown].join(" "));

  await rig(player, d20(1, 18));
  await typeInChat(player, "/act dodge");
  for (const page of [gm, player]) await page.waitForFunction(() => globalThis.land);
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
  expect(await everShown(gm)).not.toMatch(OUTCOME);

  // Each client has its own dice, and the GM's land first.
  await gm.evaluate(() => land());
  await expect(cardOf(gm, attack)).toContainText(OUTCOME);
  await expect.poll(() => woundsOf(player, KONRAD)).toHaveLength(1);
  await settle();
  expect(await everShown(gm)).toMatch(OUTCOME);
  expect(await everShown(player)).not.toMatch(OUTCOME);
  await player.evaluate(() => land());
  await expect(cardOf(player, attack)).toContainText(OUTCOME);
});

test("a boss's hit points are typed on its token's bar, and make a card @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const { bandits, boss } = await foes(gm);
  const bar = (uuid) =>
    gm.evaluate((uuid) => fromUuidSync(uuid).getActiveTokens(false, true)[0].getBarAttribute("bar1"), uuid);
  const type = async (uuid, ...entry) => {
    await gm.evaluate(
      ([uuid, entry]) =>
        fromUuidSync(uuid)
          .modifyTokenAttribute("hp", ...entry)
          .then(Boolean),
      [uuid, entry],
    );
    await settle();
    return (await bar(uuid)).value;
  };
  expect([await bar(boss), await bar(bandits[0]), await bar(KONRAD)].map(({ editable }) => editable)).toEqual([
    true,
    false,
    false,
  ]);
  expect([await type(boss, -6, true), await type(boss, 9, false), await type(boss, 99, false)]).toEqual([14, 9, 20]);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => (await bar(boss)).value).toBe(9);

  const before = await messageCount(gm);
  expect([await type(boss, 9, false), await type(boss, 0, true), await type(boss, 1.5, true)]).toEqual([9, 9, 9]);
  expect(await type(KONRAD, -10, true)).toBe(100);
  await expect(lastNotification(gm)).toContainText("hit points");
  expect(await messageCount(gm)).toBe(before);
  expect(await type(boss, -4, false)).toBe(0);
});
