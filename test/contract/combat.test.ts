// What the system relies on in Foundry's encounters.
import type { Seat } from "../support/index.ts";
import { calls, expect, KIT, source, test, UNCONFIRMED } from "./contract.ts";

/** An encounter with no scene: Kit is the player's, Boss the GM's, and Nobody has no actor. */
async function encounter(gm: Seat, player: Seat): Promise<string> {
  const actors = [await gm.createActor(KIT, player), await gm.createActor({ ...KIT, name: "Boss" })];
  return gm.run(async (uuids) => {
    const combat = await Combat.create({ scene: null, active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      ...uuids.map((uuid) => ({ actorId: fromUuidSync(uuid).id })),
      { name: "Nobody" },
    ]);
    return combat.uuid;
  }, actors);
}

test(
  "An encounter needs no scene, and a combatant no token or actor",
  source("foundryvtt#13092; dnd5e#7499"),
  async ({ gm, player }) => {
    expect(await player.run(() => game.combat ?? null)).toBe(null);
    await encounter(gm, player);
    const found = await player.run(() =>
      ui.combat.viewed.combatants
        .map(({ name, actor, token }) => `${name} ${Boolean(actor)} ${Boolean(token)}`)
        .sort(),
    );
    expect(found).toEqual(["Boss true false", "Kit true false", "Nobody false false"]);
  },
);

test("A combatant with an unlinked token has that token's actor", source(UNCONFIRMED), async ({ gm }) => {
  const { token, actor } = await gm.placeToken(await gm.createActor(KIT));
  const found = await gm.run(async (uuid) => {
    await fromUuidSync(uuid).toggleCombatant();
    return game.combat.combatants.map((combatant) => combatant.actor.uuid);
  }, token);
  expect(found).toEqual([actor]);
});

test(
  "Turns sort from high to low, null last, by a method called without this",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    await encounter(gm, player);
    await gm.run(async () => {
      for (const [name, value] of [
        ["Kit", -1],
        ["Boss", 9],
      ])
        await game.combat.setInitiative(game.combat.combatants.getName(name).id, value);
    });
    expect(await player.run(() => [game.combat.turns.map(({ name }) => name), probe.sortedWithThis])).toEqual(
      [["Boss", "Kit", "Nobody"], false],
    );
  },
);

test(
  "rollInitiative uses the combatant's formula, and skips what the user does not own",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    await encounter(gm, player);
    await player.forceDice(3);
    await player.run(async () => {
      await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id));
    });
    const found = await gm.run(() => [
      game.combat.turns.map(({ initiative }) => initiative),
      game.messages.map((message) => message.getFlag("core", "initiativeRoll")),
    ]);
    expect(found).toEqual([[8, null, null], [true]]);
  },
);

test(
  "An encounter is started from round 1, and has no turn before",
  source("foundryvtt#9742, #11238"),
  async ({ gm, player }) => {
    await encounter(gm, player);
    const states = await gm.run(async () => {
      const { combat } = game;
      const seen = [[combat.started, combat.round, combat.turn]];
      for (const move of ["startCombat", "nextTurn", "nextRound", "previousRound"]) {
        await combat[move]();
        seen.push([combat.started, combat.round, combat.turn]);
      }
      return seen;
    });
    expect(states).toEqual([
      [false, 0, null],
      [true, 1, 0],
      [true, 1, 1],
      [true, 2, 0],
      [true, 1, 2],
    ]);
  },
);

test(
  "updateCombat fires everywhere; turn events only for the active GM, and not on a rewind",
  source(UNCONFIRMED),
  async ({ gm, player }) => {
    await encounter(gm, player);
    await gm.run(() => void game.combat.startCombat());
    await Promise.all([calls(gm), calls(player)]);
    await gm.run(() => void game.combat.nextRound());
    expect([(await calls(gm)).sort(), await calls(player)]).toEqual([
      ["_onStartTurn", "combatRound", "updateCombat"],
      ["updateCombat"],
    ]);
    await gm.run(() => void game.combat.previousRound());
    expect(await calls(gm)).toEqual(["combatRound", "updateCombat"]);
  },
);

test(
  "A player may move the turn and set their initiative, but not flag the encounter",
  source("Nimble#853; foundryvtt#10501"),
  async ({ gm, player, table }) => {
    table.allowError(/permission/);
    await encounter(gm, player);
    const refused = await player.run(async () => {
      const { combat } = game;
      const initiative = (name) => () => combat.combatants.getName(name).update({ initiative: 5 });
      const attempts = [
        () => combat.update({ round: 1, turn: 0 }),
        initiative("Kit"),
        initiative("Boss"),
        () => combat.setFlag("world", "a", 1),
      ];
      return (await Promise.all(attempts.map(probe.failure))).map((message) => /permission/.test(message));
    });
    expect(refused).toEqual([false, false, true, true]);
  },
);

test(
  "A change of initiative keeps the turn with its combatant, unless combatTurn gives one without turn events",
  source("foundryvtt#12747, #12990; SR5, src/module/combat/SR5Combat.ts"),
  async ({ gm, player }) => {
    await encounter(gm, player);
    const set = (seat: Seat, name: string, initiative: number, options = {}) =>
      seat.run(
        async (given) => void (await game.combat.combatants.getName(given.name).update(...given.rest)),
        { name, rest: [{ initiative }, options] },
      );
    const acting = () => gm.run(() => [game.combat.turn, game.combat.combatant.name]);
    await set(gm, "Boss", 9);
    await gm.run(() => void game.combat.startCombat());
    await set(player, "Kit", 12);
    expect(await acting()).toEqual([1, "Boss"]);
    await gm.run(
      () => void game.combat.createEmbeddedDocuments("Combatant", [{ name: "Late", initiative: 10 }]),
    );
    expect(await acting()).toEqual([2, "Boss"]);
    await set(player, "Kit", 13, { combatTurn: 0, turnEvents: false });
    expect(await acting()).toEqual([0, "Kit"]);
  },
);

test("A hidden combatant is listed only for its owners", source(UNCONFIRMED), async ({ gm, player }) => {
  await encounter(gm, player);
  await gm.run(async () => {
    for (const name of ["Kit", "Boss"]) await game.combat.combatants.getName(name).update({ hidden: true });
  });
  const listed = await (await player.sidebar("combat")).locator(".combatant .name").allTextContents();
  expect(listed.sort()).toEqual(["Kit", "Nobody"]);
  await player.sidebar("chat");
});

test("endCombat asks, then deletes the encounter", source(UNCONFIRMED), async ({ gm, player }) => {
  await encounter(gm, player);
  await gm.run(() => void game.combat.endCombat());
  await gm
    .window(/End Encounter/)
    .getByRole("button", { name: "Yes" })
    .click();
  expect([await calls(player), await player.run(() => game.combats.size)]).toEqual([["deleteCombat"], 0]);
});

test(
  "The tracker's hook gives rows with a place for controls",
  source("Draw Steel, combat/turn.hbs; dnd5e, combat-tracker.mjs"),
  async ({ gm, player }) => {
    const combat = await encounter(gm, player);
    await gm.run(async () => {
      const places = "li.combatant[data-combatant-id] .token-name > .combatant-controls";
      Hooks.once("renderCombatTracker", (app, element) =>
        probe.calls.push([app.viewed.uuid, element.querySelectorAll(places).length]),
      );
      await ui.combat.render();
    });
    expect(await calls(gm)).toEqual([[combat, 3]]);
  },
);

test(
  "rollAll and rollNPC hand rollInitiative all who have no score, in one call",
  source("dnd5e, documents/combat.mjs, whose own do; that Foundry's do is unconfirmed"),
  async ({ gm, player }) => {
    await encounter(gm, player);
    const asked = await gm.run(async () => {
      const { combat } = game;
      await combat.setInitiative(combat.combatants.getName("Nobody").id, 3);
      const seen: string[][] = [];
      combat.rollInitiative = (ids) => seen.push(ids.map((id) => combat.combatants.get(id).name).sort());
      await combat.rollAll();
      await combat.rollNPC();
      return seen;
    });
    expect(asked).toEqual([["Boss", "Kit"], ["Boss"]]);
  },
);

test("Passing the turn goes through the encounter's update", source(UNCONFIRMED), async ({ gm, player }) => {
  await encounter(gm, player);
  const sent = await gm.run(async () => {
    const { combat } = game;
    const [seen, update] = [[] as number[][], combat.update.bind(combat)];
    combat.update = (data, options) => {
      seen.push([data.round, data.turn]);
      return update(data, options);
    };
    for (const move of ["startCombat", "nextTurn", "previousTurn", "nextRound", "previousRound"])
      await combat[move]();
    return seen;
  });
  expect(sent).toEqual([
    [1, 0],
    [1, 1],
    [1, 0],
    [2, 0],
    [1, 2],
  ]);
});

test(
  "The tracker shows a combatant's prepared score and isDefeated, in the order of setupTurns",
  source("Draw Steel and dnd5e, documents/combatant.mjs; isDefeated is unconfirmed"),
  async ({ gm, player }) => {
    await encounter(gm, player);
    await gm.run(async () => {
      for (const [name, score] of [
        ["Kit", 1],
        ["Boss", 9],
      ])
        await game.combat.setInitiative(game.combat.combatants.getName(name).id, score);
    });
    const first = (await player.sidebar("combat")).locator(".combatant").first();
    await player.run(async () => {
      probe.shifted = "Kit";
      game.combat.combatants.getName("Kit").reset();
      game.combat.setupTurns();
      await ui.combat.render();
      delete probe.shifted;
    });
    await expect(first).toHaveClass(/defeated/);
    await expect(first.locator(".token-initiative")).toHaveText("11");
    await player.sidebar("chat");
  },
);

test("A deleted token still has its actor in deleteToken", source(UNCONFIRMED), async ({ gm }) => {
  const { token, actor } = await gm.placeToken(await gm.createActor(KIT));
  const found = await gm.run(async (uuid) => {
    let seen;
    Hooks.once("deleteToken", (deleted) => (seen = deleted.actor.uuid));
    await fromUuidSync(uuid).delete();
    return seen;
  }, token);
  expect(found).toBe(actor);
});

test(
  "An option that _preUpdate adds reaches updateCombat on every screen",
  source("dnd5e, templates/attributes.mjs, for an actor; Draw Steel, documents/combat.mjs"),
  async ({ gm, table }) => {
    const player = await table.seat("player1");
    await player.run(() => {
      Hooks.on("updateCombat", (_combat, _changes, { left }) => (globalThis.left = left));
    });
    await gm.run(async () => {
      const combat = await Combat.implementation.create({
        scene: null,
        active: true,
        combatants: [{ name: "Kit" }],
      });
      await combat.startCombat();
      combat._preUpdate = async (_changes, options) => void (options.left = combat.round);
      await combat.nextRound();
    });
    expect(await player.run(() => globalThis.left)).toBe(1);
  },
);

test(
  "An encounter is made with its combatants and flags",
  source("Lancer, tours/lancer-tour.ts"),
  async ({ gm, player }) => {
    await gm.run(async () => {
      await Combat.create({ flags: { world: { mark: 1 } }, combatants: [{ name: "Kit" }] });
    });
    const found = await player.run(() =>
      game.combats.map(({ flags, turns, started }) => [flags.world.mark, turns.length, started]),
    );
    expect(found).toEqual([[1, 1, false]]);
  },
);
