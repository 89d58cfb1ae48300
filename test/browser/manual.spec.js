/** The docs' examples, run as they are written. */
import { readFileSync } from "node:fs";
import { KONRAD, YSOLDE } from "./support/play.js";
import { expect, test } from "./support/table.js";

const found = (path, pattern) => [...readFileSync(path, "utf8").matchAll(pattern)].map(([, text]) => text);

test("the API's examples run, and the manual's journal buttons are understood", async ({ join }) => {
  const gm = await join("gm");
  const examples = found("docs/api.md", /```js\n([^]*?)```/g);
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples)
    await gm.evaluate(
      async ([example, uuids]) => {
        const [konrad, ysolde] = uuids.map((uuid) => fromUuidSync(uuid));
        const AsyncFunction = (async () => {}).constructor;
        const run = new AsyncFunction("api", "actor", "konrad", "ysolde", `{ ${example} }`);
        await run(game.system.api, konrad, konrad, ysolde);
      },
      [example, [KONRAD, YSOLDE]],
    );

  const buttons = ["en", "fr"].flatMap((lang) => found(`docs/${lang}/text.md`, /`(\[\[.+?\]\])`/g));
  await gm.evaluate((content) => void ChatMessage.create({ content }), buttons.join(" "));
  await expect(gm.locator(".chat-log .message").last().locator(".blessures-link")).toHaveCount(buttons.length);
});
