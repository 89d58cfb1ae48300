import { KONRAD, openSheet, update, woundsOf } from "./support/play.js";
import { expect, test } from "./support/table.js";

const PARTS = { quadruped: 8, bird: 8, serpent: 5, spider: 12, formless: 0, dragon: 11 };

/** The parts that show nowhere, because others lie all over them. */
const buried = (regions) =>
  regions
    .filter((region) => {
      const { x, y, width, height } = region.getBoundingClientRect();
      const steps = [0.1, 0.3, 0.5, 0.7, 0.9];
      const hit = (across, down) => region.contains(document.elementFromPoint(x + across * width, y + down * height));
      return !steps.some((across) => steps.some((down) => hit(across, down)));
    })
    .map((region) => region.dataset.location);

test("every part of a beast can be reached, wounded and armoured on its figure", async ({ join }) => {
  const page = await join("gm");
  const sheet = await openSheet(page, KONRAD);
  for (const [body, parts] of Object.entries(PARTS)) {
    await update(page, KONRAD, { system: { body } });
    await page.evaluate(() => sandbox.idle());
    const regions = sheet.locator('.region[role="button"][tabindex="0"]');
    await expect(regions).toHaveCount(parts + 1);
    expect(await regions.evaluateAll(buried), body).toEqual([]);
  }

  const wing = sheet.locator('.region[data-location="leftWing"]');
  await wing.press("Enter");
  await sheet.locator('.picker [data-severity="grave"]').press("Enter");
  await expect(wing).toHaveAttribute("data-severity", "grave");
  expect(await woundsOf(page, KONRAD)).toEqual(["grave leftWing"]);

  await page.evaluate(async (uuid) => {
    const protection = { slashing: 5, piercing: 3, blunt: 2, other: 1 };
    const system = { equipped: true, slot: "natural", covers: ["wing"], protection };
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Scales", type: "armour", system }]);
  }, KONRAD);
  await expect(wing.locator(".armour")).toHaveAttribute("data-weight", "heavy");
  await expect(wing).toHaveAttribute(
    "aria-label",
    /^Left wing: grave wound\. Protected by Scales: slashing 5, piercing 3/,
  );
});
