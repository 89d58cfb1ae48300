import type { Feature } from "../engine/feature";
import { asks } from "./asks";
import { care } from "./care";
import { creation } from "./creation";
import { drops } from "./drops";
import { effects } from "./effects";
import { fight } from "./fight";
import { goods } from "./goods";
import { manoeuvres } from "./manoeuvres";
import { modules } from "./modules";
import { notices } from "./notices";
import { orders } from "./orders";
import { party } from "./party";
import { rulesets } from "./rulesets";
import { time } from "./time";
import { typing } from "./typing";
import { world } from "./world";
import { wounds } from "./wounds";

/** Each feature may import only those before it. The linter holds them to it, and chores run in its order. */
export const FEATURES: Feature[] = [
  orders,
  notices,
  time,
  effects,
  wounds,
  goods,
  care,
  fight,
  manoeuvres,
  asks,
  party,
  drops,
  creation,
  typing,
  modules,
  rulesets,
  world,
];
