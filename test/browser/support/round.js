/** One round of four characters against six foes, for the height of the chat. */
import { api, BRUNE, foes, KONRAD, TANCREDE, YSOLDE } from "./play.js";
import { d20, rig } from "./table.js";

const PARTY = [KONRAD, YSOLDE, TANCREDE, BRUNE];

/** Two more bandits join the sample's four foes, beside Brune. */
export async function sixFoes(gm) {
  await gm.evaluate(async () => {
    const bandit = canvas.scene.tokens.find(({ actorId }) => actorId === "npcBandit0000000").toObject();
    const at = (x) => ({ ...bandit, _id: null, name: "Bandit", x, y: 600 });
    await canvas.scene.createEmbeddedDocuments("Token", [at(200), at(400)]);
  });
  const { bandits, boss } = await foes(gm);
  return [...bandits, boss];
}

/** Three attacks land and one is punished. `pageOf` gives the page of a character's player. */
export async function partyAttacks(pageOf, [first, second, third, fourth]) {
  for (const [attacker, target, ...faces] of [
    [KONRAD, first, 12, 5],
    [YSOLDE, second, 4, 13],
    [TANCREDE, third, 10, 18],
    [BRUNE, fourth, 17, 10],
  ]) {
    await rig(pageOf(attacker), d20(...faces));
    await api(pageOf(attacker), "roll", attacker, { action: "attack", target });
  }
}

export const foesAttack = (gm, six) => api(gm, "attack", six, { target: PARTY });

/** Two defences hold and two fail. */
export async function partyDefends(pageOf) {
  for (const [index, faces] of [[15], [7, 5], [18], [1, 16]].entries()) {
    await rig(pageOf(PARTY[index]), d20(...faces));
    await api(pageOf(PARTY[index]), "roll", PARTY[index], { action: "dodge" });
  }
}

/** The messages in sight from `since` on, in a log as wide as Foundry's, and their height with their margins. */
export const chatSize = (page, since) =>
  page.evaluate((since) => {
    const ids = game.messages.contents.slice(since).map(({ id }) => id);
    const shown = [...document.querySelectorAll(".chat-log > li")]
      .filter((message) => ids.includes(message.dataset.messageId) && message.offsetHeight > 0)
      .map((message) => message.offsetHeight + parseFloat(getComputedStyle(message).marginTop));
    return { cards: shown.length, tallest: Math.max(...shown), height: shown.reduce((total, one) => total + one, 0) };
  }, since);
