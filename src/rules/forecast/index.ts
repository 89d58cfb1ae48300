export type { Repertoire } from "./arena";
export { forecasting, type Matchup, type Progress, USUAL_ROUNDS, USUAL_RUNS, whyNoForecast } from "./forecast";
export { DANGERS, type Forecast, type Spread } from "./summary";
export type { Contender, Move } from "./tactics";
