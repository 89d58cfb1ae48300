/** The party above the hotbar, each with their figure, track and worst trouble. */
import { watchButtons } from "../../base/buttons";
import { dataOf, isElement } from "../../base/dom";
import { t } from "../../base/i18n";
import { tokenOf } from "../../base/on-the-map";
import { type Person, personAt, presentParty } from "../../base/people";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { patch } from "../../ui/dialog";
import { loadPartials, openSheet } from "../../ui/windows";
import { glanceOf } from "../context/glance";

const MOST_SHOWN = 12;
const REDRAW_DELAY = 30;

/** Until players have characters, the party is every character, even one that the GM has yet to show. */
const isKnown = (actor: Person): boolean =>
  actor.isOwner || (!actor.isHidden && (actor.hasPlayerOwner || actor.visible || tokenOf(actor) !== undefined));

let strip: HTMLElement | undefined;
/** Undefined when it must be worked out again, which goes through every actor of the world. */
let members: Person[] | undefined;
/** The members whose row still holds. `counts`: it tells of a time that is running out. */
const drawn = new Map<Person, { counts: boolean }>();

async function draw(): Promise<void> {
  await loadPartials();
  const template = await foundry.applications.handlebars.getTemplate(templatePath("glance/member"));
  const list = strip?.firstElementChild;
  if (!strip || !list || !isElement(list)) return;
  members ??= game.settings.get(SYSTEM_ID, "partyStrip") ? presentParty().filter(isKnown).slice(0, MOST_SHOWN) : [];
  while (list.children.length > members.length) list.lastElementChild?.remove();
  for (const [place, actor] of members.entries()) {
    if (drawn.has(actor)) continue;
    const glance = glanceOf(actor);
    const next = document.createElement("ul");
    next.innerHTML = template({ ...glance, uuid: actor.uuid, name: actor.displayName, opens: actor.visible });
    const [old, row] = [list.children.item(place), next.firstElementChild];
    if (isElement(old) && isElement(row)) patch(old, row);
    else list.append(...next.children);
    drawn.set(actor, { counts: glance.trouble.counts ?? false });
  }
  strip.hidden = members.length === 0;
}

/** A rest updates a whole world of actors, one hook each. */
const drawSoon = foundry.utils.debounce(() => void draw(), REDRAW_DELAY);

export function refreshPartyStrip(): void {
  members = undefined;
  drawn.clear();
  drawSoon();
}

function refreshMembers(isStale: (member: Person) => boolean): void {
  const stale = members?.filter(isStale) ?? [];
  for (const member of stale) drawn.delete(member);
  if (stale.length > 0) drawSoon();
}

function build(): HTMLElement {
  const section = Object.assign(document.createElement("section"), {
    className: "blessures blessures-strip",
    ariaLabel: t("BLESSURES.Glance.party"),
    hidden: true,
  });
  section.append(document.createElement("ul"));
  watchButtons(section);
  section.addEventListener("click", ({ target }) => {
    if (isElement(target)) void openSheet(personAt(dataOf(target, "member")) ?? undefined);
  });
  return section;
}

/** Beside the hotbar, not in it: Foundry fades that bar, and redraws it whole. */
function show(_hotbar: unknown, element: HTMLElement): void {
  if ((strip ??= build()).isConnected) return;
  element.before(strip);
  void draw();
}

export function registerPartyStrip(): void {
  game.settings.register(SYSTEM_ID, "partyStrip", {
    name: "BLESSURES.Glance.setting",
    hint: "BLESSURES.Glance.settingHint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: refreshPartyStrip,
  });
}

/** "==" is how v13 marks a value that is replaced whole. */
const changesParty = (changes: object): boolean =>
  ["ownership", "==ownership", "system.regimen.mode"].some((path) => foundry.utils.hasProperty(changes, path));

/** Tokens and the tracker say who is hidden, and under what name. */
const ROSTER_HOOKS = [
  "createActor",
  "deleteActor",
  "createToken",
  "deleteToken",
  "deleteScene",
  "canvasReady",
  "createCombatant",
  "deleteCombatant",
  "deleteCombat",
] as const;

export function listenForPartyStrip(): void {
  Hooks.on("renderHotbar", show);
  for (const hook of ROSTER_HOOKS) Hooks.on(hook, refreshPartyStrip);
  for (const hook of ["updateToken", "updateCombatant"] as const)
    Hooks.on(hook, (_document: unknown, changes: object) => {
      if (["name", "hidden", "actorLink"].some((key) => key in changes)) refreshPartyStrip();
    });
  // By id, since an unlinked token changes with its base actor.
  Hooks.on("updateActor", (actor, changes) =>
    changesParty(changes) ? refreshPartyStrip() : refreshMembers(({ id }) => id === actor.id),
  );
  for (const hook of ["updateWorldTime", "combatTurnChange"] as const)
    Hooks.on(hook, () => refreshMembers((member) => drawn.get(member)?.counts ?? false));
}
