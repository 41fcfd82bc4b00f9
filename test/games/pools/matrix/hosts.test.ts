// Hosts and their IC in play (X11, X12).
import { expect, test, type Seat } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  fromPack,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import {
  damageOf,
  GANGER,
  KESTREL,
  nextRound,
  previousRound,
  rolling,
  scoring,
  targets,
} from "../helpers.ts";
import { matrixTab, overwatch } from "./hackers.ts";
import { breakIn, fighters, hostAndHacker, icIn, INTRUDER, launched } from "./hosts.ts";

const persona = (seat: Seat, actor: string, path: string) => seat.read(actor, `system.persona.${path}`);

/** IC scores 2 hits and the intruder none. The player applies it. */
async function hitBy(gm: Seat, player: Seat, host: string, type: string) {
  const ic = await launched(gm, host, type);
  const card = await rolling(gm, scoring(2, 10), () => call(gm, "icAttack", ic, NOW));
  await player.forceDice(...scoring(0, 20));
  await call(player, "settle", card);
  return card;
}

test("a host is made from a rating, and shows players only what the GM lets it", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  expect(await refusal(player, "addHost", NOW)).toContain("GM");
  expect(await refusal(gm, "addHost", { rating: 0, ...NOW })).toContain("from 1 to 20");
  const host = await call(gm, "addHost", { rating: 3, sleaze: 3, ...NOW });
  expect(await persona(gm, host, "attributes")).toEqual({
    attack: 4,
    sleaze: 6,
    dataProcessing: 5,
    firewall: 3,
  });
  expect(await persona(gm, host, "monitor")).toBeNull();
  expect(await gm.read(host, "system.ic")).toEqual(["patrol", "killer", "tarBaby"]);
  expect(await player.read(host, "visible")).toBe(false);
  const bare = await gm.createActor({ name: "Bare", type: "host", system: { rating: 2 } });
  expect(await gm.read(bare, "system.ic")).toEqual(["patrol", "killer"]);

  await update(gm, host, { "system.files.pay": { name: "Payroll", text: "Names", encryption: 2 } });
  const sheet = await gm.openSheet(host);
  await expect(sheet.locator(".le-files")).toContainText("Payroll Encryption 2 Names");
  await press(gm, sheet, "Show to players");
  const seen = await player.openSheet(host);
  await expect(seen).toContainText("Host");
  await expect(seen).not.toContainText(/Payroll|Firewall|Killer|alert/);

  // A security hacker lends only what is higher, and only while conscious.
  const spider = await gm.createActor({ ...INTRUDER, name: "Spider", type: "grunt" });
  await update(gm, host, { "system.hacker": spider });
  await expect(sheet).toContainText("Spider is on duty: Willpower 4, Intuition 3.");
  await update(gm, spider, { "system.stun.value": 10 });
  expect(await gm.read(host, "system.stats.attributes.willpower")).toBe(3);
});

test("a hacker alerts a host with no GM online, and the GM finds them on its sheet", async ({ table }) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  await gm.close();
  await breakIn(player, moth, host);
  const back = await table.seat("gm");
  const sheet = await back.openSheet(host);
  await expect(sheet).toContainText("Alerted by Moth");
  await expect(sheet).toContainText("Moth Inside User");
  await press(back, sheet, "Stand down");
  await expect(sheet).toContainText("No alert");
  expect(await refusal(back, "launchIc", host, "killer", NOW)).toContain("Archive is not alerted");
  expect(await back.run(() => game.combats.size), "a refusal starts no fight").toBe(0);

  // Patrol needs no alert and starts no fight, and its hit raises one.
  await hitBy(back, player, host, "patrol");
  expect(await fighters(back)).toEqual([]);
  await expect(sheet).toContainText("Alerted by Moth");
  await press(back, sheet, "Launch Killer IC");
  expect(await fighters(back)).toEqual(["Killer IC", "Moth", "Patrol IC"]);
});

test("a host launches one IC a round, and the GM may overrule that", async ({ table }) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  await breakIn(player, moth, host);
  expect(await refusal(player, "launchIc", host, "killer", NOW)).toContain("GM");
  const card = await call(gm, "launchIc", host, undefined, NOW);
  const { "Killer IC": killer } = await icIn(gm);
  expect(await gm.read(killer, "system.stats")).toMatchObject({
    initiative: 14,
    initiativeDice: 3,
    monitors: { physical: 10 },
  });
  expect(await fighters(player)).toEqual(["Killer IC", "Moth"]);
  expect(await player.read(killer, "visible")).toBe(false);
  expect(await refusal(gm, "launchIc", host, "killer", NOW)).toContain(
    "in this round already. Killer IC is running already.",
  );

  await nextRound(gm);
  await call(gm, "launchIc", host, "Black IC", NOW);
  await previousRound(gm);
  const asked = start(gm, "launchIc", host, "acid");
  await expect(dialog(gm)).toContainText("Archive has launched IC in this round already.");
  await confirm(gm);
  await asked;
  await table.settle();
  expect(await fighters(gm)).toEqual(["Acid IC", "Black IC", "Killer IC", "Moth"]);

  await update(gm, host, { "system.rating": 6 });
  expect(await persona(player, killer, "attributes.firewall"), "IC follows its host").toBe(9);
  await call(gm, "undo", card);
  await expect.poll(() => fighters(gm)).toEqual(["Acid IC", "Black IC", "Moth"]);
  await remove(gm, host);
  await expect.poll(() => icIn(gm)).toEqual({});
  expect(await fighters(gm)).toEqual(["Moth"]);
});

test("W27: Black IC attacks from the tracker with one click, and the player settles it alone", async ({
  table,
}) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  await call(player, "switchInterface", moth, { to: "cold", ...NOW });
  await breakIn(player, moth, host);
  const black = await launched(gm, host, "black");
  await rolling(gm, scoring(4, 10), async () =>
    press(gm, await gm.sidebar("combat"), "Black IC: Attack Moth"),
  );
  const card = await gm.run(() => game.messages.contents.at(-1).id);
  expect(await refusal(gm, "icAttack", black, NOW), "it has one Major").toContain("Black IC");
  await gm.close();

  await press(player, player.lastCard, "Full Matrix Defense");
  await rolling(player, scoring(2, 12), async () =>
    press(player, await threadCard(player, card), /^Defend$/),
  );
  await expect(targets(player.lastCard)).toHaveText("Moth To resist: 7 Matrix damage · 7 Stun");
  await rolling(player, [...scoring(3, 5), ...scoring(2, 4)], () => call(player, "settle", card));
  await expect(outcome(await threadCard(player, card))).toContainText("Hit");
  await expect(targets(player.lastCard)).toHaveText("Moth 4 Matrix damage · 5 Stun");
  expect(await persona(player, moth, "monitor.damage")).toBe(4);
  expect(await damageOf(player, moth)).toEqual({ physical: 0, stun: 5 });
  await call(player, "undo", card);
  expect(await persona(player, moth, "monitor.damage")).toBe(0);
});

test("IC hinders an intruder in each of its ways, and a reset lets them go", async ({ table }) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  await breakIn(player, moth, host);
  for (const type of ["marker", "crash", "tarBaby", "track"]) await hitBy(gm, player, host, type);
  expect(await persona(gm, moth, "attributes.sleaze")).toBe(3);
  expect(await persona(gm, moth, "running")).toEqual([]);
  expect(await persona(gm, moth, "lockedBy")).toEqual([host]);
  const sheet = await gm.openSheet(host);
  await expect(sheet).toContainText("Moth Inside User Located");

  const reset = await call(gm, "resetHost", host, NOW);
  expect(await icIn(gm)).toEqual({});
  expect(await persona(gm, moth, "attributes.sleaze")).toBe(5);
  expect(await persona(gm, moth, "isLinkLocked")).toBe(false);
  await expect(sheet).toContainText("No alert");
  await expect(sheet).toContainText("Nobody is inside.");
  await gm.closeWindows();
  await call(gm, "undo", reset);
  await expect.poll(() => fighters(gm)).toEqual(["Crash IC", "Marker IC", "Moth", "Tar Baby IC", "Track IC"]);

  await hitBy(gm, player, host, "scramble");
  expect(await persona(gm, moth, "down")).toBe("offline");
  const { "Crash IC": crash } = await icIn(gm);
  const before = await messageCount(gm);
  expect(await refusal(gm, "icAttack", crash, { overspend: true, ...NOW })).toContain("nobody to attack");
  expect(await refusal(gm, "icAttack", crash, { target: moth, overspend: true, ...NOW })).toContain(
    "rebooting",
  );
  expect(await messageCount(gm)).toBe(before);
});

test("an intruder can aim at a host's hacker and its files, and is let go when the host is deleted", async ({
  table,
}) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  const spider = await gm.createActor({ ...INTRUDER, name: "Spider", type: "grunt" });
  await update(gm, host, { "system.hacker": spider, "system.files.menu": { name: "Menu" } });
  await breakIn(player, moth, host);
  for (const type of ["marker", "tarBaby"]) await hitBy(gm, player, host, type);
  await update(player, moth, { "system.matrixTarget": (await icIn(gm))["Marker IC"] });
  const tab = await matrixTab(player, moth);
  await expect(tab.locator("option")).toContainText(["Spider"]);
  await expect(tab.locator(".le-files")).toContainText("Menu");
  await player.closeWindows();

  await nextRound(gm);
  await remove(gm, host);
  await nextRound(gm);
  expect(await persona(player, moth, "attributes.sleaze")).toBe(5);
  expect(await persona(player, moth, "isLinkLocked")).toBe(false);
  expect(await overwatch(gm, moth), "the one round that had ended stays").toBe(1);
});

test("damage costs IC dice, and a Data Spike that fills its monitor crashes it", async ({ table }) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  await breakIn(player, moth, host);
  const killer = await launched(gm, host, "killer");
  await update(gm, killer, { "system.physical.value": 6 });
  await call(gm, "openDesk");
  await rolling(gm, scoring(0, 8), () => press(gm, gm.page.locator(".le-desk"), "Killer IC: Attack Moth"));

  const open = await gm.run(() => game.messages.contents.at(-1).id);

  await player.forceDice(...scoring(3, 10), ...scoring(0, 13), ...scoring(0, 8));
  const spike = await call(player, "matrixAction", moth, "dataSpike", { target: killer, ...NOW });
  await expect(await threadCard(gm, spike)).toContainText("+4 boxes of Matrix damage · It crashes");
  await call(gm, "settle", spike);
  await expect.poll(() => icIn(gm)).toEqual({});
  await expect(gm.lastCard).toContainText("Killer IC crashes");
  await expect(button(gm.page.locator(".le-desk"), "Archive: Launch Killer IC")).toBeVisible();

  // The attack that it had made still lands: a tie, and nothing soaked.
  await rolling(player, scoring(0, 12), () => call(player, "settle", open));
  expect(await persona(gm, moth, "monitor.damage")).toBe(5);
});

test("what is meant for bodies passes over hosts and IC", async ({ table }) => {
  const { gm, player, moth, host } = await hostAndHacker(table);
  const kestrel = await gm.createActor(KESTREL, player);
  await gm.placeToken(host, { x: 100, y: 100 });
  await gm.placeToken(await gm.createActor(GANGER), { x: 200, y: 100 });
  await breakIn(player, moth, host);
  const killer = await launched(gm, host, "killer");
  await call(gm, "openDesk");
  await press(gm, gm.page.locator(".le-desk"), "Join the fight");
  expect(await fighters(gm)).toEqual(["Ganger", "Kestrel", "Killer IC", "Moth"]);
  await gm.closeWindows();

  for (const asked of [
    ["rollSurprise"],
    ["awardEdge"],
    ["rest"],
    ["attack", kestrel, "Heavy pistol"],
  ] as const) {
    const closed = start(gm, asked[0], ...asked.slice(1));
    await expect(dialog(gm)).toContainText("Moth");
    await expect(dialog(gm)).not.toContainText(/Archive|Killer/);
    await gm.closeWindows();
    await closed;
  }
  expect(await refusal(player, "attack", kestrel, "Heavy pistol", { target: killer, ...NOW })).toContain(
    "Matrix",
  );
});

test("two launches at once start one encounter, and a copy of IC is the GM's to keep", async ({ table }) => {
  const { gm, moth, host } = await hostAndHacker(table);
  await call(gm, "alertHost", host);
  const both = await Promise.all(["killer", "acid"].map((type) => start(gm, "launchIc", host, type, NOW)));
  await table.settle();
  expect(both.map((answer) => answer.refusal.includes("in this round"))).toEqual([false, true]);
  expect([await gm.run(() => game.combats.size), await fighters(gm)]).toEqual([1, ["Killer IC"]]);
  expect(await gm.run(() => [game.combat.round, game.combat.combatant.name])).toEqual([1, "Killer IC"]);

  const { "Killer IC": killer } = await icIn(gm);
  const { _id: _, ...data } = await gm.run((uuid) => fromUuidSync(uuid).toObject(), killer);
  const copy = await gm.createActor({ ...data, name: "Copy" });
  expect(await refusal(gm, "stopIc", copy)).toContain("No host has launched Copy");
  await call(gm, "stopIc", killer);
  await remove(gm, host);
  expect(await icIn(gm)).toEqual({ Copy: copy });
  await rolling(gm, scoring(1, 10), () => call(gm, "icAttack", copy, { target: moth, ...NOW }));
  await expect(await gm.openSheet(await fromPack(gm, "hosts", "Boardroom Vault"))).toContainText("Black IC");
});
