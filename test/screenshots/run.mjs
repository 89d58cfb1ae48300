/** `npm run screenshots`: plays one short evening in the sandbox, in each language, and saves the manual's pictures. */
import { serveSandbox } from "../../sandbox/serve.mjs";
import { IN_CONTACT } from "../browser/support/in-contact.js";
import { launchBrowser } from "../../tools/browser.mjs";
import { DIST, ROOT } from "../../tools/lib/paths.mjs";
import {
  api,
  BRUNE,
  foes,
  KONRAD,
  lastCard,
  openSheet,
  rollButton,
  TANCREDE,
  YSOLDE,
} from "../browser/support/play.js";
import { foesAttack, partyAttacks, partyDefends, sixFoes } from "../browser/support/round.js";
import { rig, whenReady } from "../browser/support/table.js";

/** One round of four against six, with a blow that has yet to be answered. */
async function round(page, shoot) {
  await page.evaluate(() => game.messages.contents[0].delete());
  const six = await sixFoes(page);
  await foesAttack(page, six);
  await partyDefends(() => page);
  await partyAttacks(() => page, six);
  await api(page, "roll", six.at(-1), { action: "attack", target: KONRAD, override: true });
  await page.waitForFunction(() => !document.querySelector(".scrolling-text, .just-answered"));
  await shoot("fight", page);
}

async function evening(page, shoot) {
  const topWindow = () => page.locator(".application.blessures").last();
  const closeWindows = () =>
    page.evaluate(() =>
      Promise.all(
        [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame).map((app) => app.close()),
      ),
    );
  const { boss } = await foes(page);

  await page.evaluate(() => game.messages.contents[0].delete());
  await api(page, "inflict", KONRAD, { severity: "light", location: "leftArm", damageType: "slashing" });
  await api(page, "roll", boss, { action: "attack", target: KONRAD });
  await shoot("defence", lastCard(page));
  await rig(page, [
    [3, 20],
    [16, 20],
  ]);
  await lastCard(page).locator('[data-defence="dodge"]').click();
  await page.locator('.token [data-status="grave"]').waitFor();
  const sheet = await openSheet(page, KONRAD);
  await page.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 600, top: 60 }), KONRAD);
  await page.locator(".scrolling-text").first().waitFor({ state: "detached" });
  await shoot("table", page);

  await rollButton(sheet, "dodge").click({ modifiers: ["Shift"] });
  await page.locator(".application.blessures").nth(1).waitFor();
  await shoot("roll", topWindow());
  await closeWindows();

  await api(page, "inflict", KONRAD, { severity: "light", location: "chest", origin: "cursed", needsRitual: true });
  await api(page, "inflict", BRUNE, { severity: "critical", location: "head" });
  await api(page, "inflict", TANCREDE, { severity: "light", location: "rightArm", damageType: "piercing" });
  await page.evaluate(
    async ([healer, patient]) => {
      fromUuidSync(patient).getActiveTokens()[0].setTarget(true);
      await game.system.api.clickItem(fromUuidSync(healer).items.find(({ system }) => system.kind === "healing"));
    },
    [YSOLDE, KONRAD],
  );
  await shoot("heal", topWindow());
  await closeWindows();

  await api(page, "inflict", boss, { margin: 11, location: "chest", damageType: "slashing" });
  await shoot("npc", await openSheet(page, boss));
  await closeWindows();

  await api(page, "openInfirmary");
  await shoot("infirmary", topWindow());
  await closeWindows();
}

const server = await serveSandbox({ systemDir: DIST, port: 0, sample: IN_CONTACT });
const browser = await launchBrowser();
try {
  for (const lang of ["en", "fr"]) {
    for (const [play, viewport] of [
      [round, { width: 1366, height: 768 }],
      [evening, { width: 1690, height: 900 }],
    ]) {
      const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
      await page.goto(`${server.url}?user=gm&lang=${lang}&theme=light&world=sample`);
      await whenReady(page);
      await play(page, async (name, subject) => {
        await page.mouse.move(0, 0);
        await page.evaluate(() => Promise.all([sandbox.idle(), document.fonts.ready]));
        await subject.screenshot({ path: `${ROOT}/docs/images/${name}-${lang}.png`, animations: "disabled" });
      });
      await page.close();
    }
  }
} finally {
  await browser.close();
  await server.close();
}
