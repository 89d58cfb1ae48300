import type { Addition } from "../../rules/ids";

/** Every check, in the order that it runs. `docs/foundry.md` refers to them by these ids. */
export const CHECK_GROUPS = {
  job: ["roll", "icon", "turn", "out", "heal", "undo", "unlinked", "inherited", "iconName", "effect", "card"],
  data: ["defaults", "records", "orders", "growth", "stamps", "updateHook", "bar", "packs", "veto", "exporting"],
  belongings: ["gift", "armour", "wornEffect"],
  map: ["tokens", "region", "distances", "tokenHud", "noMap", "adventure"],
  formats: ["olderActor", "olderToken"],
  foundry: [
    "dice",
    "visibility",
    "sound",
    "statuses",
    "settings",
    "links",
    "rulebook",
    "notifications",
    "ruler",
    "sidebar",
    "menu",
  ],
  windows: ["actorSheets", "redraw", "prose", "gmBar", "itemSheets", "drops", "dialogs", "question", "printing"],
  after: ["tidy"],
} as const;

type CheckGroup = keyof typeof CHECK_GROUPS;
export type CheckId<Group extends CheckGroup = CheckGroup> = (typeof CHECK_GROUPS)[Group][number];

export const CHECK_IDS: CheckId[] = Object.values(CHECK_GROUPS).flat();

const NEEDS: Partial<Record<CheckId, Addition>> = {
  effect: "effects",
  wornEffect: "effects",
  growth: "experience",
  gift: "belongings",
  drops: "belongings",
  region: "checks",
};

/** A check is left out of a world that has switched off what it tries. */
export const checksWith = (isOn: (addition: Addition) => boolean): CheckId[] =>
  CHECK_IDS.filter((id) => !NEEDS[id] || isOn(NEEDS[id]));

/** Why each finished check failed, or null if it passed. */
export type Outcomes = Partial<Record<CheckId, string | null>>;
