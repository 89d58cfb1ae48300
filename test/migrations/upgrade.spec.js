import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { api, expect, exportWorld, notices, reload, test as base, writesOf } from "../faults/support.js";
import { buildFormat2 } from "./sample-build.js";
import { savedWorld, worldFormat } from "./saved-world.js";

const test = base.extend({
  systemDir: async ({}, use) => {
    const folder = await mkdtemp(joinPath(tmpdir(), "blessures-format-2-"));
    await buildFormat2(folder);
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

/** The system data of every actor, item and unlinked token, in the world and in its packs. */
function systemsOf(world) {
  const holders = ["Actor", "Item", "world.retired", "world.loot"].flatMap((table) =>
    world[table].toSorted((a, b) => a._id.localeCompare(b._id)),
  );
  const tokens = world.Scene[0].tokens.filter(({ actorLink }) => !actorLink).map(({ delta }) => delta ?? {});
  return [...holders, ...holders.flatMap(({ items }) => items ?? []), ...tokens].map(({ system }) => system ?? {});
}

function inFormat2(system) {
  const { movement, quantity } = system;
  return {
    ...system,
    format: 2,
    ...(movement?.walk && { movement: { ...movement, walk: movement.walk * 10 } }),
    ...(quantity && { quantity: quantity * 10 }),
  };
}

test("a migration that is cut off, then fails, then succeeds, loses nothing and runs no step twice @both", async ({
  join,
}) => {
  const { world, assessments } = savedWorld();
  world.Setting.push({
    _id: "core.compendiumConfiguration",
    value: JSON.stringify({ "world.loot": { locked: true } }),
  });
  const gm = await join("gm", { world: "empty" });
  await gm.addInitScript(() => {
    let steps = 0;
    globalThis.duringStep = ({ mode }) => {
      if (sessionStorage.fault === "cut" && ++steps === 3) {
        sandbox.disconnect();
        globalThis.cutOff = true;
      }
      if (sessionStorage.fault === "bug" && mode === "hitPoints") throw new Error("A faulty step");
    };
  });
  const setFault = (fault) => gm.evaluate((fault) => void (sessionStorage.fault = fault), fault);

  await setFault("cut");
  await gm.evaluate((world) => sandbox.loadWorld(world, { replace: true }), world);
  await gm.reload();
  await gm.waitForFunction(() => globalThis.cutOff);
  await expect(gm.locator("#notifications progress")).toBeVisible();
  expect(await gm.evaluate(() => game.settings.get("blessures", "format"))).toBe(1);
  expect(await gm.evaluate(() => game.actors.filter(({ system }) => system.format === 2).length)).toBe(2);

  await setFault("bug");
  await reload(gm);
  await expect(notices(gm).filter({ hasText: "could not be updated" })).toContainText("next start: Bandit captain.");
  expect(worldFormat(await exportWorld(gm))).toBe(1);

  await setFault("none");
  await reload(gm);
  await expect.poll(async () => worldFormat(await exportWorld(gm))).toBe(2);
  expect((await writesOf(gm)).filter((name) => name !== "ActiveEffect").at(-1), "the last write").toBe("Setting");
  expect(systemsOf(await exportWorld(gm))).toMatchObject(systemsOf(world).map(inFormat2));
  for (const [uuid, assessment] of Object.entries(assessments))
    expect(await api(gm, "assess", uuid)).toEqual(assessment);
  expect(await gm.evaluate(() => game.packs.get("world.loot").locked)).toBe(true);

  await test.step("an old actor imported later is migrated at the next start, and nothing else is", async () => {
    const old = world.Actor.find(({ name }) => name === "Bandit");
    const id = await gm.evaluate(async (data) => (await Actor.create({ ...data, items: [] })).id, old);
    await reload(gm);
    await expect
      .poll(() => gm.evaluate((id) => game.actors.get(id).system.movement.walk, id))
      .toBe(old.system.movement.walk * 10);
    expect((await writesOf(gm)).filter((name) => name !== "Setting")).toEqual(["Actor"]);
  });
});
