import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { convert } from "../../src/migrations/documents";
import {
  api,
  expect,
  exportWorld,
  KONRAD,
  notices,
  reload,
  takeErrors,
  test as base,
  writesOf,
} from "../faults/support.js";
import { buildNextFormat, NEXT_FORMAT } from "./sample-build.js";
import { byId, savedWorld, worldFormat } from "./saved-world.js";

let built;

const test = base.extend({
  systemDir: async ({}, use) => {
    built ??= mkdtemp(joinPath(tmpdir(), "blessures-next-format-")).then(async (folder) => {
      await buildNextFormat(folder);
      return folder;
    });
    await use(await built);
  },
});

test.afterAll(async () => {
  if (built) await rm(await built, { recursive: true });
  built = undefined;
});

/** The kind, type and system data of every actor, item and unlinked token, in the world and in its packs. */
function subjectsOf(world) {
  const table = (name) => world[name].toSorted((a, b) => a._id.localeCompare(b._id));
  const actors = ["Actor", "world.retired"].flatMap(table);
  const items = [...["Item", "world.loot"].flatMap(table), ...actors.flatMap(({ items }) => items ?? [])];
  const deltas = world.Scene[0].tokens.filter(({ actorLink }) => !actorLink).map(({ delta }) => delta ?? {});
  return [
    ...[...actors, ...deltas].map(({ type = "npc", system = {} }) => ({ kind: "Actor", type, system })),
    ...items.map(({ type, system }) => ({ kind: "Item", type, system })),
  ];
}

/** The saved world, with the field names that the sample step changes. */
function oldWorld() {
  const saved = savedWorld();
  for (const { system } of subjectsOf(saved.world)) {
    if (!system.movement?.walk) continue;
    system.movement.stroll = system.movement.walk;
    delete system.movement.walk;
  }
  return saved;
}

function inNextFormat(subject) {
  const system = convert(subject, 1);
  const { stroll, run, ...gaits } = system.movement ?? {};
  return {
    ...system,
    ...(system.format && { format: NEXT_FORMAT }),
    ...(stroll && { movement: { ...gaits, walk: stroll * 10, ...(run && { run: run * 10 }) } }),
    ...(system.quantity && { quantity: system.quantity * 10 }),
  };
}

const store = (page, world) => page.evaluate((world) => sandbox.loadWorld(world, { replace: true }), world);
const gaitsOf = (page, uuid) => page.evaluate((uuid) => ({ ...fromUuidSync(uuid).system.movement }), uuid);

test("an upgrade that is cut off, then fails, then succeeds, loses nothing and runs no step twice @both", async ({
  join,
  context,
}) => {
  const { world, assessments } = oldWorld();
  world.Setting.push({
    _id: "core.compendiumConfiguration",
    value: JSON.stringify({ "world.loot": { locked: true } }),
  });
  const card = world.ChatMessage.find(({ system }) => system.subject);
  const { subject: topic, ...rest } = card.system;
  card.system = { ...rest, topic };
  const gm = await join("gm", { world: "empty" });
  await context.addInitScript(() => {
    let saves = 0;
    globalThis.duringStep = ({ mode }) => {
      if (sessionStorage.fault === "bug" && mode === "hitPoints") throw new Error("A faulty step");
      globalThis.cutter ??= Hooks.on("updateActor", () => {
        if (sessionStorage.fault !== "cut" || ++saves < 2) return;
        sandbox.disconnect();
        globalThis.cutOff = true;
      });
    };
  });
  const setFault = (fault) => gm.evaluate((fault) => void (sessionStorage.fault = fault), fault);

  await setFault("cut");
  await store(gm, world);
  await gm.reload();
  await gm.waitForFunction(() => globalThis.cutOff);
  await expect(gm.locator("#notifications progress")).toBeVisible();
  expect(await gm.evaluate(() => game.settings.get("blessures", "format"))).toBe(1);

  await setFault("bug");
  await reload(gm);
  await expect(notices(gm).filter({ hasText: "could not be updated" })).toContainText("next start: Bandit captain.");
  expect(String(await takeErrors(gm))).toContain("A faulty step");
  expect(worldFormat(await exportWorld(gm))).toBe(1);

  await setFault("none");
  await reload(gm);
  const saved = await exportWorld(gm);
  expect(worldFormat(saved)).toBe(NEXT_FORMAT);
  expect((await writesOf(gm)).filter((name) => name !== "ActiveEffect").at(-1), "the last write").toBe("Setting");
  expect(subjectsOf(saved).map(({ system }) => system)).toMatchObject(subjectsOf(world).map(inNextFormat));
  expect(JSON.stringify(saved.Actor)).not.toContain("stroll");
  for (const [uuid, assessment] of Object.entries(assessments))
    expect(await api(gm, "assess", uuid)).toEqual(assessment);
  expect(await gm.evaluate(() => game.packs.get("world.loot").locked)).toBe(true);
  expect(await gm.evaluate((id) => game.messages.get(id).system.subject, card._id)).toBe(topic);

  await test.step("what is imported later is converted at once, and only once", async () => {
    const old = world.Actor.find(({ name }) => name === "Bandit");
    const uuids = await gm.evaluate(
      async ([old, oldScene]) => {
        const created = await Actor.create(structuredClone(old));
        const replaced = await Actor.create({ name: "Blank", type: "npc" });
        await replaced.importFromJSON(JSON.stringify(old));
        const scene = await Scene.create((await Scene.fromImport({ ...oldScene, active: false })).toObject());
        const token = scene.tokens.find(({ delta }) => delta.system.movement);
        const [fresh] = await scene.createEmbeddedDocuments("Token", [{ name: "Fresh", actorId: old._id }]);
        await fresh.actor.update({ "system.movement.run": 3 });
        return [created, replaced, token.actor, fresh.actor].map(({ uuid }) => uuid);
      },
      [old, world.Scene[0]],
    );
    const { stroll, run } = old.system.movement;
    const whole = { walk: stroll * 10, run: run * 10 };
    const expected = [whole, whole, { ...whole, walk: 60 }, { ...whole, run: 3 }];
    const gaits = () => Promise.all(uuids.map((uuid) => gaitsOf(gm, uuid)));
    expect(await gaits()).toMatchObject(expected);
    await reload(gm);
    expect(await gaits()).toMatchObject(expected);
    expect((await writesOf(gm)).filter((name) => name !== "ActiveEffect")).toEqual([]);
  });
});

test("what a player changes before any GM has opened the world is not converted afterwards", async ({ join }) => {
  const { world } = oldWorld();
  const token = world.Scene[0].tokens.find(({ delta }) => delta?.system?.movement);
  byId(world.Actor)[token.actorId].ownership.default = 3;
  const bandit = `Scene.${world.Scene[0]._id}.Token.${token._id}.Actor.${token.actorId}`;
  const player = await join("player1", { world: "empty" });
  await store(player, world);
  await reload(player);
  for (const uuid of [KONRAD, bandit])
    await player.evaluate((uuid) => fromUuidSync(uuid).update({ "system.movement.run": 3 }).then(Boolean), uuid);

  const gm = await join("gm");
  const { stroll } = byId(world.Actor)[KONRAD.split(".")[1]].system.movement;
  expect(await gaitsOf(gm, KONRAD)).toMatchObject({ walk: stroll * 10, run: 3 });
  expect(await gaitsOf(gm, bandit)).toMatchObject({ walk: 60, run: 3 });
});
