/** What the editor shows, in what order. */
import { LASTING_SEVERITIES } from "../../rules/file";
import {
  type Action,
  ACTIONS,
  type Addition,
  BODY_PARTS,
  CONDITIONS,
  ROWS,
  SEVERITIES,
  type Severity,
} from "../../rules/ids";
import { RATING_READERS, type Ruleset } from "../../rules/ruleset";
import { D20, RULESET_IDS } from "../../rules/rulesets";
import { FIGURES, figuresOf } from "../effects";
import { statusKey } from "../naming";
import { actionName, type Phrase, phrase, severityName, type Wording } from "../phrase";

export interface Setting {
  path: string;
  label: Phrase;
  /** The games under which its default is a house ruling. */
  house: readonly Ruleset["base"][];
  choices?: { id: string; label: Phrase }[];
  /** What leaving it empty means. */
  blank?: Phrase;
  /** Its choices are the ratings, as they have been typed. */
  isRating?: boolean;
  /** It is only shown while this is on. */
  addition?: Addition;
}

interface Grid {
  /** Names the problems that are no one cell's. */
  path: string;
  caption: Phrase;
  hint: Phrase;
  columns: Phrase[];
  rows: { label: Phrase; severity?: Severity; cells: Setting[] }[];
}

export interface Section {
  id: string;
  grid?: Grid;
  settings: Setting[];
}

/** Foundry gives the focus back by an id selector, which a dot would break. */
export const controlId = (path: string): string => `blessures-rule-${path.replaceAll(".", "-")}`;

export const cellName = (row: Wording, column: Phrase): Phrase => phrase("BLESSURES.RulesEditor.cell", { row, column });

type Details = Partial<Setting>;

const HOUSE: Details = { house: RULESET_IDS };
const NONE: Details = { blank: phrase("BLESSURES.RulesEditor.Blank.none") };
const NEVER: Details = { blank: phrase("BLESSURES.RulesEditor.Blank.never") };
const NO_LIMIT: Details = { blank: phrase("BLESSURES.RulesEditor.Blank.noLimit") };

const among = (ids: readonly string[], name = severityName): Details => ({
  choices: ids.map((id) => ({ id, label: name(id) })),
});

function setting(path: string, ...details: Details[]): Setting {
  return Object.assign({ path, label: phrase(`BLESSURES.RulesEditor.Field.${path}`), house: [] }, ...details);
}

function grid<Id extends string>(
  path: string,
  name: string,
  lines: { id: Id; label: Phrase; severity?: Severity }[],
  columns: Record<string, (id: Id) => Setting>,
): Grid {
  const title = (column: string) => phrase(`BLESSURES.RulesEditor.Column.${column}`);
  return {
    path,
    caption: phrase(`BLESSURES.RulesEditor.Grid.${name}.caption`),
    hint: phrase(`BLESSURES.RulesEditor.Grid.${name}.hint`),
    columns: Object.keys(columns).map(title),
    rows: lines.map(({ id, label, severity }) => ({
      label,
      severity,
      cells: Object.entries(columns).map(([column, cell]) => ({ ...cell(id), label: cellName(label, title(column)) })),
    })),
  };
}

const severityLines = (ids: readonly Severity[]) => ids.map((id) => ({ id, label: severityName(id), severity: id }));

const BANDS = grid("bands", "bands", severityLines(SEVERITIES), {
  marginFrom: (id) => setting(`bands.${id}.from`, NONE, { house: ["2d5"] }),
  marginTo: (id) => setting(`bands.${id}.to`, NONE, { house: ["2d5"] }),
  malus: (id) => setting(`malus.${id}`, { house: ["d20"] }),
});

const TRACK = grid("track.rows", "rows", severityLines(SEVERITIES), {
  row: (id) => setting(`track.rows.${id}`, among(ROWS), id === "serious" || id === "veryGrave" ? HOUSE : {}),
});

const LOCATIONS = grid(
  "locations.table",
  "locations",
  BODY_PARTS.map((id) => ({ id, label: phrase(`BLESSURES.Location.${id}`) })),
  {
    faceFrom: (id) => setting(`locations.table.${id}.from`, NONE, HOUSE),
    faceTo: (id) => setting(`locations.table.${id}.to`, NONE, HOUSE),
  },
);

const HEALING = grid("healing.steps", "healing", severityLines(LASTING_SEVERITIES), {
  daysWithCare: (id) =>
    setting(`healing.steps.${id}.daysWithCare`, {
      house: ["2d5"],
      blank: phrase("BLESSURES.RulesEditor.Blank.noFaster"),
    }),
  days: (id) => setting(`healing.steps.${id}.days`, NEVER, { house: ["2d5"] }),
});

const RATING: Details = { isRating: true };
const ratingFor = (action: Action): Setting =>
  setting(`roll.ratings.${action}`, RATING, { label: actionName(action) }, action === "resist" ? {} : HOUSE);

const plain = (...paths: string[]) => paths.map((path) => setting(path));
const house = (...paths: string[]) => paths.map((path) => setting(path, HOUSE));

const ours = (addition: Addition, ...paths: string[]) => paths.map((path) => setting(path, HOUSE, { addition }));

const CONDITION_FIGURES = CONDITIONS.flatMap((id) =>
  FIGURES.filter((figure) => figure in figuresOf(id, D20)).map((figure) => {
    const label = cellName(phrase(statusKey(id)), phrase(`BLESSURES.RulesEditor.Figure.${figure}`));
    return setting(`conditions.${id}.${figure}`, HOUSE, { label, addition: "manoeuvres" });
  }),
);

export const ESSENTIALS: Section = {
  id: "essentials",
  grid: BANDS,
  settings: [
    ...ROWS.map((row) => setting(`track.slots.${row}`, NO_LIMIT)),
    ...plain(
      "roll.failedAttackWounds",
      "roll.tiesSucceed",
      "locations.enabled",
      "infection.enabled",
      "exhaustion.enabled",
    ),
  ],
};

export const FOLDED: Section[] = [
  {
    id: "ratings",
    settings: [
      ...ACTIONS.map(ratingFor),
      ...RATING_READERS.map((id) =>
        setting(
          `reads.${id}`,
          RATING,
          id === "comaMind" || id === "comaBody" || id === "marks" ? {} : HOUSE,
          id === "load" ? { addition: "creation" } : {},
        ),
      ),
    ],
  },
  {
    id: "rolls",
    settings: [
      setting(
        "roll.dice",
        among(RULESET_IDS, (id) => phrase(`BLESSURES.RulesEditor.Dice.${id}`)),
      ),
      ...plain("roll.threshold"),
      ...house("roll.thresholdStep"),
      ...plain("roll.under"),
    ],
  },
  {
    id: "track",
    grid: TRACK,
    settings: [
      setting("track.lightMalusTurns", NO_LIMIT, { house: ["d20"] }),
      ...plain("track.stunTurns", "track.stunForbids"),
      ...house("track.briefMinutes"),
    ],
  },
  {
    id: "locations",
    grid: LOCATIONS,
    settings: house("locations.aim", "locations.aimVital", "locations.reducedGestures"),
  },
  {
    id: "limbs",
    settings: [
      ...plain("loss.walk", "loss.run", "loss.sprint", "loss.jump", "loss.legLoad", "loss.armLoad", "loss.fall"),
      ...ours("bodies", "loss.fly"),
      ...ours("belongings", "load.slows", "load.malus"),
      ...plain("locations.offHand"),
      ...house("locations.uselessLimb", "locations.prosthesis"),
    ],
  },
  {
    id: "dying",
    settings: [
      ...house("dying.bleedingMinutes", "dying.minutesPerPoint", "dying.shortestMinutes"),
      ...house("dying.heartRounds", "comaWaitDays", "convalescenceMalus"),
      ...plain("criticalLeavesMark"),
      ...house("marks.lostEye", "marks.limp", "marks.stiffArm", "marks.trouble"),
    ],
  },
  {
    id: "healing",
    grid: HEALING,
    settings: [
      ...plain("healing.slowFactor"),
      ...house("healing.lockHours"),
      ...plain("healing.lockAllHealers"),
      ...house("healing.examineInFight", "healing.magicMinutes"),
    ],
  },
  {
    id: "ailments",
    settings: [
      ...house("infection.threshold", "infection.worsenHours"),
      setting("infection.ceiling", among(LASTING_SEVERITIES)),
      setting("poisonFrom", among(SEVERITIES), HOUSE),
    ],
  },

  {
    id: "exhaustion",
    settings: [
      ...plain("exhaustion.fatigueStreak", "exhaustion.burnStreak", "exhaustion.daysPerStep"),
      ...house("exhaustion.spellsPerFight"),
    ],
  },

  {
    id: "npcs",
    settings: [
      ...house("npc.woundsToDefeat"),
      setting("npc.defeatedFrom", among(LASTING_SEVERITIES), HOUSE),
      ...house("npc.bossThreshold", "npc.hitPoints", "npc.minimumDamage", "npc.woundedAtPercent"),
      ...ours("crowds", "crowd.gangBonus", "crowd.gangMax", "crowd.extraTarget"),
    ],
  },
  {
    id: "foes",
    settings: ours(
      "foes",
      "roll.extremeFaces",
      "npc.woundsWeaken",
      "npc.malusPercent",
      "npc.worstMalus",
      "npc.traitMargin",
      "npc.thresholdShift",
    ),
  },
  {
    id: "reach",
    settings: ours(
      "reach",
      "reach.refuses",
      "reach.longShot",
      "reach.pressed",
      "reach.risksShots",
      "reach.shieldsOnly",
    ),
  },
  { id: "conditions", settings: CONDITION_FIGURES },
  { id: "checks", settings: ours("checks", "checks.groupPercent", "checks.fallThreshold") },
  {
    id: "surgery",
    settings: [
      setting("surgery.from", among(LASTING_SEVERITIES), HOUSE, { addition: "surgeon" }),
      ...ours("surgeon", "surgery.operationHours", "surgery.gainPercent", "surgery.setbackMargin"),
      ...ours("surgeon", "surgery.brewHours", "surgery.rolledCare"),
    ],
  },
  { id: "creation", settings: ours("creation", ...Object.keys(D20.creation).map((key) => `creation.${key}`)) },
  { id: "growth", settings: ours("experience", "growth.ratingCost", "growth.skillCost") },
];

export const settingsOf = ({ grid, settings }: Section): Setting[] => [
  ...(grid?.rows.flatMap(({ cells }) => cells) ?? []),
  ...settings,
];
