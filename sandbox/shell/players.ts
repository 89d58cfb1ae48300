import { h } from "../core/dom";
import { game } from "../core/state";
import type { User } from "../documents/user";
import { Panel } from "./panel";

function row({ id, name, color, character }: User): HTMLElement {
  const label = h("span", { class: "player-name" }, character ? `${name} [${character.name}]` : name);
  return h("li", { class: "player", "data-user-id": id, style: `--player-color:${color}` }, label);
}

export function createPlayers(): Panel {
  const content = () => [
    h(
      "div",
      { id: "players-active" },
      h("ol", { class: "players-list plain" }, ...game.users.filter(({ active }) => active).map(row)),
    ),
  ];
  const players = new Panel({ id: "players", hook: "Players", watches: ["User"], content });
  players.element.classList.add("faded-ui");
  return players;
}
