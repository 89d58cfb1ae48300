import usualSample from "../sample-world.json";
import { asData, randomID, type Data } from "../shared/data";
import { LEVELS, ROLES } from "../shared/permissions";
import type { World } from "../shared/protocol";
import { say } from "../shell/words";
import { fail } from "./monitor";
import { page, userIdOf } from "./page";

const GRID = 100;
const USERS = [
  ["gm", ROLES.GAMEMASTER, "#d9822b"],
  ["gm2", ROLES.GAMEMASTER, "#c9a227"],
  ["assistant", ROLES.ASSISTANT, "#9b6bcc"],
  ["player1", ROLES.PLAYER, "#3d8fd1"],
  ["player2", ROLES.PLAYER, "#3aa675"],
] as const;

export type Sample = typeof usualSample;
type Entry = Sample["actors"][number];

function importActor({ id, owner, linked }: Entry, packId: string, stored: Data): Data {
  return {
    ...stored,
    folder: null,
    ownership: { default: LEVELS.NONE, ...(owner && { [userIdOf(owner)]: LEVELS.OWNER }) },
    prototypeToken: { ...asData(stored.prototypeToken), ...(linked !== undefined && { actorLink: linked }) },
    _stats: { ...asData(stored._stats), compendiumSource: `Compendium.${packId}.Actor.${id}` },
  };
}

function placeTokens({ tokens }: Entry, actor: Data): Data[] {
  const prototype = asData(actor.prototypeToken);
  return tokens.map(([column = 0, row = 0], index) => ({
    texture: { src: actor.img },
    ...prototype,
    _id: randomID(),
    name: `${String(prototype.name ?? actor.name)}${tokens.length > 1 ? ` (${index + 1})` : ""}`,
    actorId: actor._id,
    x: column * GRID,
    y: row * GRID,
  }));
}

/** A new world: its users, one scene and, for the sample, what `sample-world.json` takes from the system's packs. */
export function seedWorld(documentsOf: (packId: string) => Data[], sample = usualSample): World {
  const packId = sample.pack.replace("{lang}", page.lang);
  const cast = (page.world === "sample" ? sample.actors : []).flatMap((entry) => {
    const stored = documentsOf(packId).find(({ _id }) => _id === entry.id);
    if (!stored) fail(`The sample world needs ${entry.id} from the pack ${packId}`);
    return stored ? [{ entry, actor: importActor(entry, packId, stored) }] : [];
  });
  const characterOf = (user: string) =>
    cast.find(({ entry }) => entry.assigned && entry.owner === user)?.entry.id ?? null;
  const tokens = cast.flatMap(({ entry, actor }) => placeTokens(entry, actor));
  return {
    User: USERS.map(([user, role, color]) => ({
      _id: userIdOf(user),
      name: say(user),
      role,
      color,
      character: characterOf(user),
    })),
    Actor: cast.map(({ actor }) => actor),
    Scene: [
      { _id: "firstScene000000", name: say("scene"), active: true, ownership: { default: LEVELS.OBSERVER }, tokens },
    ],
  };
}
