/** Keeps a card small. */
const LONGEST = 400;

/** An item's description as plain text for everyone to read: no markup, no secret, and links by their labels. */
export function publicText(html: string): string {
  if (!html) return "";
  const spaced = html.replace(/<br\s*\/?>|<\/(p|li|div|h\d|td)>/gi, " $&");
  const { body } = new DOMParser().parseFromString(spaced, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  const text = (body.textContent ?? "")
    .replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1")
    .replace(/[ \t\r\n]+/g, " ")
    .trim();
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}

/** An effect's own description, or else its item's. An ailment's is written for the GM, and is never lent. */
export function descriptionOf({ description, parent }: ActiveEffect.Implementation): string {
  const system: unknown = parent instanceof Item && parent.type !== "ailment" && parent.system;
  const lent = typeof system === "object" && system && "description" in system && system.description;
  return description || (typeof lent === "string" ? lent : "");
}
