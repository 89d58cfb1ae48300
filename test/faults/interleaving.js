/** The half of the random interleavings that runs in each page. Playwright sends these functions as text. */

/** Two characters and an unlinked NPC, in a world with no cards and no fight. */
export async function setStage() {
  for (const Class of [Combat, ChatMessage]) await Class.deleteDocuments([], { deleteAll: true });
  const character = (user) => ({
    name: user,
    type: "character",
    ownership: { [game.users.find(({ id }) => id.startsWith(user)).id]: 3 },
    items: [{ name: "Light", type: "spell" }],
  });
  const ogre = { name: "Ogre", type: "npc", system: { mode: "hitPoints", hitPoints: 60 } };
  const [first, second, npc] = await Actor.createDocuments([character("player1"), character("player2"), ogre]);
  const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Ogre", actorId: npc.id }]);
  return [first.uuid, second.uuid, token.actor.uuid];
}

/** Starts a move without waiting for it, as a page may lose its connection. A refusal is a fair outcome. */
export function startMove([{ kind, delay, pick, seed }, cast]) {
  const { api } = game.system;
  const among = (list) => list[pick % list.length];
  const people = cast.map((uuid) => fromUuidSync(uuid));
  const own = among(people.filter((actor) => actor.isOwner));
  const hero = among(people.slice(0, 2).filter((actor) => actor.isOwner));
  const card = (undone) =>
    among(
      game.messages
        .filter(({ isAuthor, system }) => (game.user.isGM || isAuthor) && system.undone === undone)
        .slice(-3),
    );
  const moves = {
    inflict: () => api.inflict(own, { severity: ["minor", "light", "light", "grave"][seed % 4] }),
    attack: () => api.roll(hero, { action: "attack", target: people[2] }),
    challenge: () => api.roll(people[2], { action: "attack", target: people[pick % 2], threshold: 16 }),
    defend: () =>
      api.defend(
        hero,
        game.messages.contents.findLast(({ system }) => system.challenges?.length),
        { action: "dodge" },
      ),
    cast: () => api.cast(hero, hero.items.contents[0]),
    heal: () => api.heal(people[seed % 3], api.assess(people[seed % 3]).wounds[0]?.id, { healer: hero }),
    turn: () => game.combat?.nextTurn(),
    rest: () => api.rest(people.slice(0, 2), { days: 1, care: true }),
    undo: () => api.undo(card(false)),
    redo: () => api.apply(card(true)),
    correct() {
      const blows = game.messages.filter(({ system }) => system.orders?.some(({ order }) => order.type === "wound"));
      return api.correct(among(blows.slice(-3)), { severity: ["light", "grave"][seed % 2] });
    },
  };
  let state = seed + 1;
  CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  globalThis.moving = (globalThis.moving ?? 0) + 1;
  void new Promise((resolve) => setTimeout(resolve, delay))
    .then(moves[kind])
    .catch((error) => ["Problem", "Refused", "Overtaken"].includes(error.constructor.name) || Promise.reject(error))
    .finally(() => globalThis.moving--);
}

/** All that this client holds of the game. */
export function readTable(cast) {
  const people = cast.map((uuid) => {
    const actor = fromUuidSync(uuid);
    const combatants = game.combat?.combatants.filter((combatant) => combatant.actor === actor) ?? [];
    return {
      uuid,
      patient: actor.system.patient,
      receipts: actor.toObject().system.receipts,
      icons: actor.effects.contents.flatMap(({ statuses }) => [...statuses]).sort(),
      defeated: combatants.map(({ defeated }) => defeated),
    };
  });
  const cards = game.messages
    .filter(({ type }) => type === "action")
    .map(({ id, system }) => ({ id, ...system.toObject() }));
  return { people, cards: cards.sort((a, b) => (a.id < b.id ? -1 : 1)), moving: globalThis.moving ?? 0 };
}
