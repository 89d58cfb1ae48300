/** What the address asks of this page. */
export const CHOICES = {
  user: ["gm", "gm2", "assistant", "player1", "player2"],
  lang: ["en", "fr"],
  core: ["14", "13"],
  theme: ["dark", "light"],
  world: ["adventure", "sample", "empty"],
} as const;

type Choices = typeof CHOICES;

const query = new URLSearchParams(location.search);

function choose<K extends keyof Choices>(flag: K, preferred?: string | null): Choices[K][number] {
  const choices: readonly Choices[K][number][] = CHOICES[flag];
  const asked = query.get(flag);
  const choice = choices.find((value) => value === (asked || preferred));
  if (asked && !choice) {
    document.body.textContent = `?${flag}=${choices.join(" | ")}`;
    throw new Error(`Unknown ${flag} "${asked}": use ${choices.join(", ")}`);
  }
  return choice ?? CHOICES[flag][0];
}

export const page = {
  user: choose("user"),
  lang: choose("lang", navigator.language.slice(0, 2)),
  core: choose("core"),
  theme: choose("theme", matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark"),
  world: choose("world", localStorage.getItem("sandbox.world")),
  latency: Number(query.get("latency")) || 0,
  seed: query.get("seed"),
  jitter: Number(query.get("jitter")) || 0,
};
localStorage.setItem("sandbox.world", page.world);

export const isV14 = page.core === "14";
export const release = { generation: Number(page.core), build: isV14 ? 366 : 351 };
export const coreVersion = `${release.generation}.${release.build}`;
export const userIdOf = (user: string): string => `${user}User`.padEnd(16, "0");
