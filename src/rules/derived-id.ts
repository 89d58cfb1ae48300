const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SEEDS = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b, 0xc2b2ae35];

/** Sixteen letters or digits, the same on every client for the same parts: two tabs doing one job write one wound. */
export function derivedId(...parts: (string | number)[]): string {
  const text = parts.join("|");
  let id = "";
  for (let hash of SEEDS) {
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
      hash ^= hash >>> 15;
    }
    for (let rest = hash >>> 0, letters = 0; letters < 4; letters++, rest = Math.floor(rest / ALPHABET.length)) {
      id += ALPHABET.charAt(rest % ALPHABET.length);
    }
  }
  return id;
}

/** Ids for the wounds that one card opens on one actor. Each origin counts apart, so a poison keeps its id if its blow goes. */
export function idsFrom(seed: string): (origin: string) => string {
  const counts = new Map<string, number>();
  return (origin) => {
    const count = counts.get(origin) ?? 0;
    counts.set(origin, count + 1);
    return derivedId(seed, origin, count);
  };
}
