// What the system relies on in Foundry's tokens and statuses.
import { calls, expect, KIT, source, test, UNCONFIRMED } from "./contract.ts";

const WINDED = {
  name: "Winded",
  type: "flaw",
  effects: [{ name: "Winded", img: "icons/svg/aura.svg", transfer: true, statuses: ["probed"] }],
};
const update = async ([uuid, changes]: any[]) => {
  await fromUuidSync(uuid).update(changes);
};

test(
  "An unlinked token's actor has its own uuid and data, and the usual hooks",
  source("foundryvtt#6892, #9131"),
  async ({ gm, player }) => {
    const base = await gm.createActor(KIT);
    const [one, two] = [await gm.placeToken(base), await gm.placeToken(base)];
    await player.read(one.actor, "name");
    await gm.run(update, [one.actor, { "system.word": "hurt" }]);
    expect(one.actor).toBe(`${one.token}.${base}`);
    expect(await calls(player)).toEqual(["_onUpdate", "updateActor"]);
    for (const [uuid, word] of [
      [one.actor, "hurt"],
      [two.actor, ""],
      [base, ""],
    ])
      expect(await player.read(uuid, "system.word")).toBe(word);
  },
);

test(
  "A token inherits its base's keys, later ones too, and cannot delete them",
  source("foundryvtt#8400"),
  async ({ gm }) => {
    const base = await gm.createActor({ ...KIT, system: { map: { early: "base" } } });
    const { actor } = await gm.placeToken(base);
    await gm.run(update, [actor, { "system.map.own": "token" }]);
    await gm.run(update, [base, { "system.map.late": "base" }]);
    await gm.run((uuid) => void fromUuidSync(uuid).update(probe.deletion("system.map", "early")), actor);
    expect(await gm.read(actor, "system.map")).toEqual({ early: "base", own: "token", late: "base" });
  },
);

test(
  "A token inherits each Item until it changes it, and then keeps a whole copy",
  source("foundryvtt#9095"),
  async ({ gm, player }) => {
    const base = await gm.createActor({
      ...KIT,
      items: ["Changed", "Inherited", "Deleted"].map((name) => ({ name, type: "flaw" })),
    });
    const { actor } = await gm.placeToken(base);
    await gm.run(
      async (uuids) => {
        const [token, original] = uuids.map((uuid) => fromUuidSync(uuid));
        await token.items.getName("Changed").update({ "system.mood": "wild" });
        await token.items.getName("Deleted").delete();
        await token.createEmbeddedDocuments("Item", [{ name: "Own", type: "flaw" }]);
        await original.updateEmbeddedDocuments(
          "Item",
          original.items.map(({ id }) => ({ _id: id, "system.word": "new" })),
        );
      },
      [actor, base],
    );
    expect(
      (await player.read(actor, "items")).map(({ name, system }) => `${name}:${system.word}`).sort(),
    ).toEqual(["Changed:", "Inherited:new", "Own:"]);
  },
);

test(
  "A bar edit calls modifyTokenAttribute, and a bar outside the schema is locked",
  source("Draw Steel, src/module/documents/actor.mjs; foundryvtt#10007"),
  async ({ gm }) => {
    const { token, actor } = await gm.placeToken(await gm.createActor(KIT), {
      bar1: { attribute: "health" },
      bar2: { attribute: "doubled" },
    });
    await gm.setBar(token, "bar1", "-2");
    expect((await calls(gm))[0]).toBe("modifyTokenAttribute health,-2,true,true");
    expect(await gm.read(actor, "system.health.value")).toBe(3);
    await expect((await gm.hud(token)).locator("input[name=bar2]")).toBeDisabled();
  },
);

test(
  "A HUD click calls toggleStatusEffect, with active taken from the icon's class",
  source("dnd5e, active-effect.mjs; Draw Steel, token-hud.mjs"),
  async ({ gm }) => {
    const { token, actor } = await gm.placeToken(await gm.createActor(KIT), { actorLink: true });
    await gm.clickStatus(token, "probed");
    expect(await gm.read(actor, "statuses")).toEqual(["probed"]);
    await gm.clickStatus(token, "probed");
    expect(await gm.read(actor, "statuses")).toEqual([]);
    expect(await calls(gm)).toEqual(["toggleStatusEffect probed true", "toggleStatusEffect probed false"]);
  },
);

test(
  "An Item's transferred effect gives a status, and is not among the actor's own effects",
  source("foundryvtt#11412; dnd5e#2564"),
  async ({ gm }) => {
    const actor = await gm.createActor({ ...KIT, items: [WINDED] });
    expect([await gm.read(actor, "statuses"), await gm.read(actor, "effects")]).toEqual([["probed"], []]);
  },
);

test(
  "The HUD does not light an Item's status, but renderTokenHUD can",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const { token } = await gm.placeToken(await gm.createActor({ ...KIT, items: [WINDED] }));
    const icon = (await gm.hud(token)).locator(".effect-control[data-status-id=probed]");
    await expect(icon).not.toHaveClass(/active/);
    await gm.run(async () => {
      Hooks.once("renderTokenHUD", (_, element) =>
        element.querySelector("[data-status-id=probed]").classList.add("active"),
      );
      await canvas.hud.token.render();
    });
    await expect(icon).toHaveClass(/active/);
  },
);

test(
  "A status alone draws an icon in v13; v14 needs showIcon",
  source("foundryvtt#10199, #14749", "@table"),
  async ({ gm, table }) => {
    const always = { ...WINDED, effects: [{ ...WINDED.effects[0], name: "Always", showIcon: 2 }] };
    await gm.placeToken(await gm.createActor({ ...KIT, items: [WINDED, always] }));
    const icons = await gm.page
      .locator(".token-effects img")
      .evaluateAll((images) => images.map((image) => image.getAttribute("alt")));
    expect(icons).toEqual(table.version >= 14 ? ["Always"] : ["Winded", "Always"]);
    expect(await gm.run(() => CONST.ACTIVE_EFFECT_SHOW_ICON?.ALWAYS)).toBe(
      table.version >= 14 ? 2 : undefined,
    );
  },
);

test(
  "An unsaved effect that the actor lists is drawn, once the token is told to redraw its effects",
  source("Starfinder, actor/actor.js; GURPS, maneuver-menu.js; on v14 unconfirmed", "@table"),
  async ({ gm, table }) => {
    const { actor } = await gm.placeToken(await gm.createActor(KIT));
    await gm.run((uuid) => {
      const found = fromUuidSync(uuid);
      const data = { name: "Unsaved", statuses: ["probed"], showIcon: 2 };
      const list = game.release.generation < 14 ? "temporaryEffects" : "appliedEffects";
      Object.defineProperty(found, list, {
        value: [new ActiveEffect.implementation(data, { parent: found })],
      });
      for (const token of found.getActiveTokens()) void token.drawEffects();
    }, actor);
    await table.settle();
    await expect(gm.page.locator("#tokens .token-effects img")).toHaveAttribute("alt", "Unsaved");
  },
);

test(
  "CONFIG.statusEffects answers as an array, and by id only in v14",
  source("foundryvtt#13122"),
  async ({ gm, table }) => {
    const found = await gm.run(() => [
      CONFIG.statusEffects.find(({ id }) => id === "probed").name,
      CONFIG.statusEffects.probed?.name,
    ]);
    expect(found).toEqual(["Probed", table.version >= 14 ? "Probed" : undefined]);
  },
);

test(
  "Targets and controlled tokens are Tokens with actors",
  source("dnd5e, utils.mjs"),
  async ({ gm, player }) => {
    const mine = await gm.placeToken(await gm.createActor(KIT, player), { actorLink: true });
    const theirs = await gm.placeToken(await gm.createActor(KIT));
    await player.target(theirs.token);
    await player.control(mine.token, theirs.token);
    const chosen = () =>
      [[...game.user.targets], canvas.tokens.controlled].map((tokens) =>
        tokens.map((token) => token.actor.uuid),
      );
    expect(await player.run(chosen)).toEqual([[theirs.actor], [mine.actor]]);
    await gm.run((uuid) => void fromUuidSync(uuid).delete(), theirs.token);
    expect(await player.run(chosen)).toEqual([[], [mine.actor]]);
  },
);

test(
  "A bar is drawn by the _drawBar of CONFIG.Token.objectClass, and is full at its maximum",
  source("SR5, src/module/token/SR5Token.ts; dnd5e, module/canvas/token.mjs", "@table"),
  async ({ gm }) => {
    const actor = await gm.createActor({ ...KIT, system: { health: { value: 10 } } });
    await gm.placeToken(actor, { bar1: { attribute: null }, bar2: { attribute: "health" } });
    expect(await gm.run(() => probe.drawnBar)).toMatchObject([
      1,
      { attribute: "health", value: 10, max: 10 },
    ]);
    const meter = gm.page.locator("#tokens meter");
    expect(await meter.evaluate(({ value, max }: HTMLMeterElement) => value / max)).toBe(1);
  },
);

test(
  "A new actor's token has no sight, and is hostile",
  source("Nimble, actor/character.ts; delta-green#187; hostility is unconfirmed"),
  async ({ gm }) => {
    const token = await gm.read(await gm.createActor(KIT), "prototypeToken");
    expect(token).toMatchObject({ sight: { enabled: false }, disposition: -1 });
  },
);

test(
  "A new scene takes its grid's distance and units from the manifest",
  source("SR5 and dnd5e, system.json; the meaning is unconfirmed"),
  async ({ gm }) => {
    const [scene, manifest] = await gm.run(async () =>
      [(await Scene.create({ name: "Street" })).grid, game.system.grid].map(({ distance, units }) => [
        distance,
        units,
      ]),
    );
    expect(scene).toEqual(manifest);
    expect(scene).toEqual([1, "m"]);
  },
);

test(
  "One update of a scene's tokens writes to their actors through delta, which new tokens can bring along",
  source("foundryvtt#9566, #12611; Crucible, const/action.mjs, for new tokens; the update is unconfirmed"),
  async ({ gm, player }) => {
    const base = await gm.createActor(KIT);
    const one = await gm.placeToken(base, { delta: { system: { map: { first: "placed" } } } });
    const two = await gm.placeToken(base);
    for (const { actor } of [one, two]) await player.read(actor, "name");
    await gm.run(
      async (uuids) => {
        const tokens = uuids.map((uuid) => fromUuidSync(uuid));
        const changes = tokens.map(({ id }) => ({ _id: id, "delta.system.map.later": id }));
        await tokens[0].parent.updateEmbeddedDocuments("Token", changes);
      },
      [one.token, two.token],
    );
    const idOf = ({ token }) => token.split(".").at(-1);
    expect(await player.read(one.actor, "system.map")).toEqual({ first: "placed", later: idOf(one) });
    expect(await player.read(two.actor, "system.map")).toEqual({ later: idOf(two) });
  },
);

test(
  "Once a token is linked, its own actor's uuid finds no actor of that uuid",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const { token, actor } = await gm.placeToken(await gm.createActor(KIT));
    expect(await gm.read(actor, "uuid")).toBe(actor);
    await gm.run(update, [token, { actorLink: true }]);
    expect(await gm.read(actor, "uuid")).not.toBe(actor);
  },
);

test(
  "dropCanvasData gets a drop's place, which lies within one token's bounds",
  source("foundryvtt#8513; Eden, Shadowrun6.js", "@table"),
  async ({ gm }) => {
    const actor = await gm.createActor(KIT);
    for (const name of ["One", "Two"]) await gm.placeToken(actor, { name });
    await gm.run(() => {
      Hooks.once("dropCanvasData", (_canvas, { type, x, y }) => {
        const under = canvas.tokens.placeables.filter(
          (token) => token.visible && token.bounds.contains(x, y),
        );
        probe.calls.push(`${type} on ${under.map(({ name }) => name).join()}`);
        return false;
      });
    });
    await gm.drag(actor, gm.page.locator("#tokens .token").last());
    expect(await gm.run(() => [probe.calls.at(-1), canvas.tokens.placeables.length])).toEqual([
      "Actor on Two",
      2,
    ]);
  },
);

test(
  "getTokenDocument builds a token to create, which on v14 names canvas.level",
  source("Crucible, const/action.mjs and canvas/token.mjs"),
  async ({ gm }) => {
    const actor = await gm.createActor(KIT);
    await gm.placeToken(actor);
    const made = await gm.run(async (uuid) => {
      const level = game.release.generation > 13 ? canvas.level : undefined;
      const floor = level && { level: level.id, elevation: level.elevation.base };
      const data = { ...floor, x: 300, y: 200, hidden: true };
      const built = await fromUuidSync(uuid).getTokenDocument(data, { parent: canvas.scene });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [built.toObject()]);
      return [token.x, token.hidden, token.baseActor.uuid, token._source.level === level?.id];
    }, actor);
    expect(made).toEqual([300, true, actor, true]);
  },
);

test(
  "A deleted actor and its token can be made again under their old ids",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const actor = await gm.createActor({ ...KIT, prototypeToken: { actorLink: true } });
    const { token } = await gm.placeToken(actor);
    const found = await gm.run(
      async (uuids) => {
        const documents = uuids.map((uuid) => fromUuidSync(uuid));
        const [ofToken, ofActor] = documents.map((one) => one.toObject());
        for (const one of documents) await one.delete();
        await Actor.implementation.create(ofActor, { keepId: true });
        const [made] = await canvas.scene.createEmbeddedDocuments("Token", [ofToken], { keepId: true });
        return [made.uuid, made.actor.uuid];
      },
      [token, actor],
    );
    expect(found).toEqual([token, actor]);
  },
);

test(
  "canvas.stage.pivot is the middle of the view, in the scene's pixels",
  source(UNCONFIRMED),
  async ({ gm }) => {
    await gm.placeToken(await gm.createActor(KIT));
    expect(await gm.run(() => [canvas.stage.pivot.x, canvas.stage.pivot.y].map(Number.isFinite))).toEqual([
      true,
      true,
    ]);
  },
);

test(
  "The sidebar's changeTab shows a tab of the group primary",
  source("Lancer, lancer-tour.ts"),
  async ({ gm }) => {
    await gm.sidebar("combat");
    await gm.run(() => ui.sidebar.changeTab("actors", "primary"));
    await expect(gm.page.locator("#actors")).toBeVisible();
  },
);

test(
  "A token's stored place is its corner in pixels, its size is in squares, and the grid has a size",
  source("Draw Steel, documents/token.mjs; foundryvtt#11262; dragonbane#133"),
  async ({ gm }) => {
    const place = { x: 300, y: 500, elevation: 4 };
    const { token } = await gm.placeToken(await gm.createActor(KIT), place);
    expect(await gm.read(token, "_source")).toMatchObject({ ...place, width: 1, height: 1 });
    expect(await gm.read(token, "parent.grid.size")).toBe(100);
  },
);

test(
  "Tokens that are created on a scene pass through their class's createDocuments, with the scene",
  source("Nimble, item/base.svelte.ts, for Items; tokens are unconfirmed"),
  async ({ gm }) => {
    const { token } = await gm.placeToken(await gm.createActor(KIT));
    const names = await gm.run(async (uuid) => {
      const [first, Class] = [fromUuidSync(uuid), CONFIG.Token.documentClass];
      const create = Class.createDocuments.bind(Class);
      Class.createDocuments = (list, operation) =>
        create(
          list.map((data) => ({ ...data, name: operation.parent.name })),
          operation,
        );
      const made = await first.parent.createEmbeddedDocuments("Token", [first.toObject()]);
      return made.map(({ name }) => name);
    }, token);
    expect(names).toEqual(["Scratch"]);
  },
);
