import usualSample from "../sample-world.json";
import { ADVENTURE_CONTENTS } from "../documents/adventure";
import { asData, asList, deepClone, randomID, type Data } from "../shared/data";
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

const ownershipOf = (entry?: Entry): Data => ({
  default: LEVELS.NONE,
  ...(entry?.owner && { [userIdOf(entry.owner)]: LEVELS.OWNER }),
});

function importActor(entry: Entry, packId: string, stored: Data): Data {
  const { id, linked } = entry;
  return {
    ...stored,
    folder: null,
    ownership: ownershipOf(entry),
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

type Packed = (packId: string) => Data[];

/** One scene and, for the sample, what `sample-world.json` takes from the system's packs. */
function sampleContents(documentsOf: Packed, sample: Sample): World {
  const packId = sample.pack.replace("{lang}", page.lang);
  const cast = (page.world === "sample" ? sample.actors : []).flatMap((entry) => {
    const stored = documentsOf(packId).find(({ _id }) => _id === entry.id);
    if (!stored) fail(`The sample world needs ${entry.id} from the pack ${packId}`);
    return stored ? [{ entry, actor: importActor(entry, packId, stored) }] : [];
  });
  const tokens = cast.flatMap(({ entry, actor }) => placeTokens(entry, actor));
  return {
    Actor: cast.map(({ actor }) => actor),
    Scene: [
      { _id: "firstScene000000", name: say("scene"), active: true, ownership: { default: LEVELS.OBSERVER }, tokens },
    ],
  };
}

/** The system's first adventure, with the sample's characters already in their players' hands. */
function adventureContents(documentsOf: Packed, sample: Sample): World {
  const [adventure] = documentsOf(sample.adventure.replace("{lang}", page.lang));
  if (!adventure) return sampleContents(documentsOf, sample);
  const world: World = {};
  for (const [key, name] of Object.entries(ADVENTURE_CONTENTS)) world[name] = deepClone(asList(adventure[key]));
  for (const actor of world.Actor ?? [])
    actor.ownership = ownershipOf(sample.actors.find(({ id }) => id === actor._id));
  for (const scene of world.Scene?.slice(0, 1) ?? []) scene.active = true;
  return world;
}

export function seedWorld(documentsOf: Packed, given?: Partial<Sample>): World {
  const sample = { ...usualSample, ...given };
  const contents = (page.world === "adventure" ? adventureContents : sampleContents)(documentsOf, sample);
  const cast = sample.actors.filter(({ id }) => contents.Actor?.some(({ _id }) => _id === id));
  const characterOf = (user: string) => cast.find(({ assigned, owner }) => assigned && owner === user)?.id ?? null;
  const users = USERS.map(([user, role, color]) => ({
    _id: userIdOf(user),
    name: say(user),
    role,
    color,
    character: characterOf(user),
  }));
  return { User: users, ...contents };
}
