import { h, type Child } from "../core/dom";
import { CONFIG, game } from "../core/state";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { canvas } from "./canvas";
import { button, iconButton, Panel } from "./panel";
import { say } from "./words";

async function addTokens(): Promise<void> {
  const { controlled, placeables } = canvas.tokens;
  for (const { document } of controlled.length > 0 ? controlled : placeables)
    await document.toggleCombatant({ active: true });
}

/** As Foundry's button does, this sets both the flag and the status. */
async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, initiative, isDefeated, isOwner } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const roll =
    isOwner && iconButton(`${say("rollAll")} · ${name}`, "dice-d20", () => combat.rollInitiative(String(id)));
  return h(
    "li",
    {
      class: ["combatant", active && "active", isDefeated && "defeated"].filter(Boolean).join(" "),
      "data-combatant-id": id,
      "aria-current": active && "step",
    },
    h("span", { class: "name" }, name),
    initiative === null ? roll : h("span", { class: "initiative", title: say("initiative") }, String(initiative)),
    game.user.isGM && iconButton(`${say("defeated")} · ${name}`, "skull", () => toggleDefeated(combatant)),
    game.user.isGM && iconButton(`${say("delete")} · ${name}`, "xmark", () => combatant.delete()),
  );
}

function controls(combat: Combat): Child[] {
  if (!game.user.isGM)
    return [combat.started && combat.combatant?.isOwner && button("nextTurn", () => combat.nextTurn())];
  const steps = combat.started
    ? (["previousTurn", "nextTurn", "previousRound", "nextRound"] as const)
    : (["startCombat"] as const);
  const skipDefeated = Boolean(combat.settings.skipDefeated);
  const onchange = () => game.settings.set("core", "combatTrackerConfig", { skipDefeated: !skipDefeated });
  return [
    ...([...steps, "rollAll", "endCombat"] as const).map((step) => button(step, () => combat[step]())),
    h(
      "label",
      { class: "checkbox" },
      h("input", { type: "checkbox", checked: skipDefeated, "data-key": "skip", onchange }),
      say("skipDefeated"),
    ),
  ];
}

function content(): Child[] {
  const { combat } = game;
  const add = game.user.isGM && Object.assign(button("addTokens", addTokens), { title: say("addTokensHint") });
  if (!combat) return [h("p", { class: "hint" }, say("noCombat")), add];
  return [
    h("header", { class: "combat-tracker-header" }, h("h2", {}, `${say("round")} ${combat.round}`)),
    add,
    h(
      "ol",
      { class: "combat-tracker plain" },
      ...combat.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)),
    ),
    h("div", { class: "combat-controls" }, ...controls(combat)),
  ];
}

export const createTracker = (): Panel =>
  new Panel({
    id: "combat",
    hook: "CombatTracker",
    watches: ["Combat", "Combatant", "ActiveEffect", "Scene", "Setting"],
    content,
  });
