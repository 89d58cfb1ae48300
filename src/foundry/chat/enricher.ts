/** Tells Foundry what our journal buttons look like. They are built by `links.ts`, loaded when one is first met. */
export function registerEnricher(): void {
  const config = {
    id: "blessures",
    pattern: /\[\[\/(check|wound|expose)\s([^\]]{1,200})\]\](?:\{([^}]{1,200})\})?/gi,
    enricher: async (match: RegExpMatchArray) => (await import("./links")).enrich(match),
    onRender: async (wrapper: HTMLElement) => (await import("./links")).activate(wrapper),
  };
  CONFIG.TextEditor.enrichers.push(config);
}
