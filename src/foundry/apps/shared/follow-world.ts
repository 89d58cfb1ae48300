/** All that can change what a window shows, beyond what `refreshApps` is told of. */
const WORLD_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createChatMessage",
  "updateChatMessage",
  "targetToken",
  "controlToken",
  "deleteToken",
  "updateToken",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
] as const;
const REDRAW_DELAY = 30;

/** Redraws a window whenever the world changes, until the function that this returns is called. */
export function followWorld(app: { render(): Promise<unknown> }): () => void {
  // A rest updates a whole world of actors, one hook each.
  const redraw = foundry.utils.debounce(() => void app.render(), REDRAW_DELAY);
  const hooked = WORLD_HOOKS.map((hook) => ({ hook, id: Hooks.on(hook, () => redraw()) }));
  return () => {
    for (const { hook, id } of hooked) Hooks.off(hook, id);
  };
}
