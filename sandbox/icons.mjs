/** The core icons known to exist in Foundry. Any other name is a 404, so that a guessed path shows up. */
const NAMES = new Set(
  `acid anchor angel aura barrel biohazard blind blood book bridge burrow card-hand card-joker castle cave chest city
  coins combat cowled d10-grey d20 d20-black d20-grey d20-highlight daze deaf degen dice-target down downgrade explosion
  eye falling fire fire-shield frozen hanging-sign hazard holy-shield house ice-shield invisible item-bag jump ladder leg
  light light-off lightning mage-shield mole mountain mystery-man net oak obelisk padlock paralysis pawprint poison portal
  regen ruins silenced skull sleep sound sound-off statue stoned sun sword tankard target teleport temple terror tower
  trap unconscious up upgrade village walk waterfall whale windmill wing wingfoot`.split(/\s+/),
);

const FIGURE = '<circle cx="32" cy="24" r="11"/><path d="M11 58a21 19 0 0 1 42 0z"/>';

/**
 * A plain picture standing for one of Foundry's icons.
 * @param {string} file
 */
export function placeholderIcon(file) {
  const name = file.slice(0, -".svg".length);
  if (!file.endsWith(".svg") || !NAMES.has(name)) return undefined;
  const letters = `<text x="32" y="41" font-size="26" font-family="sans-serif" text-anchor="middle">${name.slice(0, 2)}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><rect width="64" height="64" rx="8" fill="#55505c"/><g fill="#eee">${name === "mystery-man" ? FIGURE : letters}</g></svg>`;
}
