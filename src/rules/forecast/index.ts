export { forecasting, type Matchup, USUAL_ROUNDS, USUAL_RUNS, whyNoForecast } from "./forecast";
export { DANGERS, type Forecast, type Spread } from "./summary";
export type { Contender, Move } from "./tactics";
