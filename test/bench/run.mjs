/**
 * `npm run bench [-- [--against COMMIT] NAME...]`: measures every budget in the sandbox, and prints a Markdown table.
 * The other commit's system plays the same scenarios in the same sandbox, each just before today's.
 */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { serveSandbox } from "../../sandbox/serve.mjs";
import { browserOptions } from "../../tools/browser.mjs";
import { DIST } from "../../tools/lib/paths.mjs";
import { IN_CONTACT } from "../browser/support/in-contact.js";
import { withRiggedFigures } from "../browser/support/rigged-figures.js";
import { whenReady } from "../browser/support/table.js";
import { clock } from "./clock.mjs";
import { idleTick, largeFight, manyTokens } from "./crowds.mjs";
import { everyday } from "./everyday.mjs";
import { forecast } from "./forecast.mjs";
import { buildCommit } from "./other-commit.mjs";
import * as play from "./play.mjs";

const SCENARIOS = {
  startUp: play.startUp,
  writes: play.writes,
  round: play.round,
  clickToIcon: play.clickToIcon,
  sheet: play.sheet,
  chatLog: play.chatLog,
  clock,
  idleTick,
  manyTokens,
  largeFight,
  forecast,
  everyday,
};
const { values, positionals } = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(SCENARIOS);
const unknown = names.filter((name) => !(name in SCENARIOS));
if (unknown.length > 0) {
  console.error(`Unknown scenario: ${unknown.join(", ")}. The choices are ${Object.keys(SCENARIOS).join(", ")}.`);
  process.exit(2);
}

const serve = (systemDir) => serveSandbox({ systemDir, port: 0, editDocument: withRiggedFigures, sample: IN_CONTACT });
const other = values.against && buildCommit(values.against);
const [today, before] = [await serve(DIST), other && (await serve(other.dist))];
const options = browserOptions();
const browser = await chromium.launch({
  ...options,
  args: [...options.args, "--enable-precise-memory-info", "--js-flags=--expose-gc"],
});
let context;

/** A GM's page on a fresh world. The last one is closed, so that it does not run beside it. */
async function open(server, world) {
  await context?.close();
  context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(`${server.url}?user=gm&lang=en&core=14&world=${world}`);
  await whenReady(page);
  return page;
}

/** A budget is a figure, or `{ share }` of the other commit's. */
async function rowsOf(name, server) {
  const rows = [];
  const report = (what, value, unit, budget) => rows.push({ what, value, unit, budget });
  await SCENARIOS[name]({ open: (world) => open(server, world), report, isToday: server === today });
  return rows;
}

function print({ what, value, unit, budget }, earlier) {
  const figure = (number) => `${Number(number.toFixed(1)).toLocaleString("en")} ${unit}`.trim();
  const limit = budget?.share ? budget.share * earlier?.value : budget;
  const verdict = [
    budget?.share ? `ratio ${budget.share}` : limit >= 0 && figure(limit),
    value > limit && "**missed**",
  ];
  const ratio = earlier?.value > 0 && unit !== "×" ? (value / earlier.value).toFixed(2) : "";
  const beside = before ? [earlier ? figure(earlier.value) : "", ratio] : [];
  console.log(`| ${[what, figure(value), ...beside, verdict.filter(Boolean).join(" ")].join(" | ")} |`);
}

const columns = ["What", "Measured", ...(before ? [values.against, "Ratio"] : []), "Budget"];
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log(`| ${columns.join(" | ")} |\n|${" --- |".repeat(columns.length)}`);
try {
  for (const name of names) {
    const earlier = before ? await rowsOf(name, before) : [];
    for (const row of await rowsOf(name, today)) {
      const place = earlier.findIndex(({ what }) => what === row.what);
      print(row, place < 0 ? undefined : earlier.splice(place, 1)[0]);
    }
  }
} finally {
  await browser.close();
  await Promise.all([today.close(), before?.close()]);
  other?.remove();
}
