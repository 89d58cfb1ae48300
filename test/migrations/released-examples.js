/** The examples of the released API pages, which must keep working. Each runs in a page, and gives what its comments state. */

/** On both releases' pages. */
export async function firstExample() {
  const { api } = game.system;
  const konrad = game.actors.getName("Konrad");

  const card = await api.roll(konrad, { action: "parry", threshold: 14 });
  await api.undo(card);

  await api.inflict(konrad, { severity: "grave", location: "leftLeg", damageType: "slashing" });
  const stated = [api.malus(konrad, "dodge"), api.assess(konrad).loss.walk];
  await api.rest([konrad], { days: 2, care: true });
  return stated;
}

/** On both pages too. It gives whether a poison still wounds. */
export async function hookExample() {
  const brune = game.actors.getName("Brune");
  await brune.setFlag("world", "undead", true);
  Hooks.on("blessures.preWound", (actor, wound) => !(wound.origin === "poison" && actor.getFlag("world", "undead")));
  const isPoisoned = () => game.system.api.assess(brune).wounds.filter(({ origin }) => origin === "poison").length;
  const before = isPoisoned();
  await game.system.api.inflict(brune, { severity: "light", origin: "poison" }).catch(() => null);
  return isPoisoned() > before;
}

/** On the second release's page. */
export async function askAndForecastExamples() {
  const { api } = game.system;
  const [konrad, ysolde] = ["Konrad", "Ysolde"].map((name) => game.actors.getName(name));

  const card = await api.ask([konrad, ysolde], { action: "dodge", threshold: 14, harm: { damageType: "fire" } });
  await api.answer(konrad, card);
  const results = api.results(card);

  const bandit = game.actors.getName("Bandit");
  const { verdict, win, anyOut } = await api.forecast({ foes: [{ actor: bandit, count: 6 }] });
  return { results, verdict, win, anyOut };
}
