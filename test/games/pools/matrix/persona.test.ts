// A persona in play: its attributes, programs, mode, noise, damage and dumpshock (X1–X3, X5, X9, X10, X13).
import { expect, test, type Seat, type Table } from "../../../support/index.ts";
import {
  call,
  callAtOnce,
  fromPack,
  itemOf,
  messageCount,
  newest,
  NOW,
  press,
  refusal,
  remove,
  threadCard,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import {
  changes,
  damageOf,
  endFight,
  KESTREL,
  nextRound,
  previousRound,
  rolling,
  scoring,
  startFight,
  varied,
} from "../helpers.ts";
import { hackAndApply } from "./hackers.ts";
import { breakIn, hostAndHacker, launched } from "./hosts.ts";
import { COMMLINK, decker, device, personaOf, program, technomancer } from "./personas.ts";

async function seated(table: Table, data: object = decker()) {
  const [gm, player] = await table.seats("gm", "player1");
  return { gm: gm!, player: player!, actor: await gm!.createActor(data, "player1") };
}

const scoreOf = (seat: Seat): Promise<number> =>
  seat.run(() => game.combat.combatants.contents[0].initiative);
const statusesOf = (seat: Seat, actor: string): Promise<string[]> =>
  seat.run((uuid) => [...fromUuidSync(uuid).statuses], actor);
const shockCards = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.messages.filter(({ type }) => type === "matrixShock").map(({ id }) => id));

/** What the persona adds to, or takes from, a roll in this domain. */
const diceOn = (seat: Seat, actor: string, domain: string): Promise<number> =>
  seat.run(
    ([uuid, wanted]) =>
      fromUuidSync(uuid)
        .system.roller.modifiers.filter(
          ({ target, domains, when }) => target === "dice" && domains.includes(wanted) && !when?.length,
        )
        .reduce((total, { value }) => total + value, 0),
    [actor, domain],
  );

test("W22: hot-sim and a swap each take a Minor, move the tracker, and can be undone", async ({ table }) => {
  const { gm, player, actor } = await seated(table, decker(program("Sets", "configurator")));
  expect(await personaOf(gm, actor)).toMatchObject({
    ratings: [9, 11],
    boxes: 10,
    initiative: "7 + 1d6",
    device: "Deck",
  });
  await call(player, "storeConfiguration", actor);
  await startFight(gm, actor);
  await call(player, "rollInitiative", actor);
  const score = await scoreOf(gm);

  await call(player, "switchInterface", actor, { to: "hot" });
  expect(await personaOf(gm, actor)).toMatchObject({ mode: "hot", initiative: "10 + 4d6" });
  expect(await scoreOf(gm)).toBe(score + 3 + 3 * 3);
  expect(await call(player, "switchInterface", actor, { to: "hot" })).toBe("");

  const swap = await call(player, "reconfigure", actor, { attribute: "attack", other: "dataProcessing" });
  expect(await personaOf(gm, actor)).toMatchObject({
    attack: 6,
    dataProcessing: 5,
    ratings: [10, 10],
    initiative: "9 + 4d6",
  });
  await expect(changes(gm.card(swap))).toContainText([
    /Initiative −1.*−1 Minor action.*Attack 6 · Sleaze 4 · Data Processing 5/,
  ]);
  await call(player, "undo", swap);
  expect(await personaOf(gm, actor)).toMatchObject({ attack: 5, ratings: [9, 11] });
  expect(await scoreOf(gm)).toBe(score + 12);

  await call(player, "reconfigure", actor, { attribute: "attack", other: "firewall" });
  await call(player, "reconfigure", actor, { attribute: "sleaze", other: "dataProcessing" });
  await call(player, "reconfigure", actor, { stored: true });
  expect(await personaOf(gm, actor)).toMatchObject({ attack: 5, sleaze: 4, dataProcessing: 6, firewall: 5 });
  await call(player, "switchInterface", actor, { to: "cold", ...NOW });
  expect(await refusal(player, "switchInterface", actor, { to: "ar", ...NOW })).toMatch(
    /Switch Interface Mode/,
  );
  expect(await personaOf(gm, actor)).toMatchObject({ mode: "cold", initiative: "10 + 3d6" });
});

test("the tab is only for those with a device or Resonance, and is quiet for a commlink", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table, KESTREL);
  const sheet = await player.openSheet(actor);
  await expect(sheet.locator("[role=tab][data-tab=matrix]")).toHaveCount(0);
  expect(await refusal(player, "switchInterface", actor, { to: "hot" })).toMatch(/has no device/);

  const caller = await gm.createActor({ ...varied(KESTREL, {}, COMMLINK), name: "Caller" }, "player1");
  const quiet = await onTab(await player.openSheet(caller), "matrix");
  await expect(quiet.locator(".le-tiles > li")).toHaveText([/Data Processing\s+2/, /Firewall\s+1/]);
  await expect(quiet.getByRole("heading", { name: "Programs" })).toHaveCount(0);
  await expect(quiet.locator("details[id$=matrix-actions]:not([open])")).toContainText("Matrix Search");
  await expect(quiet.locator("details[id$=connection]:not([open]) .le-modes")).toHaveCount(1);
  expect(await refusal(player, "reconfigure", caller, { attribute: "attack", other: "firewall" })).toMatch(
    /no Attack to swap/,
  );
  expect(await refusal(player, "reconfigure", caller, { stored: true })).toMatch(
    /not running a Configurator/,
  );
});

test("programs take slots, give their modifiers once, and stay crashed until a reboot", async ({ table }) => {
  const held = [
    program("Tools", "toolbox"),
    program("Plate", "armor"),
    program("Box", "virtualMachine", false),
    program("More tools", "toolbox", false),
  ];
  const { gm, player, actor } = await seated(
    table,
    decker(...held, program("Filter", "biofeedbackFilter", false)),
  );
  expect(await personaOf(gm, actor)).toMatchObject({ dataProcessing: 7, ratings: [9, 14], slots: 2 });
  expect(await refusal(player, "runProgram", actor, "More tools")).toMatch(
    /Deck has no free slot for More tools/,
  );
  await call(player, "runProgram", actor, "Box");
  await call(player, "runProgram", actor, "More tools");
  expect(await personaOf(gm, actor)).toMatchObject({ dataProcessing: 7, slots: 4 });

  const loose = await gm.run(
    async () => (await Item.create({ name: "Fork", type: "program", system: { effect: "fork" } })).uuid,
  );
  await call(gm, "give", actor, loose);
  expect(await gm.read(await itemOf(gm, actor, "Fork"), "system.active")).toBe(false);
  await call(player, "runProgram", actor, "Box", { on: false });
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await expect(sheet.getByText("One more program is running than there are slots. Stop one.")).toBeVisible();
  await sheet.getByText("Slots in use: 3 of 2").click();
  await press(player, sheet, "Active: More tools");

  await call(gm, "harmPersona", actor, { crash: true });
  expect(await personaOf(gm, actor)).toMatchObject({ dataProcessing: 6, running: ["armor"] });
  await call(player, "runProgram", actor, "Tools", { on: false });
  expect(await refusal(player, "runProgram", actor, "Tools")).toMatch(/Tools has crashed/);
  await call(player, "reboot", actor, NOW);
  await call(player, "runProgram", actor, "Tools");
  expect(await personaOf(gm, actor)).toMatchObject({ dataProcessing: 7, down: "" });

  await call(player, "runProgram", actor, "Plate", { on: false });
  await call(player, "runProgram", actor, "Filter");
  expect(await diceOn(gm, actor, "matrixSoak")).toBe(0);
  await update(gm, actor, { "system.attributes.body.base": 7 });
  expect(await diceOn(gm, actor, "matrixSoak")).toBe(2);
});

test("W23: 2 km less a Signal Scrubber costs a die on actions alone, and too much noise cuts the connection", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table, decker(program("Scrub", "signalScrubber")));
  await call(player, "setNoise", actor, { distance: "district" });
  expect([await diceOn(gm, actor, "matrix"), await diceOn(gm, actor, "matrixDefense")]).toEqual([-1, 0]);
  await call(player, "setNoise", actor, { zone: 2 });
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await expect(sheet.locator(".le-persona .le-warning")).toHaveCount(0);
  await call(player, "setNoise", actor, { jamming: 1 });
  await expect(sheet.locator(".le-persona .le-warning")).toContainText(
    "Noise 4 is above the Device Rating of 3",
  );
  expect(await refusal(player, "setNoise", actor, { distance: "moon" })).toMatch(/distance/);
});

test("W26: a bricked deck dumps its hot-sim user for 2P, with no Edge for 6 minutes", async ({ table }) => {
  const { gm, player, actor } = await seated(table);
  await call(player, "switchInterface", actor, { to: "hot" });
  await startFight(gm, actor);
  await call(player, "rollInitiative", actor);
  const score = await scoreOf(gm);
  await call(player, "harmPersona", actor, { boxes: 7, linkLock: true });
  expect([
    await diceOn(gm, actor, "matrix"),
    await diceOn(gm, actor, "matrixDefense"),
    await diceOn(gm, actor, "matrixSoak"),
  ]).toEqual([-2, -2, 0]);
  expect(await shockCards(gm)).toEqual([]);

  const hit = await call(player, "harmPersona", actor, { boxes: 9 });
  await expect(gm.card(hit)).toContainText(
    /\+3 boxes of Matrix damage.*bricked.*Out of Hot-sim VR.*Dumpshock 6/s,
  );
  expect(await personaOf(gm, actor)).toMatchObject({
    damage: 10,
    down: "bricked",
    mode: "ar",
    initiative: "7 + 1d6",
  });
  expect(await scoreOf(gm)).toBe(score - 12);
  expect(await statusesOf(gm, actor)).toEqual(["dumpshock"]);
  expect(await refusal(player, "switchInterface", actor, { to: "hot" })).toMatch(/Deck is bricked/);

  const [shock, second] = await shockCards(gm);
  expect([second, await newest(gm)]).toEqual([undefined, shock]);
  await expect(player.card(shock!)).toContainText("No Edge is gained or spent for 6 minutes.");
  await rolling(player, scoring(1, 4), () => press(player, player.card(shock!), "Resist biofeedback"));
  await press(player, await threadCard(player, shock!), /^Apply/);
  expect(await damageOf(gm, actor)).toEqual({ physical: 2, stun: 0 });
  expect(await refusal(player, "undo", hit)).toMatch(/Dumpshock/);

  await endFight(gm);
  expect(await refusal(player, "rollPool", actor, { test: "perception", boost: "addEdge", ...NOW })).toMatch(
    /Dumpshock/,
  );
  await call(player, "letTimePass", actor);
  expect(await statusesOf(gm, actor)).toEqual([]);
});

test("a dump posts its own card, also while an older one of the other kind has none", async ({ table }) => {
  const { gm, player, actor } = await seated(table);
  await call(player, "switchInterface", actor, { to: "hot" });
  await call(player, "dumpPersona", actor);
  await remove(gm, (await shockCards(gm))[0]!);
  await call(player, "switchInterface", actor, { to: "cold" });
  await call(player, "dumpPersona", actor);
  const [shock] = await shockCards(gm);
  await rolling(player, scoring(0, 4), () => call(player, "settle", shock));
  expect(await damageOf(gm, actor)).toEqual({ physical: 0, stun: 3 });

  const older = await call(player, "postDumpshock", actor);
  await rolling(player, scoring(0, 4), () => call(player, "settle", older));
  expect(await damageOf(gm, actor)).toEqual({ physical: 3, stun: 3 });
});

test("a dump that is undone calls off its card, and a deleted card can be posted again", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table);
  expect(await refusal(player, "dumpPersona", actor)).toMatch(/not in virtual reality/);
  await call(player, "switchInterface", actor, { to: "cold" });
  await call(player, "undo", await call(player, "dumpPersona", actor));
  const [first] = await shockCards(gm);
  await expect(gm.card(first!)).toContainText("There is nothing left to resist.");
  expect(await personaOf(gm, actor)).toMatchObject({ mode: "cold" });

  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await call(gm, "dumpPersona", actor);
  expect(await shockCards(gm)).toEqual([first]);
  expect(await refusal(player, "postDumpshock", actor)).toMatch(/no dumpshock that lacks a card/);
  await remove(gm, first!);
  await update(player, actor, { "system.concept": "Sore" });
  expect(await shockCards(gm)).toEqual([]);
  await press(player, sheet, "Post its card");
  await expect(sheet.locator(".le-persona .le-warning")).toHaveCount(0);
  const again = await newest(player);
  await rolling(player, scoring(0, 4), () => call(player, "settle", again));
  expect(await damageOf(gm, actor)).toEqual({ physical: 0, stun: 3 });
});

test(
  "two hits at one instant brick a deck once, and dump its user once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, actor } = await seated(table);
    await call(player, "switchInterface", actor, { to: "hot" });
    await callAtOnce([gm, player], "harmPersona", actor, { boxes: 6 });
    await table.settle();
    expect(await personaOf(gm, actor)).toMatchObject({ damage: 10, mode: "ar" });
    expect(await shockCards(gm)).toHaveLength(1);
  },
);

test("one swap that is made twice at once stands", { tag: "@table" }, async ({ table }) => {
  const { gm, player, actor } = await seated(table);
  await callAtOnce([player, gm], "reconfigure", actor, { attribute: "attack", other: "dataProcessing" });
  expect(await personaOf(gm, actor)).toMatchObject({ attack: 6, dataProcessing: 5 });
});

test("IC lowers an attribute inside its host, Defuse soaks a bomb, and a Virtual Machine adds a box", async ({
  table,
}) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  await breakIn(player, moth, host);
  const acid = await launched(gm, host, "acid");
  await gm.forceDice(...scoring(4, 10), ...scoring(1, 9));
  await call(gm, "settle", await call(gm, "icAttack", acid, { target: moth, ...NOW }));
  expect(await personaOf(gm, moth)).toMatchObject({ firewall: 2 });

  // Device Rating 4 now soaks a bomb in place of Firewall 2: 4 damage less 1 hit, and the Virtual Machine's box.
  for (const name of ["Virtual Machine", "Defuse"])
    await call(player, "give", moth, await fromPack(player, "matrix", name));
  await update(gm, host, { "system.files.trap": { name: "Trap", bomb: 2 } });
  await hackAndApply(
    player,
    moth,
    "editFile",
    { target: host, file: "Trap", overspend: true },
    [6, 8],
    [0, 13],
    [1, 4],
  );
  expect(await personaOf(gm, moth)).toMatchObject({ damage: 4 });

  await call(player, "matrixAction", moth, "exitHost", { overspend: true, ...NOW });
  expect(await personaOf(gm, moth)).toMatchObject({ firewall: 5 });
});

test("an unlinked token is dumped by itself, and gets its card", { tag: "@versions" }, async ({ table }) => {
  const { gm, player, actor } = await seated(table, { ...decker(), type: "grunt" });
  const token = await gm.placeToken(actor);
  await call(gm, "switchInterface", token, { to: "hot" });
  await gm.setRollMode("gm");
  await call(gm, "harmPersona", token, { boxes: 10 });
  expect(await shockCards(gm)).toHaveLength(1);
  expect(await gm.run(() => game.messages.contents.at(-1).whisper)).toEqual([gm.userId, player.userId]);
  expect(await personaOf(gm, actor)).toMatchObject({ damage: 0, down: "" });
});

test("damage stays with its device, and a link-lock keeps a persona where it is", async ({ table }) => {
  const rig = device("Console", { kind: "console", rating: 4, dataProcessing: 7, firewall: 6 });
  const { gm, player, actor } = await seated(table, decker(COMMLINK, rig));
  expect(await personaOf(gm, actor)).toMatchObject({
    device: "Deck",
    attack: 5,
    dataProcessing: 7,
    firewall: 6,
  });
  await call(gm, "harmPersona", actor, { boxes: 4, linkLock: true });
  const count = await messageCount(gm);
  for (const [name, ...given] of [
    ["reboot", NOW],
    ["switchInterface", { to: "hot" }],
    ["switchDevice", "Deck"],
  ] as const)
    expect(await refusal(player, name, actor, ...given)).toMatch(/is link-locked/);
  expect(await messageCount(gm)).toBe(count);
  await call(player, "switchDevice", actor, "Commlink");

  await call(gm, "setStatus", actor, "linkLocked", { level: 0 });
  await call(player, "switchInterface", actor, { to: "hot" });
  await call(player, "switchDevice", actor, "Deck", NOW);
  expect(await personaOf(gm, actor)).toMatchObject({ device: "Console", attack: 0, damage: 0, mode: "ar" });
  expect(await shockCards(gm)).toHaveLength(1);
  // A better device takes the persona over gently.
  await call(player, "switchInterface", actor, { to: "hot" });
  await call(player, "switchDevice", actor, "Deck", NOW);
  expect(await personaOf(gm, actor)).toMatchObject({ device: "Deck", damage: 4, mode: "ar" });
  expect(await shockCards(gm)).toHaveLength(1);
});

test("a device that is dropped, deleted or switched on its own sheet obeys the same rules", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table, decker(program("Plate", "armor")));
  await call(player, "switchInterface", actor, { to: "cold" });
  await call(gm, "harmPersona", actor, { boxes: 2, linkLock: true });
  for (const name of ["Pale Heron Cyberdeck", "Armor"])
    await call(player, "give", actor, await fromPack(player, "matrix", name));
  const before = { device: "Deck", mode: "cold", damage: 2, running: ["armor"] };
  expect(await personaOf(gm, actor)).toMatchObject(before);

  const own = await onTab(await player.openSheet(await itemOf(player, actor, "Deck")), "modifiers");
  await own.locator("[name='system.active']").click();
  await expect(player.notifications).toContainText([/is link-locked/]);
  await player.closeWindows();
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await sheet.locator("[data-action=toggleEditing]").click();
  const discard = async () => {
    await sheet.locator("li[data-item-id] [data-action=discardItem][aria-label$=' Deck']").click();
    await table.settle();
  };
  await discard();
  expect(await personaOf(gm, actor)).toMatchObject(before);

  await call(gm, "setStatus", actor, "linkLocked", { level: 0 });
  await discard();
  expect(await personaOf(gm, actor)).toMatchObject({ device: "Jack", mode: "ar" });
  const [shock] = await shockCards(gm);
  await (await onTab(sheet, "history")).locator("[data-action=undoChange]").first().click();
  await table.settle();
  expect(await personaOf(gm, actor)).toMatchObject(before);
  await expect(gm.card(shock!)).toContainText("There is nothing left to resist.");
});

test("a Tarpit wears off by the round, a reboot takes a round, and a format waits for one", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table);
  const processing = async () => (await personaOf(gm, actor)).dataProcessing;
  await call(gm, "harmPersona", actor, { tarpit: 2 });
  expect(await processing()).toBe(4);
  await call(player, "letTimePass", actor);
  await startFight(gm, actor);
  await call(gm, "harmPersona", actor, { tarpit: 6, format: true });
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await expect(sheet.locator(".le-persona .le-warning")).toContainText([
    /no Data Processing left/,
    /has been formatted/,
  ]);
  await nextRound(gm);
  await nextRound(gm);
  expect(await processing()).toBe(2);
  await previousRound(gm);
  expect(await processing()).toBe(1);

  await call(player, "reboot", actor, NOW);
  expect(await personaOf(gm, actor)).toMatchObject({ dataProcessing: 6, down: "wiped" });
  await press(player, sheet, "Set it up again");
  await nextRound(gm);
  expect(await refusal(player, "switchInterface", actor, { to: "hot" })).toMatch(/Deck is rebooting/);
  await nextRound(gm);
  expect(await personaOf(gm, actor)).toMatchObject({ down: "" });
});

test("a living persona spreads its bonus points, runs no programs and takes Stun (X13)", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table, technomancer(COMMLINK, program("Tools", "toolbox")));
  expect(await personaOf(gm, actor)).toMatchObject({
    attack: 2,
    sleaze: 4,
    dataProcessing: 3,
    firewall: 4,
    boxes: 0,
    running: [],
  });
  const sheet = await onTab(await player.openSheet(actor), "matrix");
  await press(player, sheet, "Add a bonus point: Attack");
  expect(await refusal(player, "spreadBonus", actor, { attack: 2 })).toMatch(/from 0 to 1/);
  expect(await refusal(player, "spreadBonus", actor, { sleaze: 2, firewall: 1 })).toMatch(
    /only 3 bonus points/,
  );
  await call(player, "spreadBonus", actor, { dataProcessing: 2 });
  await call(player, "switchInterface", actor, { to: "hot" });
  expect(await personaOf(gm, actor)).toMatchObject({ attack: 3, dataProcessing: 5, initiative: "9 + 3d6" });

  await call(gm, "harmPersona", actor, { boxes: 4 });
  expect(await damageOf(gm, actor)).toEqual({ physical: 0, stun: 4 });
  await call(gm, "harmPersona", actor, { boxes: 6 });
  expect(await statusesOf(gm, actor)).toEqual(["unconscious", "dumpshock"]);
  expect(await shockCards(gm)).toHaveLength(1);
});

test("IC and sprites take boxes on their one monitor, a vehicle on its Matrix one, and a host none", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const taken = [];
  for (const type of ["ic", "sprite", "vehicle", "host"]) {
    const actor = await gm.createActor({ name: type, type });
    const card = await call(gm, "harmPersona", actor, { boxes: 3 });
    if (type !== "host") await expect(gm.card(card)).toContainText("+3 boxes of Matrix damage");
    taken.push([(await damageOf(gm, actor)).physical, (await personaOf(gm, actor)).damage]);
    expect(await refusal(gm, "switchInterface", actor, { to: "hot" })).toMatch(/is fixed/);
  }
  expect(taken).toEqual([
    [3, 0],
    [3, 0],
    [0, 3],
    [0, 0],
  ]);
  const wired = await gm.createActor(
    varied(KESTREL, {}, device("Jack", { kind: "cyberjack", essenceCost: 1.5 })),
  );
  expect(await gm.read(wired, "system.essence")).toBe(4.5);
});
