/** A forecast as a chart. */
import { DANGERS, type Forecast, type Repertoire, type Spread } from "../rules/forecast";
import { counted, type Phrase, phrase } from "./phrase";

/** Columns in the chart of rounds. A longer fight puts several rounds in each. */
const COLUMNS = 12;
const FEWEST_COLUMNS = 6;

/** Whole numbers, since a forecast knows no better. What happened at all is never rounded to never, or to always. */
export function roughPercent(chance: number): Phrase {
  const value = Math.round(chance * 100);
  if (value === 0 && chance > 0) return phrase("BLESSURES.Forecast.under", { value: 1 });
  if (value === 100 && chance < 1) return phrase("BLESSURES.Forecast.over", { value: 99 });
  return phrase("BLESSURES.RollDialog.percent", { value });
}

const share = (chance: number) => ({ chance, percent: roughPercent(chance) });

const BARS = ["win", "stopped", "anyHurt", "anyOut", "anyDying", "anyMarked", "anyNeedsCure"] as const;

function barsOf(forecast: Forecast) {
  const isRare = (id: (typeof BARS)[number]): boolean => id === "stopped" || id === "anyNeedsCure";
  return BARS.filter((id) => !isRare(id) || forecast[id] > 0).map((id) => ({
    id,
    label: `BLESSURES.Forecast.chance.${id}`,
    ...share(forecast[id]),
  }));
}

/** The last column also takes the longest hundredth of the fights, which would stretch the chart for nothing. */
function columnsOf({ chances, median }: Forecast["rounds"]) {
  let seen = 0;
  const longest = chances.findIndex((chance) => (seen += chance) >= 0.99);
  const width = Math.max(1, Math.ceil(longest / COLUMNS));
  const length = Math.max(FEWEST_COLUMNS, Math.ceil(longest / width));
  const columns = Array.from({ length }, (_, place) => {
    const from = place * width + 1;
    const isOpen = place === length - 1 && chances.length > from + width;
    const chance = chances.slice(from, isOpen ? undefined : from + width).reduce((total, one) => total + one, 0);
    return { label: isOpen ? `${from}+` : String(from), usual: from <= median && median < from + width, chance };
  });
  const tallest = Math.max(...columns.map(({ chance }) => chance)) || 1;
  return columns.map((column) => ({ ...column, ...share(column.chance), height: column.chance / tallest }));
}

const rangeOf = ({ low, high }: Spread, unit: string): Phrase | null =>
  Math.ceil(low) === Math.ceil(high)
    ? null
    : phrase("BLESSURES.Forecast.range", { low: Math.ceil(low), high: counted(unit, Math.ceil(high)) });

type Occasion = "near" | "far" | "whenReady" | "opening";

/** What those who share a row of the line-up are taken to attack with. */
export function attackNotes(forecast: Forecast | null, row: { uuid: string }[]): Phrase[] {
  const uuids = row.map(({ uuid }) => uuid);
  const fighters: Repertoire[] = forecast?.attacks.filter(({ uuid }) => uuids.includes(uuid)) ?? [];
  const [first] = fighters;
  if (!first) return [];
  const all = (list: Occasion): string[] => [...new Set(fighters.flatMap((one) => one[list]))];
  const note = (id: Occasion | "nearOften" | "keepsAway", names: string[]): Phrase[] => {
    const said = names.map((name) => name || phrase("BLESSURES.Forecast.attacks.bareHands"));
    return names.length > 0 ? [phrase(`BLESSURES.Forecast.attacks.${id}`, { names: said, times: first.times })] : [];
  };
  const near = all("near");
  const far = all("far").filter((name) => !near.includes(name));
  const notes = [
    ...note(first.keepsAway ? "keepsAway" : first.times > 1 ? "nearOften" : "near", near),
    ...note("far", far),
    ...note("opening", all("opening")),
    ...note("whenReady", all("whenReady")),
  ];
  return notes.length > 0 ? notes : [phrase("BLESSURES.Forecast.attacks.none")];
}

export function forecastView(forecast: Forecast) {
  const { verdict, runs, margin, rounds, days, members, mostAtRisk } = forecast;
  return {
    verdict,
    word: `BLESSURES.Forecast.verdict.${verdict}`,
    meaning: `BLESSURES.Forecast.meaning.${verdict}`,
    scale: DANGERS.map((_, place) => ({ reached: place <= DANGERS.indexOf(verdict) })),
    margin,
    sureness: phrase("BLESSURES.Forecast.margin", { runs, points: Math.ceil(margin * 1000) / 10 }),
    estimate: counted("BLESSURES.Forecast.estimate", runs),
    bars: barsOf(forecast),
    rounds: {
      usual: counted("BLESSURES.Forecast.rounds", rounds.median),
      range: rangeOf(rounds, "BLESSURES.Forecast.rounds"),
      columns: columnsOf(rounds),
    },
    days: {
      usual:
        days.median > 0
          ? counted("BLESSURES.Duration.days", Math.ceil(days.median))
          : phrase("BLESSURES.Forecast.noDays"),
      range: rangeOf(days, "BLESSURES.Duration.days"),
    },
    members: members.map((member) => ({
      name: member.name,
      atRisk: member.uuid === mostAtRisk,
      risks: (["hurt", "out", "dying", "marked"] as const).map((id) => ({ id, ...share(member[id]) })),
      days: Math.round(member.days * 10) / 10,
    })),
  };
}
