import { expect, it } from "vitest";
import { forecast } from "../../src/rules/forecast/forecast";
import { forecastView, roughPercent } from "../../src/views/forecast";
import { CAPTAIN, PARTY, SETTING } from "../rules/contenders";

it("never rounds what can happen to never, or what can fail to always", () => {
  const said = [0, 0.001, 0.426, 0.999, 1]
    .map(roughPercent)
    .map(({ key, data }) => [key.split(".").at(-1), data.value]);
  expect(said).toEqual([
    ["percent", 0],
    ["under", 1],
    ["percent", 43],
    ["over", 99],
    ["percent", 100],
  ]);
});

it.each([20, 120])("draws every fight against %i hit points in twelve columns at most", (hitPoints) => {
  const foes = [{ ...CAPTAIN, threshold: 8, patient: { ...CAPTAIN.patient, hitPoints } }];
  const { columns } = forecastView(forecast({ ...SETTING, party: PARTY, foes, runs: 20 })).rounds;
  expect(columns.length).toBeLessThanOrEqual(12);
  expect(columns.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1);
  expect(columns.filter(({ usual }) => usual)).toHaveLength(1);
});
