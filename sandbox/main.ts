import { ActiveEffectConfig } from "./apps/effect-config";
import { DocumentSheetConfig } from "./apps/sheet-config";
import "./styles/index.css";
import { registerHelpers } from "./apps/helpers";
import { defineElements } from "./apps/elements";
import { configure } from "./core/config";
import { ask, join, listen } from "./core/connection";
import { h } from "./core/dom";
import { createGame, handleEvent, loadDocuments, type Manifest, type PackContents } from "./core/game";
import { exposeGlobals } from "./core/globals";
import { Hooks } from "./core/hooks";
import { Localization } from "./core/i18n";
import { fail } from "./core/monitor";
import { coreVersion, page } from "./core/page";
import { type Sample, seedWorld } from "./core/seed";
import { CONFIG, game, ui } from "./core/state";
import { GameTime } from "./core/time";
import { mergeObject } from "./core/utils";
import type { Data } from "./shared/data";
import type { Joined, World } from "./shared/protocol";
import { canvas } from "./shell/canvas";
import { buildShell, showFailures } from "./shell/shell";
import { ActiveEffect, expireEffects } from "./documents/active-effect";

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as T;
}

function loadStyles({ id, styles = [] }: Manifest): Promise<unknown> {
  const loading = styles
    .map((style) => (typeof style === "string" ? { src: style } : style))
    .map(
      ({ src, layer = "system" }) =>
        new Promise((onload) => {
          const onerror = (): void => onload(fail(`The style sheet ${src} did not load`));
          document.head.append(
            h("style", { onload, onerror }, `@import "/systems/${id}/${src}"${layer ? ` layer(${layer})` : ""};`),
          );
        }),
    );
  return Promise.all(loading);
}

async function translate({ id, languages = [], documentTypes }: Manifest): Promise<void> {
  for (const { path } of languages.filter(({ lang }) => lang === page.lang)) {
    mergeObject(game.i18n.translations, await fetchJson<Data>(`/systems/${id}/${path}`));
  }
  for (const name of Object.keys(documentTypes)) {
    for (const [type, model] of Object.entries(CONFIG.documents(name).dataModels)) {
      if (!documentTypes[name]?.[type]) fail(`The manifest does not declare the ${name} type "${type}"`);
      Localization.localizeDataModel(model);
    }
  }
}

/** One page at a time, so that only the first finds the world unmade. */
function enterWorld(manifest: Manifest, seed: () => World): Promise<Joined & { isNew?: boolean }> {
  return navigator.locks.request("enter", async () => {
    const joined = await join({ coreVersion, systemId: manifest.id, systemVersion: manifest.version });
    if (joined.world.User?.length) return joined;
    const world = seed();
    await ask({ kind: "load", world, replace: false });
    return { ...joined, world: { ...joined.world, ...world }, isNew: true };
  });
}

async function boot(): Promise<void> {
  const manifest = await fetchJson<Manifest>("/sandbox/system.json");
  manifest.documentTypes ??= {};
  const contents = await fetchJson<Record<string, PackContents>>("/sandbox/packs.json");
  const packs = new Map(manifest.packs?.map((pack) => [pack, contents[pack.name] ?? { documents: [], folders: [] }]));
  const documentsOf = (id: string) =>
    [...packs].find(([{ name }]) => `${manifest.id}.${name}` === id)?.[1].documents ?? [];
  const sample = await fetchJson<Sample | null>("/sandbox/sample.json");
  const joined = await enterWorld(manifest, () => seedWorld(documentsOf, sample ?? undefined));

  configure(manifest);
  exposeGlobals();
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  registerHelpers();
  defineElements();
  await loadStyles(manifest);
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);

  createGame(manifest, joined);
  game.time = new GameTime();
  Hooks.on("updateWorldTime", expireEffects);
  Hooks.callAll("init");
  await translate(manifest);
  Hooks.callAll("i18nInit");
  loadDocuments(joined, packs);
  Hooks.callAll("setup");
  await buildShell();
  canvas.draw(game.scenes.find(({ active }) => active) ?? null);
  listen(handleEvent);
  game.ready = true;
  Hooks.callAll("ready");
  // A new world opens on its scene's journal, beside the chat so as to leave some of the map in view.
  const position = { width: 400, left: ui.chat.element.offsetLeft - 400, top: 96, height: innerHeight - 104 };
  if (joined.isNew && game.user.isGM) await canvas.scene?.journal?.sheet?.render({ force: true, position });
}

addEventListener("error", ({ error, message }) => fail(error ?? message, "Uncaught"));
addEventListener("unhandledrejection", ({ reason }) => fail(reason, "Unhandled rejection"));
document.documentElement.lang = page.lang;
document.body.className = `vtt game theme-${page.theme}`;
showFailures();
boot().catch((error: unknown) => {
  fail(error, "The sandbox could not start");
  document.body.dataset.failed = String(error);
});
