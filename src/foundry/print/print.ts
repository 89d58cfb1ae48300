/**
 * Prints a sheet from a frame of its own, which has neither Foundry's styles nor its theme. A new window would do
 * too, but Foundry's desktop application refuses to open one.
 */
import { personContext } from "../apps/person/context";
import { loadPartials } from "../apps/shared/windows";
import type { Person } from "../documents/person";
import { Problem } from "../problems";
import { SYSTEM_ID, templatePath } from "../system";
import { seesWholeSheet } from "../text/to-text";
import { fitOnOnePage } from "./fit";

const FRAME_ID = "blessures-print";
/** A portrait from a slow host is not waited for longer, in milliseconds. */
const PATIENCE = 5000;

async function pageOf(actor: Person): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("print/page"), {
    // The GM prints a character in order to hand the page over.
    ...personContext(actor, { forPlayers: actor.hasPlayerOwner }),
    name: actor.token?.name ?? actor.name,
    img: actor.img,
    hitPoints: actor.system.patient.hitPoints,
    npcThreshold: actor.isOfType("npc") && String(actor.system.threshold),
    lang: game.i18n.lang,
    styles: `systems/${SYSTEM_ID}/${SYSTEM_ID}.css`,
    game: game.system.title,
  });
}

/** The frame stays until the next one: some browsers still read it after they have said that printing is over. */
async function frameWith(html: string): Promise<HTMLIFrameElement> {
  document.getElementById(FRAME_ID)?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: FRAME_ID, srcdoc: html, tabIndex: -1 });
  frame.ariaHidden = "true";
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    setTimeout(resolve, PATIENCE);
    document.body.append(frame);
  });
  return frame;
}

/** The window of a frame that holds the finished page. */
export async function preparePage(actor: Person): Promise<Window> {
  const { contentWindow: view, contentDocument: page } = await frameWith(await pageOf(actor));
  const sheet = page?.querySelector<HTMLElement>(".blessures-print");
  if (!view || !page || !sheet) throw new Problem("BLESSURES.Print.failed");
  // The text must be measured in its own fonts.
  await Promise.allSettled([...page.fonts].map((font) => font.load()));
  fitOnOnePage(sheet);
  return view;
}

let isPreparing = false;

export async function printSheet(actor: Person): Promise<void> {
  if (!seesWholeSheet(actor)) throw new Problem("BLESSURES.Text.noSheet", { name: actor.displayName });
  if (isPreparing) return;
  isPreparing = true;
  const view = await preparePage(actor).finally(() => (isPreparing = false));
  view.print();
}
