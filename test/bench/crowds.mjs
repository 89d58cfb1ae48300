/** The budgets of a large world and a large fight, in which little is happening. */
import { DAY } from "../browser/support/play.js";
import { whenReady } from "../browser/support/table.js";
import { medianOf, profiled } from "./profile.mjs";

const TICKS = 2000;

/** Copies of an actor whose wounds have all healed, one of them with a scar, and unlinked tokens that have their own. */
function scarWorld(page, actors, tokens) {
  return page.evaluate(
    async ([actors, tokens, day]) => {
      const { api } = game.system;
      const model = await Actor.create({ name: "Veteran", type: "character" });
      for (const severity of ["light", "grave", "critical"])
        await api.inflict(model, { severity, location: "leftArm" });
      await api.rest(model, { days: 30, care: true });
      const { _id, ...data } = model.toObject();
      await Actor.createDocuments(Array.from({ length: actors - 1 }, () => structuredClone(data)));
      const base = await Actor.create({ name: "Guard", type: "npc", system: { mode: "track" } });
      const { wounds, marks } = data.system;
      const token = () => ({ name: "Guard", actorId: base.id, delta: { system: structuredClone({ wounds, marks }) } });
      await Scene.create({ name: "Barracks", tokens: Array.from({ length: tokens }, token) });
      await game.time.advance(day);
      await sandbox.idle();
    },
    [actors, tokens, DAY],
  );
}

/** Calls the hook that Foundry calls, since saving the clock would drown a cost this small. */
async function tickCost(page) {
  const tick = () =>
    page.evaluate(async (ticks) => {
      for (let count = 0; count < ticks; count++) {
        Hooks.callAll("updateWorldTime", game.time.worldTime, 1, {}, game.userId);
        for (let turn = 0; turn < 10; turn++) await Promise.resolve();
      }
      await sandbox.idle();
    }, TICKS);
  await tick();
  return (await medianOf(15, async () => (await profiled(page, tick)).ours)) / TICKS;
}

export async function idleTick({ open, report }) {
  const empty = await tickCost(await open("empty"));
  const page = await open("empty");
  await scarWorld(page, 2000, 1000);
  report("An idle tick of the clock, in an empty world", empty * 1000, "µs");
  report("– with 2,000 scarred actors and 1,000 tokens", (await tickCost(page)) / empty, "×", 1.5);
}

/** Our share of a start, and of another user's joining, which Foundry announces with a hook. */
async function arrivalCosts(page) {
  const cost = async (work) => medianOf(5, async () => (await profiled(page, work)).ours);
  const join = () =>
    page.evaluate(
      () => (
        Hooks.callAll(
          "userConnected",
          game.users.find(({ isGM }) => !isGM),
          true,
        ),
        sandbox.idle()
      ),
    );
  return [await cost(() => page.reload().then(() => whenReady(page))), await cost(join)];
}

export async function manyTokens({ open, report }) {
  const page = await open("empty");
  const empty = await arrivalCosts(page);
  await page.evaluate(async () => {
    const { id } = await Actor.create({ name: "Guard", type: "npc" });
    const tokens = Array.from({ length: 100 }, () => ({ name: "Guard", actorId: id }));
    await (await Scene.create({ name: "Title" })).activate();
    await Scene.createDocuments(Array.from({ length: 50 }, () => ({ name: "Barracks", tokens })));
    await sandbox.idle();
  });
  const [start, join] = await arrivalCosts(page);
  report("Starting an empty world", empty[0], "ms");
  report("– with 5,000 unhurt unlinked tokens", start / empty[0], "×", 1.5);
  report("– a player joining, with those tokens", join, "ms");
  report("– tokens' actors built", await page.evaluate(() => sandbox.builtActors.length), "", 0);
}

/** A GM's breather for a whole fight, in which everyone has a minor wound. */
async function breatherCost(page, combatants) {
  await page.evaluate(async (count) => {
    const model = await Actor.create({ name: "Soldier", type: "character" });
    await game.system.api.inflict(model, { severity: "minor", location: "chest" });
    const { _id, ...data } = model.toObject();
    await model.delete();
    const actors = await Actor.createDocuments(Array.from({ length: count }, () => structuredClone(data)));
    const combatants = actors.map(({ id }, place) => ({ actorId: id, initiative: place }));
    await (await Combat.create({ active: true, combatants })).startCombat();
    await sandbox.idle();
  }, combatants);
  const breather = () => page.evaluate(() => game.system.api.breather(game.actors).then(() => sandbox.idle()));
  return (await profiled(page, breather)).ours;
}

export async function largeFight({ open, report }) {
  const usual = await medianOf(3, async () => breatherCost(await open("empty"), 100));
  report("A breather for 100 combatants", usual, "ms");
  report("Ten times the combatants", (await breatherCost(await open("empty"), 1000)) / usual, "×", 12);
}
