import { api, foes, fromCompendium, KONRAD, openSheet, stored, update, YSOLDE } from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const keyOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).system.key, uuid);

/** As a drag from a compendium or the sidebar does. */
const copy = (page, uuid, { to, name } = {}) =>
  page.evaluate(
    async ([uuid, to, name]) => {
      const data = { ...(await fromUuid(uuid)).toObject(), ...(name && { name }) };
      return (await Item.create(data, { parent: to && fromUuidSync(to) })).uuid;
    },
    [uuid, to, name],
  );

test("a duplicated or renamed ailment is a new one, and a mere copy is not", async ({ join }) => {
  const gm = await join("gm");
  const imported = await copy(gm, await fromCompendium(gm, "Plague"));
  const french = await copy(gm, imported, { name: "Peste" });
  const known = await copy(gm, imported, { to: YSOLDE });
  for (const uuid of [imported, french, known]) expect(await keyOf(gm, uuid)).toBe("plague");

  const duplicate = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).clone({ name: "Plague (Copy)" }, { save: true })).uuid,
    imported,
  );
  await update(gm, french, { name: "Red death" });
  const keys = [await keyOf(gm, imported), await keyOf(gm, duplicate), await keyOf(gm, french)];
  expect(new Set(keys).size).toBe(3);
  expect(keys[0]).toBe("plague");

  const taught = await copy(gm, duplicate, { to: YSOLDE });
  await update(gm, duplicate, { name: "Grey plague" });
  expect([await keyOf(gm, duplicate), await keyOf(gm, taught)], "an original keeps its healers").toEqual([
    keys[1],
    keys[1],
  ]);
});

test("a weapon follows its poison as the world defines it, and shows its figures", async ({ join }) => {
  const gm = await join("gm");
  const { bandits } = await foes(gm);
  const dagger = await copy(gm, await fromCompendium(gm, "Poisoned dagger"), { to: KONRAD });
  const venom = await copy(gm, await fromCompendium(gm, "Viper venom"));
  await update(gm, venom, { "system.threshold": 30, "system.severity": "grave", "system.ceiling": "grave" });
  await expect(await openSheet(gm, dagger)).toContainText("Viper venom (threshold 30, grave)");

  await rig(gm, [[20, 20]]);
  await api(gm, "roll", KONRAD, { action: "attack", item: dagger, target: bandits[0] });
  const wounds = Object.values((await stored(gm, bandits[0])).wounds);
  expect(wounds.find(({ origin }) => origin === "poison")).toMatchObject({
    severity: "grave",
    ailment: { threshold: 30 },
  });
});

test("a poison added by hand is the one chosen, or else a common one", async ({ join }) => {
  const gm = await join("gm");
  const sheet = await openSheet(gm, YSOLDE);
  const poison = async (label) => {
    await sheet.locator('.region[data-location="chest"]').press("Enter");
    await sheet.locator('[name="picker.origin"]').selectOption("poison");
    await sheet.locator('[name="picker.ailment"]').selectOption({ label });
    await sheet.locator('.picker [data-severity="light"]').click();
    await expect(sheet.locator(".picker")).toHaveCount(0);
  };
  const keys = async () => Object.values((await stored(gm, YSOLDE)).wounds).map(({ ailment }) => ailment.key);
  await poison("Viper venom");
  await expect.poll(keys).toEqual(["viperVenom"]);
  await poison("A common one, which any care treats");
  await expect.poll(keys).toEqual(["viperVenom", ""]);
});
