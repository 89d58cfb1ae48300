import { fileURLToPath } from "node:url";

export const TOY = fileURLToPath(new URL("toy", import.meta.url));
export const EMPTY = { world: "empty" };

/** Creates the page's `hero`, with a scar and a tool. */
export function createHero(page, extra = {}) {
  return page.evaluate(async (data) => {
    const items = [{ name: "Rope", type: "tool" }];
    globalThis.hero = await Actor.create({ name: "Ada", type: "hero", "system.scars.old.depth": 1, items, ...data });
    return hero.id;
  }, extra);
}

/** Places unlinked tokens of `hero`, as the page's `tokens`. */
export function placeTokens(page, count) {
  return page.evaluate(async (length) => {
    const drafts = await Promise.all(Array.from({ length }, (_, index) => hero.getTokenDocument({ x: index * 100 })));
    globalThis.tokens = await canvas.scene.createEmbeddedDocuments("Token", drafts);
  }, count);
}
