import axe from "axe-core";
import { paint } from "./tabs.js";

/** Gives a page the global `axe`. The page is painted from then on, since axe measures no contrast in an unpainted one. */
export async function addAxe(page) {
  await paint(page);
  await page.evaluate(axe.source);
}
