/** The system's main job, played through the same calls as a macro would make. */
import type { CheckId } from "../../../../views/self-check/checks";
import { durationOf, startData } from "../../../base/compat";
import { isPerson, type Person } from "../../../base/people";
import { SYSTEM_ID } from "../../../base/system";
import { addEffect, createEffect, type EffectDraft } from "../../../features/effects/edit";
import { isReport } from "../../../features/time/steps";
import { api, eventually, present, type Probe, same } from "./expect";
import { dummy, dummyFight, dummyToken, hurt, lastCardOf, messages } from "./temporary";

const severities = (actor: Person): string[] =>
  api()
    .assess(actor)
    .wounds.map(({ severity }) => severity);

/** v13 draws any effect that has a status; v14 needs `showIcon` to say "always". */
function drawnIcons(actor: Person): ActiveEffect.Implementation[] {
  return actor.appliedEffects.filter((effect) => effect.isTemporary || Reflect.get(effect, "showIcon") === 2);
}

const showsIcon = (actor: Person, status: string): boolean =>
  drawnIcons(actor).some(({ statuses }) => statuses.has(status));

export const JOB_CHECKS: Record<CheckId<"job">, Probe> = {
  async roll() {
    const actor = await dummy();
    // Not an attack or a defence, which the best face wins whatever the malus.
    await api().roll(actor, { action: "physical", bonus: -50, atStake: true });
    const card = lastCardOf(actor);
    same("verdict.success", card.system.verdicts[0]?.success, false);
    // The roll is whispered, and a hidden roll always waits for the GM.
    same("wounds", severities(actor), []);
    await api().apply(card);
    same("wounds.length > 0", severities(actor).length > 0, true);
  },

  async icon() {
    const actor = await dummy();
    await hurt(actor, "grave");
    same("actor.statuses.has(grave)", actor.statuses.has("grave"), true);
    same("showsIcon(grave)", showsIcon(actor, "grave"), true);
    for (const { img } of drawnIcons(actor)) same(`fetch(${img})`, (await fetch(img ?? "")).ok, true);
  },

  async turn() {
    const { token, actor } = await dummyToken();
    const combat = await dummyFight(token);
    same("flag set in preUpdateCombat", combat.getFlag(SYSTEM_ID, "began"), game.time.worldTime);
    await hurt(actor, "minor");
    same("wounds", severities(actor), ["minor"]);
    await combat.update({ round: 3 });
    await eventually("wounds after combatTurnChange", () => severities(actor), []);

    const reports = () => messages().filter(isReport);
    const summaries = (): number =>
      reports().filter(({ system }) => system.kind === "fight" && system.entries[0]?.actor === actor.uuid).length;
    await combat.delete();
    await eventually("summaries after deleteCombat", summaries, 1);
  },

  async out() {
    const { token, actor } = await dummyToken();
    const combat = await dummyFight(token);
    const defeated = (): unknown => combat.combatants.contents[0]?.defeated;
    await api().declare(actor, "dead");
    await eventually("combatant.defeated", defeated, true);
    await api().undo(lastCardOf(actor));
    await eventually("combatant.defeated after undo", defeated, false);
    await actor.toggleStatusEffect("dead", { active: true, overlay: true });
    await eventually("ruling after toggleStatusEffect", () => actor.system.fate.dead, true);
    await eventually("combatant.defeated after that ruling", defeated, true);
  },

  async heal() {
    const [actor, healer] = [await dummy(), await dummy()];
    await api().heal(actor, await hurt(actor, "light"), { healer });
    same("wounds", severities(actor), []);
    same("showsIcon(light)", showsIcon(actor, "light"), false);
  },

  async undo() {
    const actor = await dummy();
    await hurt(actor, "grave");
    await api().undo(lastCardOf(actor));
    same("wounds", severities(actor), []);
    same("actor.effects.size", actor.effects.size, 0);
    await api().apply(lastCardOf(actor));
    same("wounds after redo", severities(actor), ["grave"]);
  },

  async unlinked() {
    const base = await dummy("npc");
    const inherited = await hurt(base, "light");
    const { actor } = await dummyToken(base);
    same("fromUuidSync(actor.uuid) === actor", foundry.utils.fromUuidSync(actor.uuid) === actor, true);
    await api().heal(actor, inherited, { healer: await dummy() });
    same("token wounds", severities(actor), []);
    same("token showsIcon(light)", showsIcon(actor, "light"), false);
    // The icon comes back under the id that the token has just deleted.
    await hurt(actor, "light");
    same("token showsIcon(light) again", showsIcon(actor, "light"), true);
    await hurt(actor, "grave");
    same("token showsIcon(grave)", showsIcon(actor, "grave"), true);
    same("base wounds", severities(base), ["light"]);
  },

  async inherited() {
    const base = await dummy("npc");
    const wound = await hurt(base, "light");
    const { token, actor } = await dummyToken(base);
    await api().heal(actor, wound, { healer: await dummy() });
    const showsLight = (): boolean => showsIcon(present("token.actor", isPerson(token.actor) && token.actor), "light");
    // Each of these makes Foundry build the token's actor again, which has been reported to bring such an icon back.
    await token.update({ alpha: 0.5 });
    same("showsIcon(light) after a token update", showsLight(), false);
    await base.update({ system: { handedness: "left" } });
    same("showsIcon(light) after a base update", showsLight(), false);
  },

  async iconName() {
    const actor = await dummy();
    await hurt(actor, "light");
    const icon = present("icon", drawnIcons(actor)[0]);
    const { name } = icon;
    await icon.update({ name: "?" });
    same("effect.name", icon.name, name);
  },

  async effect() {
    const actor = await dummy();
    const bonus = (): unknown => actor.system.bonuses.all;
    const draft: EffectDraft = {
      name: "?",
      amounts: [{ target: "bonuses.all", value: 2 }],
      span: { lasts: "always", length: 0 },
    };
    await addEffect(actor, draft);
    same("system.bonuses.all", bonus(), 2);
    const given = present("effect", actor.effects.contents[0]);
    same("drawn on the token", drawnIcons(actor).includes(given), true);
    same("isExpiryTrackable", Boolean(Reflect.get(given, "isExpiryTrackable")), false);
    await given.delete();
    await eventually("system.bonuses.all after delete", bonus, 0);
    // It began two hours ago, so it is over at once, with no need to move the clock.
    const old = present("effect", await createEffect(actor, { ...draft, span: { lasts: "time", length: 3600 } }));
    same("start of a new effect", durationOf(old).start, game.time.worldTime);
    await old.update(startData(game.time.worldTime - 7200));
    await eventually("system.bonuses.all once it has run out", bonus, 0);
  },

  async card() {
    const actor = await dummy();
    await hurt(actor, "light");
    const message: ChatMessage.Implementation = lastCardOf(actor);
    same("isContentVisible", message.isContentVisible, true);
    const html = await message.renderHTML();
    const undo = (): boolean => html.querySelector(".message-content .blessures [data-do='undo']") !== null;
    await eventually("renderChatMessageHTML", undo, true);
  },
};
