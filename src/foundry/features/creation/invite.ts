/** The ways in: the window that opens by itself, a button by the players, and one among the actors. */
import { watchButtons } from "../../base/buttons";
import { t } from "../../base/i18n";
import { attempt, attemptOnce, notify } from "../../base/problems";
import { isOn } from "../../base/settings";
import { openSheet, refreshApps } from "../../ui/windows";
import { type Draft, madeFrom, requestedBy, saveDraft, savedDraft } from "./draft";
import { showCreation } from "./late";
import { hasCharacter, makingOf, mayCreate, ownUnmade } from "./state";

function newButton(label: string): HTMLButtonElement {
  const button = document.createElement("button");
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-user-plus", ariaHidden: "true" });
  button.type = "button";
  button.dataset.command = "creation";
  button.append(icon, t(label));
  button.addEventListener("click", () => void attemptOnce(button, "creation", () => showCreation()));
  return button;
}

/** Each has its place in Foundry's interface, and shows only while it has something to offer. */
const entrances = new Map<string, { element: HTMLElement; shows: () => boolean }>();

function showEntrances(): void {
  for (const { element, shows } of entrances.values())
    element.style.display = isOn("creation") && shows() ? "" : "none";
}

const isWanting = (): boolean => !game.user.isGM && (!hasCharacter(game.user) || ownUnmade().length > 0);

/** Beside the list of players, which Foundry fades and redraws whole. */
export function addToPlayers(players: HTMLElement): void {
  if (game.user.isGM || entrances.get("players")?.element.isConnected) return;
  const element = Object.assign(document.createElement("div"), { className: "blessures blessures-invitation" });
  const button = element.appendChild(newButton("BLESSURES.Creation.openMine"));
  button.className = "primary";
  watchButtons(element);
  players.before(element);
  entrances.set("players", { element, shows: isWanting });
  showEntrances();
}

export function addToDirectory(directory: HTMLElement): void {
  const footer = directory.querySelector(".directory-footer");
  if (!footer || footer.querySelector("[data-command='creation']")) return;
  const element = footer.appendChild(newButton("BLESSURES.Creation.open"));
  entrances.set(`directory ${directory.id}`, { element, shows: () => mayCreate(game.user) || isWanting() });
  showEntrances();
}

/** The ids of the makings to which this player has been led. Closing the window holds until the next load. */
const led = new Set<string | undefined>();

export function lead(): void {
  if (!game.ready) return;
  showEntrances();
  const unmade = ownUnmade().filter((actor) => !led.has(makingOf(actor)?.id));
  for (const actor of unmade) led.add(makingOf(actor)?.id);
  if (unmade[0]) void attempt(() => showCreation(unmade[0]));
}

/** The character that this player awaits from the GM's client. */
let awaited: Draft | null = null;

export function onOwnRequest(): void {
  const made = awaited && madeFrom(awaited);
  const isHandedBack = awaited && !made && !requestedBy(game.user);
  awaited = requestedBy(game.user);
  if (made) {
    saveDraft(null, null);
    void openSheet(made);
  }
  if (isHandedBack) notify("info", t("BLESSURES.Creation.handedBack"));
  refreshApps();
}

/** A player who was half way comes back to it. */
export function resume(): void {
  awaited = requestedBy(game.user);
  lead();
  if (isOn("creation") && isWanting() && led.size === 0 && savedDraft(null)) void attempt(() => showCreation());
}
