import { cp, mkdir, readdir, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { serveSandbox } from "../../sandbox/serve.mjs";
import { expect, test } from "../browser/support/table.js";
import { TOY } from "./toy.js";

/** Sends the path as written, where `fetch` would tidy it first. */
function statusOf(url, path) {
  return new Promise((resolve, reject) => {
    get(url, { path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

test("the server gives only the system's own files, in their exact case", async () => {
  const { url, close } = await serveSandbox({ systemDir: TOY, port: 0 });
  const expected = {
    "/systems/toy/en.json": 200,
    "/systems/toy/EN.json": 404,
    "/systems/toy/../toy.js": 404,
    "/systems/toy/..%2Ftoy.js": 404,
    "/systems/other/en.json": 404,
    "/icons/svg/item-bag.svg": 200,
    "/icons/svg/guessed.svg": 404,
    "/%": 400,
  };
  const statuses = await Promise.all(Object.keys(expected).map(async (path) => [path, await statusOf(url, path)]));
  await close();
  expect(Object.fromEntries(statuses)).toEqual(expected);
});

test("a compiled pack is reassembled and left untouched", async ({}, { outputDir }) => {
  const [systemDir, sources] = [join(outputDir, "toy"), join(outputDir, "sources")];
  const folder = join(systemDir, "packs", "cast");
  await cp(TOY, systemDir, { recursive: true });
  await mkdir(sources);
  const items = [{ _id: "b", _key: "!actors.items!a.b", name: "Épée", effects: [] }];
  await writeFile(join(sources, "a.json"), JSON.stringify({ _id: "a", _key: "!actors!a", items, effects: [] }));
  await writeFile(join(systemDir, "system.json"), JSON.stringify({ id: "toy", packs: [{ name: "cast" }] }));
  await compilePack(sources, folder);
  const files = await readdir(folder);

  const { url, close } = await serveSandbox({ systemDir, port: 0 });
  const { cast: pack } = await (await fetch(`${url}sandbox/packs.json`)).json();
  await close();
  expect(pack.documents).toEqual([{ _id: "a", effects: [], items: [{ _id: "b", name: "Épée", effects: [] }] }]);
  expect(await readdir(folder)).toEqual(files);
});
