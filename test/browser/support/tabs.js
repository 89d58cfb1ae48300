/**
 * The browser tabs of one worker. A tab that has shown the sandbox opens it again for about half the cost, because it
 * keeps the compiled scripts, the fonts and the pictures. So a test hands its tabs on, with their storage emptied.
 */
export class Tabs {
  #browser;
  #isWatched;
  #context;
  #isBorrowed = false;
  #spare = [];
  #used = [];

  constructor(browser, { isWatched }) {
    this.#browser = browser;
    this.#isWatched = isWatched;
  }

  /** The tabs that the running test has not closed. */
  get open() {
    return this.#used.filter((page) => !page.isClosed());
  }

  /** Gives a test the browser profile itself. It may change it, so the next test gets a new one. */
  borrowProfile() {
    this.#isBorrowed = true;
    return this.#profile();
  }

  #profile() {
    return (this.#context ??= this.#newContext());
  }

  async #newContext() {
    // Without a graphics card, every frame of an animation is drawn by the processor.
    const context = await this.#browser.newContext({ reducedMotion: "reduce" });
    if (!this.#isWatched) await context.addInitScript(skipPainting);
    return context;
  }

  async take(viewport) {
    const page = this.#spare.shift() ?? (await (await this.#profile()).newPage());
    this.#used.push(page);
    if (JSON.stringify(page.viewportSize()) !== JSON.stringify(viewport)) await page.setViewportSize(viewport);
    return page;
  }

  /** Ends the world of the sandbox at `url`, and keeps its tabs for the next test. */
  async handOn(url) {
    if (this.#isBorrowed) await this.discard();
    if (this.#used.length === 0) return;
    if (this.open.length === 0) await this.take(this.#used[0].viewportSize());
    const pages = this.open;
    this.#used = [];
    await Promise.all(pages.map((page) => leave(page, url)));
    await pages[0].evaluate(emptyStorage);
    this.#spare.unshift(...pages);
  }

  async discard() {
    const context = await this.#context;
    [this.#context, this.#isBorrowed, this.#spare, this.#used] = [undefined, false, [], []];
    await context?.close();
  }
}

/** A transparent page is laid out, clicked and scrolled like any other, but nobody pays for its pixels. */
function skipPainting() {
  if (!location.search.includes("user=")) return;
  const style = new CSSStyleSheet();
  style.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [style];
}

/** Makes a page show again, for whatever reads its colours. */
export const paint = (page) => page.evaluate(() => void (document.adoptedStyleSheets = []));

async function leave(page, url) {
  page.removeAllListeners("console");
  // A page of the same site, so that the tab keeps its process.
  await page.goto(`${url}sandbox/blank.html`);
  await Promise.all([page.mouse.move(0, 0), page.evaluate(() => sessionStorage.clear())]);
}

/** A database is deleted only once the sandbox's shared worker has ended, so no world outlives this. */
async function emptyStorage() {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
}
