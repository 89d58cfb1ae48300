/** What the system assumes of Foundry's documents and fields. */
import { LIMITS } from "../../../../rules/limits";
import type { CheckId } from "../../../../views/self-check/checks";
import { deletions } from "../../../base/compat";
import type { Person } from "../../../base/people";
import { SYSTEM_ID } from "../../../base/system";
import { talentValue } from "../../../engine/saving/update";
import { api, eventually, present, type Probe, same } from "./expect";
import { dummy, dummyToken, hurt, lastCardOf } from "./temporary";

/** A world actor and an unlinked token, whose writes take quite different roads. */
const bothKinds = async (): Promise<Person[]> => [await dummy(), (await dummyToken()).actor];

async function tryRecords(actor: Person): Promise<void> {
  const [kept, dropped] = [foundry.utils.randomID(), foundry.utils.randomID()];
  const write = (system: object) => actor.update({ system }, { diff: !actor.isToken });
  const mark = (name: string) => ({
    kind: "scar",
    location: "head",
    name,
    beauty: 0,
    recognisable: false,
    prosthesis: "",
    removed: false,
  });
  const names = (): string[] => Object.values(actor.system.patient.marks).map(({ name }) => name);
  await write({ marks: { [kept]: mark("a") } });
  await write({ marks: { [dropped]: mark("b") } });
  same(`${actor.type}: _source.marks`, names().sort(), ["a", "b"]);
  await write({ marks: { [kept]: mark("c"), ...deletions([dropped]) } });
  same(`${actor.type}: _source.marks after a deletion`, names(), ["c"]);
}

export const DATA_CHECKS: Record<CheckId<"data">, Probe> = {
  async defaults() {
    const [character, npc] = [await dummy(), await dummy("npc")];
    same("character.prototypeToken.actorLink", character.prototypeToken.actorLink, true);
    same("character.prototypeToken.sight.enabled", character.prototypeToken.sight.enabled, true);
    same("npc.prototypeToken.actorLink", npc.prototypeToken.actorLink, false);
    same("system.wounds", character.system.patient.wounds, {});
  },

  async records() {
    for (const actor of await bothKinds()) await tryRecords(actor);
  },

  async growth() {
    const actor = await dummy();
    await actor.update({ system: { experience: LIMITS.experience } });
    const skill = present(
      "a skill",
      await Item.implementation.create({ type: "skill", name: actor.name }, { parent: actor }),
    );
    await api().raise(actor, { skill });
    same("a skill raised with its actor", talentValue(actor, { rating: null, skill: skill.id }), 2);
    same("its other fields", actor.items.get(skill.id)?.name, actor.name);
  },

  async orders() {
    const [actor, healer] = [await dummy(), await dummy()];
    const id = await hurt(actor, "light");
    const blow = lastCardOf(actor).system;
    same("nulls", [blow.action, blow.threat], [null, null]);
    same("wound.severity", actor.system.wounds[id]?.severity, "light");
    await api().heal(actor, id, { healer });
    same("an order with no fields", lastCardOf(healer).system.toObject().orders.at(-1)?.order, { type: "cast" });
    await api().roll(actor, { action: "perception", bonus: 1 });
    const bonus = lastCardOf(actor).system.modifiers.find(({ kind }) => kind === "bonus");
    same("optional fields", [bonus?.value, typeof bonus?.severity], [1, "undefined"]);
  },

  async stamps() {
    const actor = await dummy();
    await api().inflict(actor, { severity: "light" });
    const card = lastCardOf(actor);
    const { createdTime, lastModifiedBy } = card._stats;
    same("typeof _stats.createdTime", typeof createdTime, "number");
    same("_stats.lastModifiedBy", lastModifiedBy === game.userId, true);
    await api().undo(card);
    same("_stats.createdTime after an update", card._stats.createdTime, createdTime);
  },

  async updateHook() {
    for (const actor of await bothKinds()) {
      let heard = 0;
      const listener = Hooks.on("blessures.wound", ({ uuid }) => void (heard += Number(uuid === actor.uuid)));
      try {
        await api().inflict(actor, { severity: "light", location: "leftArm" });
        await api().inflict(actor, { severity: "light", location: "rightArm" });
        await eventually(`${actor.type}: wounds told by updateActor`, () => heard, 2);
      } finally {
        Hooks.off("blessures.wound", listener);
      }
    }
  },

  async bar() {
    const { token, actor } = await dummyToken();
    await hurt(actor, "grave");
    const bar = present("getBarAttribute()", token.getBarAttribute("bar1", { alternative: "hp" }));
    same("bar", [bar.type, bar.value, bar.editable], ["bar", actor.system.hp.value, false]);
  },

  async packs() {
    const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);
    same("packs", packs.length, [...game.system.packs].length);
    for (const pack of packs) {
      const listed = present(`${pack.collection}.index`, (await pack.getIndex()).size);
      same(`${pack.collection}.getDocuments()`, (await pack.getDocuments()).length, listed);
    }
  },

  async veto() {
    const actor = await dummy();
    const seen: string[][] = [];
    const listener = Hooks.on("preUpdateActor", (updated, changes) => {
      if (updated === actor) seen.push(Object.keys(changes.system ?? {}));
      return updated !== actor;
    });
    try {
      await actor.update({ system: { handedness: "left" } });
      await actor.update({ sort: 1 });
    } finally {
      Hooks.off("preUpdateActor", listener);
    }
    same("handedness after a forbidden update", actor.system.handedness, "right");
    same("keys of system that preUpdateActor saw", seen, [["handedness"], []]);
  },

  async exporting() {
    const exported = (await dummy()).toCompendium(null);
    same("system.exportedAt", foundry.utils.getProperty(exported, "system.exportedAt"), game.time.worldTime);
  },
};
