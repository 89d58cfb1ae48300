/** What the system assumes of the rest of Foundry. None of these checks saves anything. */
import { SEVERITIES, STATUSES } from "../../../../rules/ids";
import type { CheckId } from "../../../../views/self-check/checks";
import { addMenuEntry, withRollVisibility } from "../../../base/compat";
import { ZeroToFiveDie } from "../../../base/dice";
import { t } from "../../../base/i18n";
import { gmIds } from "../../../base/messages";
import { activeRules, currentThreshold, gmConfirms, storedRules } from "../../../base/settings";
import { ownPacks } from "../../../base/system";
import { calendar } from "../../../base/world";
import { enrich } from "../../../ui/windows";
import { eventually, present, type Probe, same } from "./expect";

const rolled = (formula: string, options: { minimize?: boolean; maximize?: boolean }): Promise<Roll> =>
  new foundry.dice.Roll(formula).evaluate({ ...options, allowInteractive: false });

export const FOUNDRY_CHECKS: Record<CheckId<"foundry">, Probe> = {
  async dice() {
    same("1d20 + 2", (await rolled("1d20 + 2", { maximize: true })).total, 22);
    same("lowest 2dz", (await rolled("2dz", { minimize: true })).total, 0);
    const highest = await rolled("2dz - 1", { maximize: true });
    const [stored] = new ChatMessage.implementation({ rolls: [JSON.stringify(highest)] }).rolls;
    same("stored 2dz - 1", [stored?.formula, stored?.total, stored?.dice[0]?.total], ["2dz - 1", 9, 10]);
    same("stored die instanceof ZeroToFiveDie", stored?.dice[0] instanceof ZeroToFiveDie, true);
  },

  async visibility() {
    const { whisper, blind } = withRollVisibility({});
    same("withRollVisibility()", [Array.isArray(whisper ?? []), typeof (blind ?? false)], [true, "boolean"]);
    const rolls = [JSON.stringify(await rolled("1d20", { maximize: true }))];
    const seen = (whisper: string[]): boolean =>
      new ChatMessage.implementation({ rolls, whisper, blind: true, author: game.userId }).isContentVisible;
    same("isContentVisible", [seen(gmIds()), seen([foundry.utils.randomID()])], [true, false]);
  },

  /** Foundry gives a roll its sound before the hook, which stops the message. */
  async sound() {
    const rolls = [JSON.stringify(await rolled("1d20", { maximize: true }))];
    const content = foundry.utils.randomID();
    let sound: unknown = "no preCreateChatMessage";
    const listener = Hooks.on("preCreateChatMessage", (message) => {
      if (message.content !== content) return true;
      sound = message.sound;
      return false;
    });
    await ChatMessage.implementation
      .create({ content, rolls, whisper: [game.userId], sound: null })
      .finally(() => Hooks.off("preCreateChatMessage", listener));
    same("sound of a roll that asks for none", sound, null);
  },

  statuses() {
    const listed = new Set(CONFIG.statusEffects.map(({ id }) => id));
    const missing = [...STATUSES, CONFIG.specialStatusEffects.DEFEATED].filter((id) => !listed.has(id));
    same("missing from CONFIG.statusEffects", missing, []);
  },

  settings() {
    same("settings", [typeof gmConfirms(), typeof currentThreshold()], ["boolean", "number"]);
    same("typeof rules", typeof present("rules", storedRules()), "object");
    const units = Object.entries(calendar()).filter(([, seconds]) => !(seconds > 0));
    same("units with no length in game.time.calendar", units, []);
    same("typeof game.time.set", typeof game.time.set, "function");
  },

  async links() {
    const holder = Object.assign(document.createElement("div"), { hidden: true });
    const [items] = ownPacks("items");
    const ailment = `@UUID[${items?.getUuid("marshFever000000")}]{?}`;
    holder.innerHTML = await enrich(`<p>[[/check parry +2 vs 14]] [[/expose ${ailment}]]</p>`);
    same("buttons, one of them around an @UUID link", holder.querySelectorAll(".blessures-link").length, 2);
    const link = present("enrichHTML()", holder.querySelector<HTMLElement>(".blessures-link"));
    document.body.append(holder);
    await eventually("onRender", () => typeof link.onclick, "function").finally(() => holder.remove());
  },

  async rulebook() {
    const html = await enrich("<p>@Rule[npc.woundsToDefeat]</p><div>@RuleTable[bands]</div>");
    const { body } = new DOMParser().parseFromString(html, "text/html");
    same("@Rule", body.querySelector("p")?.textContent, String(activeRules().npc.woundsToDefeat));
    same("@RuleTable", body.querySelectorAll("tbody tr").length, SEVERITIES.length);
  },

  async notifications() {
    const text = `${t("BLESSURES.SelfCheck.title")} <b> &`;
    const options = { progress: true, console: false };
    const bar = present("notify()", ui.notifications?.info(foundry.utils.escapeHTML(text), options));
    try {
      bar.update({ pct: 0.5 });
      same("notification.pct", bar.pct, 0.5);
      // A notification waits its turn when several are on show.
      if (bar.element) same("escaped once", bar.element.textContent?.includes(text), true);
    } finally {
      ui.notifications?.remove(bar);
    }
  },

  sidebar() {
    same("typeof ui.sidebar.expand", typeof ui.sidebar?.expand, "function");
  },

  /** Our entries must have the keys that Foundry's own have in this version. */
  menu() {
    const ours: object[] = [];
    addMenuEntry(ours, { label: "", icon: "", visible: () => false, choose: () => null });
    const list: unknown = Reflect.get(present("ui.chat", ui.chat), "_getEntryContextOptions");
    const entries: unknown = typeof list === "function" && list.call(ui.chat);
    const known = present("_getEntryContextOptions()", Array.isArray(entries) && entries).flatMap(Object.keys);
    const unknown = ours.flatMap(Object.keys).filter((key) => !known.includes(key));
    same("keys that no entry of Foundry's has", unknown, []);
  },

  ruler() {
    const { prototype } = foundry.canvas.placeables.tokens.TokenRuler;
    for (const method of ["_getSegmentStyle", "_getGridHighlightStyle"])
      same(`TokenRuler#${method}`, typeof Reflect.get(prototype, method), "function");
  },
};
