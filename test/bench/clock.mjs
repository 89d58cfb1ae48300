/** The budgets of the clock: a crowd of wounded actors, and a long jump. */
import { DAY } from "../browser/support/play.js";
import { median, profiled } from "./profile.mjs";

/** Fills the world with copies of six really wounded actors: flesh wounds, a coma, a curse, a mana burn, a disease. */
function crowd(page, actors, woundsEach) {
  return page.evaluate(
    async ([actors, woundsEach]) => {
      const { api } = game.system;
      const fever = (await game.packs.get("blessures.items-en").getDocuments()).find(
        ({ name }) => name === "Marsh fever",
      );
      const first = [
        { severity: "grave", location: "leftLeg" },
        { severity: "critical", location: "head" },
        { severity: "grave", location: "chest", origin: "cursed" },
        { severity: "grave", origin: "exhaustion" },
        { severity: "grave", location: "abdomen", damageType: "piercing" },
        fever,
      ];
      const models = [];
      for (const [index, wound] of first.entries()) {
        const actor = await Actor.create({ name: "Model", type: "character" });
        CONFIG.Dice.randomUniform = () => 0.99;
        await (wound === fever ? api.expose(actor, fever) : api.inflict(actor, wound));
        for (let count = 1; count < woundsEach; count++)
          await api.inflict(actor, { severity: "light", location: count % 2 ? "leftArm" : "rightLeg" });
        await api.setRegimen(actor, { mode: ["active", "care", "rest"][index % 3] });
        models.push(actor.toObject());
        await actor.delete();
      }
      let seed = 1;
      CONFIG.Dice.randomUniform = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
      const copy = (_, index) => {
        const { _id, system, ...model } = structuredClone(models[index % models.length]);
        return { ...model, name: `Patient ${index}`, system: { ...system, receipts: {} } };
      };
      await Actor.createDocuments(Array.from({ length: actors }, copy));
      await sandbox.idle();
    },
    [actors, woundsEach],
  );
}

function jump(page, seconds) {
  return page.evaluate(async (seconds) => {
    globalThis.gc();
    const [heap, messages] = [performance.memory.usedJSHeapSize, game.messages.size];
    let grown = 0;
    // Every result is worked out before the first is saved, so this is where the system holds the most.
    Hooks.once("preUpdateActor", () => void (grown = performance.memory.usedJSHeapSize - heap));
    sandbox.resetWrites();
    const reported = new Promise((resolve) => Hooks.on("updateChatMessage", ({ system }) => system.done && resolve()));
    await game.time.advance(seconds);
    await reported;
    for (let before = -1; before !== sandbox.writes.length; await sandbox.idle()) before = sandbox.writes.length;
    const count = (name) => sandbox.writes.filter(({ documentName }) => documentName === name).length;
    return {
      megabytes: grown / 1e6,
      batches: count("Actor"),
      effects: count("ActiveEffect"),
      reports: game.messages.size - messages,
    };
  }, seconds);
}

export async function clock({ open, report }) {
  const measure = async (actors, woundsEach, days, runs) => {
    const all = [];
    for (let run = 0; run < runs; run++) {
      const page = await open("empty");
      await crowd(page, actors, woundsEach);
      all.push(await profiled(page, () => jump(page, days * DAY), 500));
    }
    return all.find(({ ours }) => ours === median(all.map((run) => run.ours)));
  };

  const month = await measure(1000, 3, 30, 3);
  const years = await measure(1000, 3, 21 * 365, 3);
  for (const [span, { ours, wall, result }] of Object.entries({ "30 days": month, "21 years": years })) {
    report(`1,000 actors with 3 wounds, ${span}`, ours, "ms", { share: 0.5 });
    report("– heap growth", result.megabytes, "MB", 50);
    report("– requests that update actors", result.batches, "");
    report("– requests that change icons", result.effects, "");
    report("– reports", result.reports, "", 1);
    report("– with the sandbox's own work", wall / 1000, "s");
  }
  report("Ten times the actors", (await measure(10_000, 3, 30, 1)).ours / month.ours, "×", 12);
  report("Ten times the wounds", (await measure(1000, 30, 30, 1)).ours / month.ours, "×", 12);
}
