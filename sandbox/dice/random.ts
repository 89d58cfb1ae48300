import { page } from "../core/page";

/** Each user has a sequence of their own, or two players would always tie. */
function seeded(seed: string): () => number {
  let state = 1;
  for (const letter of `${page.user} ${seed}`) state = (state * 48_271 + letter.charCodeAt(0)) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** What the dice fall by. With a `seed`, they fall the same way at each load. */
export const random = page.seed ? seeded(page.seed) : Math.random;
