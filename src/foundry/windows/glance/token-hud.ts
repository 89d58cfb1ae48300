/** Under a token's HUD: its figure, and for its owner the rolls of the sheet's header. */
import { ACTIONS } from "../../../rules/ids";
import { idFrom } from "../../base/arguments";
import { watchButtons } from "../../base/buttons";
import { isElement } from "../../base/dom";
import { isPerson, type Person } from "../../base/people";
import { attemptOnce } from "../../base/problems";
import { isOn } from "../../base/settings";
import { templatePath } from "../../base/system";
import { fighterOf } from "../../data/documents/fighter";
import { clickToRoll } from "../../features/fight/whom";
import { ManoeuvreDialog } from "../../features/manoeuvres/dialog";
import { patch } from "../../ui/dialog";
import { followWorld, loadPartials, openApps } from "../../ui/windows";
import { glanceOf } from "../context/glance";
import { rollButton } from "../context/items";
import { defencesOf } from "../context/person";

const emptyPanel = (): HTMLElement =>
  Object.assign(document.createElement("div"), { className: "blessures blessures-hud" });

async function draw(panel: HTMLElement, actor: Person): Promise<void> {
  await loadPartials();
  const fighter = { ...fighterOf(actor) };
  const actions = ["attack" as const, ...defencesOf(actor)];
  const next = emptyPanel();
  next.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("glance/hud"), {
    ...glanceOf(actor),
    rolls: actor.isOwner && actions.map((action) => rollButton(actor, { action }, fighter)),
    manoeuvres: isOn("manoeuvres"),
  });
  patch(panel, next);
}

function onClick(actor: Person, event: MouseEvent): void {
  const button = isElement(event.target) ? event.target.closest("button") : null;
  if (!button) return;
  const { roll } = button.dataset;
  void attemptOnce(button, `hud ${actor.uuid} ${roll}`, () =>
    roll ? clickToRoll(actor, { action: idFrom(roll, ACTIONS, "action") }, event) : new ManoeuvreDialog(actor).open(),
  );
}

/** Takes away the panel that is on show. There is one HUD, which goes from token to token. */
let dismiss: (() => void) | undefined;

function addPanel(hud: foundry.applications.hud.TokenHUD.Any, element: HTMLElement): void {
  dismiss?.();
  const actor: unknown = hud.document?.actor;
  if (!isPerson(actor)) return;
  const panel = element.appendChild(emptyPanel());
  watchButtons(panel);
  panel.addEventListener("click", (event) => onClick(actor, event));
  // Foundry redraws the HUD when its token changes, but not for a wound or a change of weapon.
  const follower = { render: () => draw(panel, actor) };
  const unfollow = followWorld(follower);
  openApps.add(follower);
  dismiss = () => {
    unfollow();
    openApps.delete(follower);
    panel.remove();
    dismiss = undefined;
  };
  void follower.render();
}

export function listenForTokenHud(): void {
  Hooks.on("renderTokenHUD", addPanel);
  Hooks.on("closeTokenHUD", () => dismiss?.());
}
