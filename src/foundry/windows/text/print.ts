/**
 * Prints a sheet from a frame of its own, which has neither Foundry's styles nor its theme. A new window would do
 * too, but Foundry's desktop application refuses to open one.
 */
import { isDisguised, tokenPicture } from "../../base/on-the-map";
import { asPlayersRead, type Person, seesWholeSheet } from "../../base/people";
import { Problem } from "../../base/problems";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { loadPartials } from "../../ui/windows";
import { personContext } from "../context/person";
import { fitOnOnePage } from "./fit";

const FRAME_ID = "blessures-print";
/** A portrait from a slow host is not waited for longer, in milliseconds. */
const PATIENCE = 5000;

async function pageOf(actor: Person, secrets: boolean): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("print/page"), {
    ...(secrets ? personContext(actor) : asPlayersRead(() => personContext(actor))),
    ...(secrets || !game.user.isGM || actor.hasPlayerOwner || !isDisguised(actor)
      ? { name: actor.token?.name ?? actor.name, img: actor.img }
      : { name: actor.displayName, img: tokenPicture(actor) }),
    hitPoints: actor.system.patient.hitPoints,
    handedness: actor.system.handedness,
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
export async function preparePage(actor: Person, secrets = false): Promise<Window> {
  const { contentWindow: view, contentDocument: page } = await frameWith(await pageOf(actor, secrets));
  const sheet = page?.querySelector<HTMLElement>(".blessures-print");
  if (!view || !page || !sheet) throw new Problem("BLESSURES.Print.failed");
  // The text must be measured in its own fonts.
  await Promise.allSettled([...page.fonts].map((font) => font.load()));
  fitOnOnePage(sheet);
  return view;
}

let isPreparing = false;

export async function printSheet(actor: Person, secrets = false): Promise<void> {
  if (!seesWholeSheet(actor)) throw new Problem("BLESSURES.Text.noSheet", { name: actor.displayName });
  if (isPreparing) return;
  isPreparing = true;
  const view = await preparePage(actor, secrets && game.user.isGM).finally(() => (isPreparing = false));
  view.print();
}
