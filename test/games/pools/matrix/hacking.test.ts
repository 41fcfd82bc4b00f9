// Matrix actions in play: what each rolls, what it leaves in the books, and what is refused (X4, X7–X9).
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  dialog,
  itemOf,
  messageCount,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import { edgeOf, GANGER, nextRound, rolling, scoring, startFight, varied } from "../helpers.ts";
import { hack, hackAndApply, hacker, HOST, LOCK, matrixTab, overwatch, seated } from "./hackers.ts";
import { personaOf, program } from "./personas.ts";

test("W25: with no GM, a decker probes a host, enters by the backdoor, cracks a file and jacks out", async ({
  table,
}) => {
  const { gm, player, actor, host } = await seated(table, hacker(program("Keys", "decryption")));
  await gm.close();
  const at = { target: host };
  const tab = await matrixTab(player, actor);
  await tab.getByLabel("Target").selectOption(host);
  await table.settle();
  await expect(tab).toContainText("Outsider access");
  await expect(tab).not.toContainText("Canteen menu");

  // Attack is 1 above Sleaze, and the host takes Firewall × 2.
  const probe = await hackAndApply(player, actor, "probe", {}, [5, 10], [3, 14]);
  await expect(probe).toContainText("a backdoor into Archive, for 6 hours");
  await rolling(player, [...scoring(4, 12), ...scoring(2, 11)], () =>
    press(player, probe, "Next: Backdoor Entry", "Shift"),
  );
  await call(player, "apply", await newest(player));
  await expect(tab).toContainText(/Admin access.*In the host/s);
  await expect(tab).toContainText(/Canteen menu.*Unidentified file 2/s);
  await expect(tab).not.toContainText("Alert raised");

  const hash = await hackAndApply(player, actor, "hashCheck", at, [6, 10]);
  await expect(hash).toContainText("narrowed to 8 files");
  expect(await refusal(player, "matrixAction", actor, "editFile", { file: "Payroll", ...NOW })).toMatch(
    /is encrypted/,
  );
  const crack = await hackAndApply(player, actor, "crackFile", { file: "Payroll" }, [3, 13], [1, 4]);
  await expect(crack).toContainText("The director is paid twice");
  await hackAndApply(player, actor, "editFile", { file: "Payroll" }, [4, 10], [4, 12]);
  await expect(tab).toContainText("Payroll Open · Edited");

  const late = await table.seat("gm");
  expect(await overwatch(late, actor)).toBe(3 + 2 + 1 + 1);
  const out = await call(player, "matrixAction", actor, "jackOut", NOW);
  await expect(tab).toContainText("Outsider access");
  await expect(tab).toContainText("Backdoor: +2 on entry, for 6 hours");
  expect(await overwatch(late, actor)).toBe(0);
  await player.closeWindows();
  await call(player, "undo", out);
  expect(await overwatch(late, actor)).toBe(7);

  await call(player, "apply", await call(player, "rest", actor, { length: "hour", ...NOW }));
  await expect(player.lastCard).toContainText("Backdoor: +2 on entry, for 5 hours");
  await expect(player.lastCard).not.toContainText("closes");
});

test("Brute Force climbs a level or goes straight to Admin, alerts even if it fails, and Hide undoes that", async ({
  table,
}) => {
  const { player, actor, host } = await seated(table);
  const at = { target: host };
  await update(player, actor, { "system.matrixTarget": host });
  const tab = await matrixTab(player, actor);
  const failed = await hack(player, actor, "bruteForce", { ...at, toAdmin: true }, [1, 11], [2, 13]);
  await expect(outcome(player.card(failed))).toHaveText("Failure");
  await expect(button(player.card(failed), /^Apply/)).toHaveCount(0);
  await expect(tab).toContainText(/Outsider access.*Alert raised/s);
  expect(await refusal(player, "matrixAction", actor, "enterHost", NOW)).toMatch(/needs User access/);

  const won = await hackAndApply(player, actor, "bruteForce", at, [2, 11], [2, 11]);
  await expect(tab).toContainText(/With User access.*Needs Admin access/s);
  await press(player, won, "Next: Enter Host");
  await expect(tab).toContainText("In the host");
  await hackAndApply(player, actor, "bruteForce", at, [2, 11], [0, 11]);
  await expect(tab).toContainText("With Admin access");
  expect(await refusal(player, "matrixAction", actor, "bruteForce", NOW)).toMatch(/Admin there already/);

  await hackAndApply(player, actor, "hide", at, [3, 9], [1, 11]);
  await expect(tab).not.toContainText("Alert raised");
  await call(player, "matrixAction", actor, "enterOrExitHost", NOW);
  await expect(tab).not.toContainText("In the host");

  // A failed entry closes the backdoor, and a Probe that glitches is noticed.
  await rolling(player, [5, 5, 1, 1, 1, 1, 1, 1, 2, 2, ...scoring(0, 14)], async () =>
    call(player, "apply", await call(player, "matrixAction", actor, "probe", NOW)),
  );
  await expect(tab).toContainText("Alert raised");
  await player.closeWindows();
  const shut = await hack(player, actor, "backdoorEntry", at, [0, 12], [1, 11]);
  expect(await refusal(player, "matrixAction", actor, "backdoorEntry", NOW)).toMatch(/no backdoor/);
  await rolling(player, [6], () => call(player, "boost", shut, "rerollOne", { die: 0 }));
  await call(player, "apply", shut);
  await expect(await matrixTab(player, actor)).toContainText(/Admin access.*Backdoor: \+2/s);
});

test("W24: a Data Spike with Overclock on another player's persona, who defends and soaks for themselves", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table, hacker(program("Fast", "overclock")));
  const rival = await gm.createActor({ ...hacker(), name: "Rival" }, "player2");
  const other = await table.seat("player2");
  await call(gm, "setOverwatch", actor, 10);
  await startFight(gm, actor, rival);
  const id = await hack(player, actor, "dataSpike", { target: rival }, [5, 13]);
  expect(await player.run((at) => game.messages.get(at).system.roll.faces.wild.length, id)).toBe(1);
  expect(await overwatch(gm, actor)).toBe(11);

  await press(other, other.card(id), "Full Matrix Defense");
  await rolling(other, scoring(2, 16), () => call(other, "defend", id, rival, NOW));
  expect(await overwatch(gm, actor)).toBe(13);
  await rolling(other, scoring(2, 5), () => call(other, "settle", id));
  expect(await personaOf(gm, rival)).toMatchObject({ damage: 4 });
  expect(await refusal(player, "matrixAction", actor, "dataSpike", { target: rival, ...NOW })).toMatch(
    /Matrix Action/,
  );
  await call(other, "undo", id);
  expect(await personaOf(gm, rival)).toMatchObject({ damage: 0 });
  expect(await overwatch(gm, actor)).toBe(10);
});

test("Tarpit, Lockdown and Biofeedback on a rival in VR, who must win a Jack Out", async ({ table }) => {
  const programs = [program("Lock", "lockdown"), program("Burn", "biofeedback")];
  const { gm, player, actor } = await seated(table, hacker(...programs));
  const rival = await gm.createActor({ ...hacker(), name: "Rival" });
  const at = { target: rival };
  await call(gm, "switchInterface", rival, { to: "hot", ...NOW });
  const tarpit = await hack(player, actor, "tarpit", { ...at, programs: ["lockdown"] }, [3, 11]);
  await rolling(gm, [...scoring(1, 11), ...scoring(1, 5)], () => call(gm, "settle", tarpit));
  expect(await personaOf(gm, rival)).toMatchObject({ damage: 2, dataProcessing: 4 });

  const spike = await hack(player, actor, "dataSpike", at, [2, 11]);
  await rolling(gm, [...scoring(1, 9), ...scoring(1, 4)], () => call(gm, "settle", spike));
  expect(await gm.read(rival, "system.physical.value")).toBe(3);
  expect(await personaOf(gm, rival)).toMatchObject({ damage: 2 });

  // The lock's holder opposes with Attack + Data Processing.
  const first = await hack(gm, rival, "jackOut", {}, [1, 7]);
  await rolling(player, scoring(2, 11), () => call(player, "settle", first));
  await expect(await threadCard(gm, first)).toContainText("The link-lock holds.");
  const second = await hack(gm, rival, "jackOut", {}, [2, 7]);
  await rolling(player, scoring(2, 11), () => call(player, "settle", second));
  await call(gm, "apply", second);
  expect(await personaOf(gm, rival)).toMatchObject({ mode: "ar", dataProcessing: 6 });
  expect(await gm.run(() => game.messages.contents.at(-1).type)).toBe("matrixShock");
});

test("a device that is made up and a grunt's unlisted commlink are bricked in the hacker's books, both at once with Fork", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table, hacker(program("Two", "fork")));
  const ganger = await gm.createActor(varied(GANGER, { professionalRating: 5 }));
  await update(player, actor, { "system.edge.value": 0 });
  const both = { target: LOCK, fork: ganger };
  const card = await hackAndApply(player, actor, "dataSpike", both, [7, 11], [0, 4], [0, 2], [2, 6], [1, 3]);
  await expect(card).toContainText(/Lock \(rating 2\)\s+10 Matrix boxes/);
  await expect(card).toContainText(/Ganger \(commlink\)\s+7 Matrix boxes/);
  await expect(card).toContainText("9 Matrix boxes on the device · The device is bricked");
  // Attack Rating 9 against Defense Rating 6 earns nothing, and against the lock's 4 alone a point.
  expect(await edgeOf(player, actor)).toBe(0);
  expect(await overwatch(gm, actor)).toBe(2 + 1);
  expect(await refusal(player, "matrixAction", actor, "dataSpike", { target: LOCK, ...NOW })).toMatch(
    /bricked or offline/,
  );

  const camera = { target: { name: "Camera", rating: 2 } };
  await hackAndApply(player, actor, "bruteForce", { ...camera, toAdmin: true }, [3, 11], [0, 6]);
  await hackAndApply(player, actor, "snoop", camera, [3, 11], [0, 4]);
  expect(await edgeOf(player, actor)).toBe(1);
  await hackAndApply(player, actor, "formatDevice", camera, [3, 10], [0, 4]);
  await hackAndApply(player, actor, "rebootDevice", camera, [3, 10], [0, 4]);
  const tab = await matrixTab(player, actor);
  await tab.getByLabel("Target").selectOption("device/2/Camera");
  await table.settle();
  await expect(tab).toContainText(/Out of action.*Traffic is read.*Formatted/s);
});

test("data bombs go off, are found and disarmed; a hacker's own encryption and bomb stop only others", async ({
  table,
}) => {
  const { gm, player, actor, host } = await seated(table);
  const rival = await gm.createActor({ ...hacker(), name: "Rival" });
  for (const one of [actor, rival]) await call(gm, "setAccess", one, host, { level: "admin" });
  const [trap, menu] = [
    { target: host, file: "trap" },
    { target: host, file: "menu" },
  ];
  expect(await refusal(player, "matrixAction", actor, "disarmDataBomb", { ...trap, ...NOW })).toMatch(
    /no data bomb/,
  );
  /** What the dialog of a Crack File says. */
  async function saidBefore(seat: typeof gm, who: string, file: object) {
    const asked = start(seat, "matrixAction", who, "crackFile", file);
    await expect(dialog(seat)).toContainText("Break a file's encryption");
    const said = await dialog(seat).textContent();
    await seat.closeWindows();
    await asked;
    return said;
  }
  expect(await saidBefore(player, actor, trap)).not.toContain("data bomb");
  const blast = await hack(player, actor, "crackFile", trap, [2, 11], [0, 2], [2, 5]);
  await expect(await threadCard(player, blast)).toContainText("A data bomb goes off: 4 Matrix boxes.");
  await call(player, "apply", blast);
  expect(await personaOf(gm, actor)).toMatchObject({ damage: 4 });
  await hackAndApply(player, actor, "editFile", trap, [1, 9], [0, 12]);

  await hackAndApply(player, actor, "setDataBomb", menu, [3, 9], [1, 8]);
  await hackAndApply(player, actor, "encryptFile", menu, [3, 9]);
  await hackAndApply(player, actor, "editFile", menu, [1, 9], [0, 12]);
  const seen = await hackAndApply(gm, rival, "matrixPerception", { target: host }, [3, 8], [0, 9]);
  await expect(seen).toContainText("Device Rating 4 · Attack 4 · Sleaze 5");
  await expect(player.lastCard).not.toContainText("Attack 4");
  expect(await saidBefore(gm, rival, menu)).toContain("sets off its data bomb");
  await hackAndApply(gm, rival, "disarmDataBomb", menu, [2, 11], [1, 4]);
  expect(await saidBefore(gm, rival, menu)).not.toContain("data bomb");
  const read = await hackAndApply(gm, rival, "crackFile", menu, [2, 11], [1, 6]);
  await expect(read).toContainText("Canteen menu says: “Soup”");
  expect(await personaOf(gm, rival)).toMatchObject({ damage: 0 });
  expect(await overwatch(gm, rival)).toBe(1);

  // The host's own hacker is its Admin, and is not watched.
  await call(gm, "setAccess", rival, host, { level: "outsider" });
  await update(gm, host, { "system.hacker": rival });
  await hack(gm, rival, "snoop", { target: host }, [2, 11], [3, 13]);
  expect(await overwatch(gm, rival)).toBe(1);
  expect(await refusal(player, "setAccess", actor, host, { level: "user" })).toMatch(/Archive/);
});

test("an Admin crashes a program, formats a deck and reboots it; jamming is noise for those nearby", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table);
  const rival = await gm.createActor({ ...hacker(program("Box", "toolbox")), name: "Rival" });
  await gm.placeToken(actor, { x: 100, y: 100, actorLink: true });
  const { token } = await gm.placeToken(rival, { x: 300, y: 100, actorLink: true });
  await hackAndApply(player, actor, "jamSignals", {}, [2, 11]);
  expect([(await personaOf(gm, rival)).noise, (await personaOf(gm, actor)).noise]).toEqual([2, 0]);
  await update(gm, token, { elevation: 900 });
  expect(await personaOf(player, rival)).toMatchObject({ noise: 0 });
  await update(gm, token, { elevation: 0 });
  await press(player, await matrixTab(player, actor), /^End: Jamming/);
  expect(await personaOf(gm, rival)).toMatchObject({ noise: 0, running: ["toolbox"] });

  await call(gm, "setAccess", actor, rival, { level: "admin" });
  const strike = async (action: string, own: number, theirs: number) => {
    const id = await hack(player, actor, action, { target: rival }, [3, own]);
    await rolling(gm, scoring(0, theirs), () => call(gm, "settle", id));
  };
  await strike("crashProgram", 11, 10);
  expect(await personaOf(gm, rival)).toMatchObject({ running: [] });
  await strike("formatDevice", 10, 10);
  await strike("rebootDevice", 10, 10);
  expect(await personaOf(gm, rival)).toMatchObject({ down: "wiped" });
});

test("W23: noise and a lopsided deck cost dice; the Matrix Edge actions and a program's Edge do their work", async ({
  table,
}) => {
  const data = hacker(program("Scrub", "signalScrubber"), program("Sneak", "stealth"));
  const { gm, player, actor, host } = await seated(table, data);
  const at = { target: host };
  await update(gm, await itemOf(gm, actor, "Deck"), { "system.attack": 4, "system.sleaze": 6 });
  await update(gm, actor, { "system.edge.rank": 7, "system.edge.value": 7 });
  await call(player, "setNoise", actor, { distance: "district" });
  await hack(player, actor, "bruteForce", at, [0, 8], [1, 11]);
  await hack(player, actor, "probe", at, [0, 10], [1, 14]);

  await hack(player, actor, "bruteForce", { ...at, boost: "emergencyBoost" }, [0, 9], [0, 11]);
  await hack(player, actor, "probe", { ...at, boost: "underTheRadar" }, [0, 10], [5, 14]);
  expect([await edgeOf(gm, actor), await overwatch(gm, actor)]).toEqual([3, 2]);
  await call(player, "setNoise", actor, { distance: "world" });
  expect(await refusal(player, "matrixAction", actor, "probe", { ...at, ...NOW })).toMatch(/no connection/);
  // Stealth pays one of the two.
  await hack(player, actor, "hide", { ...at, boost: "signalScream" }, [0, 9], [1, 11]);
  expect(await edgeOf(gm, actor)).toBe(2);

  await call(player, "setNoise", actor, { distance: "close" });
  const hide = await hack(player, actor, "hide", at, [0, 9], [1, 11]);
  await rolling(player, [6], () => call(player, "boost", hide, "rerollOne", { die: 0 }));
  await expect(outcome(await threadCard(player, hide))).toHaveText("Success");
  await hack(player, actor, "hide", at, [0, 9], [1, 11]);
  expect(await edgeOf(gm, actor)).toBe(2);
});

test("a Matrix Edge action is offered only where it helps, and each reads a Jack Out in their own language", async ({
  table,
}) => {
  const gm = await table.seat("gm", { lang: "de" });
  const player = await table.seat("player1");
  const [actor, target] = [await gm.createActor(hacker(), player), await gm.createActor(HOST)];
  await update(gm, actor, { "system.edge.rank": 7, "system.edge.value": 7 });
  async function offered(name: string, ...given: unknown[]) {
    const asked = start(player, name, actor, ...given);
    await expect(dialog(player)).toContainText("Add Edge");
    const text = await dialog(player).textContent();
    await player.closeWindows();
    await asked;
    return ["Emergency Boost", "Signal Scream", "Under the Radar"].filter((one) => text!.includes(one));
  }
  expect.soft(await offered("rollPool", { test: "cracking" })).toEqual([]);
  expect.soft(await offered("matrixAction", "matrixPerception", { target })).toEqual(["Signal Scream"]);
  expect(await offered("matrixAction", "probe", { target })).toHaveLength(3);

  const out = await call(player, "matrixAction", actor, "jackOut", NOW);
  await expect(player.card(out)).toContainText("Out of the Matrix.");
  await expect(gm.card(out)).toContainText("Raus aus der Matrix.");
});

test("IC and a drone roll for themselves; a drone is spoofed, controlled and jumped into", async ({
  table,
}) => {
  const rig = {
    name: "Rig",
    type: "gear",
    system: { modifiers: { rig: { target: "controlRig", value: 1 } } },
  };
  const { gm, player, actor, host } = await seated(table, hacker(rig));
  const ic = await gm.createActor({ name: "Killer", type: "ic", system: { rating: 2 } });
  const spike = await hack(player, actor, "dataSpike", { target: ic }, [4, 11], [1, 9], [2, 5]);
  await expect(button(player.card(spike), /^Apply/)).toHaveCount(0);
  await press(gm, gm.card(spike), /^Apply/);
  expect(await gm.read(ic, "system.physical.value")).toBe(4);
  const onHost = await hack(player, actor, "dataSpike", { target: host }, [4, 11], [1, 13]);
  await expect(player.card(onHost)).toContainText("Archive is a host, and takes no damage.");

  const system = { isDrone: true, sensor: 2, pilot: 4 };
  const at = { target: await gm.createActor({ name: "Wasp", type: "vehicle", system }) };
  await expect(await hackAndApply(player, actor, "spoofCommand", at, [2, 11], [1, 6])).toContainText(
    "Wasp obeys",
  );
  await hackAndApply(player, actor, "bruteForce", { ...at, toAdmin: true }, [2, 11], [1, 6]);
  await expect(await hackAndApply(player, actor, "traceIcon", at, [2, 8], [1, 4])).toContainText("Located");
  await press(
    player,
    await hackAndApply(player, actor, "jumpIn", at, [2, 10], [1, 4]),
    "Next: Jump In",
    "Shift",
  );
  expect(await personaOf(gm, actor)).toMatchObject({ mode: "cold" });
  await expect(await hackAndApply(player, actor, "controlDevice", at, [2, 10], [1, 4])).toContainText(
    "Under control",
  );
  await call(player, "matrixAction", actor, "sendMessage", NOW);
  await expect(gm.lastCard).toContainText("Send Message");
});

test("a Matrix Search goes on by intervals, with its noise, until it is deep enough", async ({ table }) => {
  const { player, actor } = await seated(table);
  await call(player, "setNoise", actor, { zone: 1 });
  const id = await hack(player, actor, "matrixSearch", { depth: 4 }, [2, 7]);
  await expect(player.card(id)).toContainText("Found after 10 minutes: public knowledge.");
  await rolling(player, scoring(2, 6), () => call(player, "extend", id, actor, NOW));
  const card = await threadCard(player, id);
  await expect(outcome(card)).toHaveText("Success");
  await expect(card).toContainText("Found after 20 minutes: what an insider knows.");
});

test("refusals spend nothing, and a player's list names only what the GM has shown", async ({ table }) => {
  const { gm, player, actor, host } = await seated(table);
  await gm.createActor({ ...HOST, name: "Secret vault", ownership: { default: 0 } });
  const ganger = await gm.createActor(GANGER);
  await gm.placeToken(actor, { actorLink: true });
  await gm.placeToken(ganger, { name: "Lurker", hidden: true });
  const { token: seen } = await gm.placeToken(ganger, { name: "Doorman", x: 500, displayName: 50 });
  const tab = await matrixTab(player, actor);
  await expect(tab.locator("option")).toHaveText(["Pick a target", "Archive", /^Doorman/]);
  await update(player, actor, { "system.matrixTarget": host });
  await player.target(seen);
  await press(player, tab, /^Aim at Doorman/);
  expect(await player.read(actor, "system.matrixTarget")).toContain(seen);
  await player.target();
  await player.closeWindows();

  await startFight(gm, actor);
  await nextRound(gm);
  const before = [await messageCount(gm), await gm.read(actor, "system.ledger.receipts")];
  const why = (action: string, options: object = { target: host }) =>
    refusal(player, "matrixAction", actor, action, { ...options, ...NOW });
  expect(await why("snoop")).toMatch(/Snoop needs Admin access to Archive, and you have Outsider/);
  expect(await why("nonsense")).toMatch(/dataSpike.*enterHost/);
  expect(await why("dataSpike", { target: actor })).not.toBe("");
  expect(await why("probe", { target: host, fork: LOCK })).toMatch(/only with Fork/);
  expect(await why("matrixPerception", { target: host, boost: "emergencyBoost" })).toMatch(/Emergency Boost/);
  expect(await why("probe", { target: { rating: 0 } })).toMatch(/from 1 to 20/);
  await update(player, actor, { "system.matrixTarget": host });
  await remove(gm, host);
  expect(await why("probe", {})).toMatch(/deleted/);
  expect([await messageCount(gm), await gm.read(actor, "system.ledger.receipts")]).toEqual(before);
  await call(gm, "harmPersona", actor, { boxes: 10, ...NOW });
  expect(await why("probe", { target: LOCK })).toMatch(/Deck is bricked/);
});
