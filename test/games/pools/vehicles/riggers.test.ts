// A rigger's part: jumping in and out, and orders to drones.
import { expect, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  confirm,
  dialog,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { edgeOf, KESTREL, nextRound, parts, roll, rolling, scoring, startFight, varied } from "../helpers.ts";
import {
  autosoft,
  CANNON,
  drone,
  garage,
  majorsOf,
  minorsOf,
  poolsOf,
  RIGGER,
  van as vanData,
} from "./fleet.ts";

test("jumping in is one click: a Major, virtual reality, the rig's dice and its Edge once a round (V5)", async ({
  table,
}) => {
  const { gm, player, axle, van, hornet, ganger } = await garage(table);
  await update(player, axle, { "system.edge.value": 1 });
  await startFight(gm, axle, ganger);
  const sheet = await onTab(await player.openSheet(axle), "vehicles");
  const row = (name: string) => sheet.getByRole("group", { name, exact: true });
  await press(player, row("Van"), "Jump in");
  expect([await majorsOf(gm, axle), await gm.read(axle, "system.persona.mode")]).toEqual([0, "cold"]);
  expect(await poolsOf(gm, van)).toEqual({
    Turret: 12,
    Defense: 12,
    Piloting: 12,
    Stealth: 7,
    Perception: 6,
    Soak: 12,
  });
  expect(await gm.read(van, "system.stats")).toMatchObject({
    defenseRating: 9,
    initiative: 9,
    initiativeDice: 2,
  });

  // The threshold of 2 falls to 1, and no further.
  const test = await roll(player, van, scoring(0, 12), { test: "piloting", threshold: 2 });
  await expect(parts(gm.card(test))).toContainText(["Piloting +5", "Intuition +5", "Control rig +2"]);
  await expect(outcome(gm.card(test))).toContainText("Failure");
  await expect(
    outcome(gm.card(await roll(player, van, scoring(1, 12), { test: "piloting", threshold: 3 }))),
  ).toContainText("Success");
  expect(await edgeOf(gm, axle)).toBe(2);
  await nextRound(gm);
  await roll(player, van, scoring(1, 12), { test: "defense" });
  expect(await edgeOf(gm, axle)).toBe(3);

  await press(player, row("Hornet"), "Jump in");
  await expect(row("Van")).toContainText("its Pilot stands in");
  const copy = await gm.createActor(
    await gm.run((uuid) => ({ ...fromUuidSync(uuid).toObject(), _id: undefined }), hornet),
  );
  expect([await gm.read(hornet, "system.control.mode"), await gm.read(copy, "system.control.mode")]).toEqual([
    "jumpedIn",
    "autonomous",
  ]);
  await remove(gm, copy);
  await press(player, row("Hornet"), "Jump out");
  await expect(row("Van")).toContainText("Manual · driven by Axle");
  await press(player, player.lastCard, "Undo");
  expect(await gm.read(hornet, "system.control.mode")).toBe("jumpedIn");
});

test("a jump that cannot be made says why, and a player without the vehicle is handed it", async ({
  table,
}) => {
  const { gm, player, axle, van, hornet, ganger } = await garage(table);
  const [rival, kestrel] = [
    await gm.createActor({ ...RIGGER, name: "Rival" }),
    await gm.createActor(KESTREL),
  ];
  const theirs = await gm.createActor(drone({ rigger: rival }, "Wasp"));
  await startFight(gm, axle, ganger);
  await remove(gm, hornet);
  expect(await refusal(player, "jumpIn", axle, hornet)).toContain("has been deleted");
  expect(await refusal(player, "jumpIn", axle, theirs)).toContain("Wasp does not obey Axle");
  expect(await refusal(gm, "jumpIn", kestrel, van)).toContain("needs a control rig");
  expect(await refusal(player, "jumpOut", axle)).toContain("has not jumped into anything");
  await call(gm, "jumpIn", rival, theirs);
  await update(gm, theirs, { "system.driver": axle });
  expect(await refusal(player, "jumpIn", axle, theirs)).toContain("Rival has already jumped into Wasp");
  expect(await majorsOf(gm, axle)).toBe(1);

  await call(gm, "jumpOut", rival);
  await call(player, "jumpIn", axle, theirs, { sim: "hot" });
  await expect(player.lastCard).toContainText("You do not own Wasp");
  await press(gm, await gm.openSheet(theirs), "Hand it over");
  await roll(player, theirs, scoring(1, 12), { test: "piloting" });
  await expect(button(await onTab(await player.openSheet(axle), "vehicles"), "Jump out")).toHaveCount(1);
});

test("a wrecked or bricked vehicle dumps its rigger (V5, X10)", async ({ table }) => {
  const { gm, player, axle, van, hornet } = await garage(table);
  const foe = await gm.createActor(varied(KESTREL, {}, CANNON));
  await call(player, "jumpIn", axle, hornet);
  const shot = await rolling(gm, scoring(2, 8), () =>
    call(gm, "attack", foe, "Cannon", { target: hornet, ...NOW }),
  );
  await rolling(player, [...scoring(0, 12), ...scoring(0, 4)], () => call(player, "settle", shot));
  await expect(gm.cards.filter({ hasText: "Thrown out of Hornet" })).toHaveCount(1);
  await expect(gm.lastCard).toContainText("Dumpshock");
  expect(await gm.read(axle, "system.persona.mode")).toBe("ar");
  // Undo of the damage calls the dump off, and a repair does not.
  await call(player, "undo", shot);
  await expect.poll(() => gm.read(hornet, "system.control.mode")).toBe("jumpedIn");
  await expect(gm.lastCard.getByRole("button", { name: /Resist|Settle/ })).toHaveCount(0);
  await call(player, "apply", shot);
  await expect.poll(() => gm.read(axle, "system.persona.mode")).toBe("ar");
  const repair = { target: hornet, modifiers: [2], ...NOW };
  await call(
    player,
    "apply",
    await rolling(player, scoring(10, 10), () => call(player, "repair", axle, repair)),
  );
  expect(await gm.read(hornet, "system.control")).toEqual({ mode: "autonomous", trouble: "" });

  await call(player, "jumpIn", axle, van);
  await (await gm.openSheet(van)).getByRole("button", { name: "Matrix 10", exact: true }).click();
  await expect(player.cards.filter({ hasText: "Thrown out of Van" })).toHaveCount(1);
  expect(await gm.read(van, "system.control")).toEqual({ mode: "manual", trouble: "" });
  expect(await refusal(player, "jumpIn", axle, van)).toContain("only be driven by hand");
});

test("a body is in one vehicle, and stays in a moving one when it lets go of the wheel", async ({
  table,
}) => {
  const { gm, player, axle, van } = await garage(table);
  const bike = await gm.createActor({ ...vanData({ rigger: axle, seats: 1 }), name: "Bike" }, player);
  const sheet = await onTab(await player.openSheet(axle), "vehicles");
  const row = (name: string) => sheet.getByRole("group", { name, exact: true });
  await press(player, row("Van"), "Faster +10");
  await press(player, row("Van"), "Autonomous");
  await expect(row("Van")).toContainText("Aboard: Axle");
  await press(player, row("Van"), "Manual");
  expect(await gm.read(van, "system.passengers")).toEqual([]);

  await (await gm.openSheet(bike)).getByLabel("Driver").selectOption(axle);
  await expect(row("Bike")).toContainText("Manual · driven by Axle");
  await expect(row("Van")).toContainText("Nobody is aboard");
  expect(await gm.read(van, "system.control")).toEqual({ mode: "autonomous", trouble: "" });
});

test("one click and one Minor order every linked drone, and each armed one fires by itself (V6)", async ({
  table,
}) => {
  const { gm, player, axle, hornet, ganger } = await garage(table);
  const wasp = await gm.createActor(drone({ rigger: axle }, "Wasp"), player);
  const moth = await gm.createActor({ ...drone({ rigger: axle }, "Moth"), items: [] }, player);
  await gm.run(
    async ([uuid, item]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item])),
    [axle, autosoft("clearsight", 3)] as const,
  );
  expect(await poolsOf(gm, moth)).toMatchObject({ Perception: 5 });
  const foe = await gm.placeToken(ganger);
  await startFight(gm, axle, hornet, foe.actor);
  await player.target(foe.token);
  const sheet = await onTab(await player.openSheet(axle), "vehicles");
  const before = await messageCount(gm);
  await rolling(player, [...scoring(2, 6), ...scoring(2, 6)], () => press(player, sheet, "Attack"));
  expect(await messageCount(gm)).toBe(before + 3);
  await expect(parts(gm.lastCard)).toHaveText(["Targeting +4", "Sensor +2"]);
  expect([await minorsOf(gm, axle), await majorsOf(gm, axle), await majorsOf(gm, hornet)]).toEqual([1, 1, 0]);
  // The one that is not in the tracker goes by its rigger's rounds, and so has had its Major too.
  const why = await refusal(player, "orderDrones", axle, { order: "attack" });
  expect(why).toMatch(/No drone can attack.*Wasp has/);
  expect(await minorsOf(gm, axle)).toBe(1);

  await press(player, sheet.getByRole("group", { name: "Moth", exact: true }), "Give an order");
  await dialog(player).getByLabel("Follow").check();
  await confirm(player);
  await expect(gm.lastCard).toContainText("The order goes to Moth.");

  await gm.createActor(drone({ rigger: axle }, "Fourth"), player);
  await expect(sheet).toContainText("3 of 3 links in use");
  await nextRound(gm);
  await call(player, "setControl", wasp, "remote");
  expect(await refusal(player, "orderDrones", axle, { order: "hold", drone: wasp })).toContain(
    "Someone is driving",
  );
});

test("a hacker gives another's drone one spoofed order, or wins the test to jump in (X8)", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const deck = {
    name: "Deck",
    type: "device",
    system: { kind: "cyberdeck", rating: 2, attack: 4, sleaze: 4 },
  };
  const skills = { ...RIGGER.system.skills, cracking: { rank: 4 }, electronics: { rank: 4 } };
  const axle = await gm.createActor(varied(RIGGER, { skills }, deck), player);
  const wasp = await gm.createActor(drone({ rigger: await gm.createActor(KESTREL) }, "Wasp"));
  const win = async (action: string) => {
    await player.forceDice(...scoring(4, 8));
    const card = await call(player, "matrixAction", axle, action, { target: wasp, ...NOW });
    await gm.forceDice(...scoring(0, 5));
    await call(gm, "settle", card);
  };
  const order = { order: "hold", drone: wasp };
  expect(await refusal(player, "orderDrones", axle, order)).toContain("Wasp does not obey Axle");
  await win("spoofCommand");
  const sheet = await onTab(await player.openSheet(axle), "vehicles");
  // Its monitor and weapons stay the GM's to know.
  await expect(sheet.getByRole("group", { name: "Wasp", exact: true })).not.toContainText("Turret");
  await call(player, "orderDrones", axle, order);
  expect(await refusal(player, "orderDrones", axle, order)).toContain("Wasp does not obey Axle");

  await win("bruteForce");
  await startFight(gm, axle, wasp);
  await win("jumpIn");
  await call(player, "jumpIn", axle, wasp);
  expect([await gm.read(wasp, "system.control.mode"), await majorsOf(gm, axle)]).toEqual(["jumpedIn", 0]);
});

test("the Pilot stands in for a driver who projects", async ({ table }) => {
  const { gm, player, axle, van } = await garage(table);
  await update(player, axle, { "system.attributes.magic.base": 4, "system.skills.sorcery.rank": 4 });
  const modeWhile = async (state: string) => {
    await call(player, "shiftAstral", axle, state);
    return gm.read(van, "system.control.mode");
  };
  expect([await modeWhile("projecting"), await modeWhile("perceiving")]).toEqual(["autonomous", "manual"]);
  await call(player, "jumpIn", axle, van);
  expect([await modeWhile("projecting"), await modeWhile("body")]).toEqual(["autonomous", "jumpedIn"]);
});

test("an order fires no drone that its rigger has just jumped into", { tag: "@table" }, async ({ table }) => {
  const { gm, player, axle, hornet, ganger } = await garage(table);
  await atOnce(
    [player, () => start(player, "jumpIn", axle, hornet)],
    [gm, () => start(gm, "orderDrones", axle, { ...NOW, drone: hornet, order: "attack", target: ganger })],
  );
  expect(await gm.run(() => game.messages.map(({ type }) => type))).toEqual(["notice", "notice"]);
});
