/** Keeps a card small. */
const LONGEST = 400;

/** An item's description as plain text for everyone to read: no markup, no secret, and links by their labels. */
export function publicText(html: string): string {
  const spaced = html.replace(/<br\s*\/?>|<\/(p|li|div|h\d|td)>/gi, " $&");
  const { body } = new DOMParser().parseFromString(spaced, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  const text = (body.textContent ?? "")
    .replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1")
    .replace(/[ \t\r\n]+/g, " ")
    .trim();
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}
