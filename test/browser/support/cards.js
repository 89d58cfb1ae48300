/** Fills the chat with every kind of card. */
import { advance, api, BRUNE, foes, fromCompendium, KONRAD, lastCard, TANCREDE, unfold, YSOLDE } from "./play.js";
import { rig } from "./table.js";

const PARTY = [KONRAD, YSOLDE, BRUNE, TANCREDE];
const d20 = (page, ...faces) =>
  rig(
    page,
    faces.map((face) => [face, 20]),
  );

async function handOut(page, uuid, name) {
  return page.evaluate(
    async ([uuid, source]) =>
      (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [(await fromUuid(source)).toObject()]))[0].uuid,
    [uuid, await fromCompendium(page, name)],
  );
}

async function betweenFights(page) {
  await api(page, "award", PARTY, { points: 12, reason: "Quercize" });
  await api(page, "raise", BRUNE, { rating: "will" });
  await api(page, "give", await handOut(page, KONRAD, "Bandages"), YSOLDE);
  await d20(page, 20, 20);
  await api(page, "cast", YSOLDE, await handOut(page, YSOLDE, "Blessing"), { target: KONRAD });
  const wound = await api(page, "inflict", YSOLDE, { severity: "grave", location: "leftLeg", damageType: "slashing" });
  await d20(page, 19);
  await api(page, "operate", YSOLDE, wound, { healer: TANCREDE });
  await api(page, "askForRest", YSOLDE, { days: 2 });
  await api(page, "rest", PARTY, { days: 2 });
}

async function askedChecks(page) {
  const check = await api(page, "ask", PARTY, { action: "perception", threshold: 12 });
  await d20(page, 18, 2);
  for (const uuid of [KONRAD, YSOLDE]) await api(page, "answer", uuid, check);
  const hazard = await api(page, "hazard", [YSOLDE, BRUNE], await fromCompendium(page, "Fire"));
  await d20(page, 4, 16);
  await api(page, "answer", BRUNE, hazard);
}

async function fight(page) {
  const { bandits, boss } = await foes(page);
  await api(page, "attack", [bandits[0], bandits[1], boss], { target: [KONRAD, YSOLDE] });
  await api(page, "roll", boss, { action: "attack", target: TANCREDE });
  await d20(page, 5, 5, 10);
  await api(page, "roll", KONRAD, { action: "attack", target: [bandits[0], boss, YSOLDE] });
  await api(page, "setState", bandits[1], "defeated");
  await api(page, "allowLooting", bandits[1]);
  await api(page, "inflict", BRUNE, { severity: "veryGrave", location: "head", origin: "cursed" });
  await lastCard(page).locator('[data-do="undo"]').click();
  await api(page, "inflict", TANCREDE, { severity: "critical", location: "leftLeg" });
  await unfold(lastCard(page));
  await advance(page, 600);
  await page.evaluate(() => game.settings.set("blessures", "confirm", true));
  await api(page, "roll", KONRAD, { action: "dodge", threshold: 40 });
}

export async function postEveryCard(page) {
  for (const post of [betweenFights, askedChecks, fight]) await post(page);
}
