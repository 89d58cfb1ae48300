import { expect, test } from "../browser/support/table.js";

test("every label and hint of a data model belongs to one of its fields", async ({ join }) => {
  const page = await join();
  const { labelled, dead } = await page.evaluate(() => {
    const embeddedIn = ({ model, element, fields = {} }) => [
      ...(model ? [model] : []),
      ...[...Object.values(fields), ...(element ? [element] : [])].flatMap(embeddedIn),
    ];
    const models = ["Actor", "Item", "ChatMessage", "RegionBehavior"]
      .flatMap((name) => Object.values(CONFIG[name].dataModels))
      .flatMap((model) => [model, ...embeddedIn(model.schema)]);
    const labels = Object.keys(foundry.utils.flattenObject(game.i18n.translations)).filter((key) =>
      key.includes(".FIELDS."),
    );
    const isUsed = (key) => {
      const [, prefix, path] = /^(.+)\.FIELDS\.(.+)\.(?:label|hint)$/.exec(key) ?? [];
      return models.some((model) => model.LOCALIZATION_PREFIXES.includes(prefix) && model.schema.getField(path));
    };
    return { labelled: labels.length, dead: labels.filter((key) => !isUsed(key)) };
  });
  expect(labelled).toBeGreaterThan(20);
  expect(dead).toEqual([]);
});
