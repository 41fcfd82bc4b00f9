// A module changes every table of figures in `init`, and play follows.
import { WREN as CASTER } from "./magic/casters.ts";
import { fileURLToPath } from "node:url";
import { expect, test } from "../../support/index.ts";
import { call, fromPack, itemOf, NOW, refusal, update } from "../../support/play.ts";
import { face, sin } from "./campaign/faces.ts";
import { actionsOf, statusesOf } from "./combat/fights.ts";
import {
  damageOf,
  edgeOf,
  GANGER,
  KESTREL,
  MOTH,
  nextRound,
  rolling,
  scoring,
  startFight,
  varied,
  withEdge,
} from "./helpers.ts";
import { adept, focus } from "./magic/adepts.ts";
import { hackAndApply, hacker, HOST } from "./matrix/hackers.ts";
import { icIn } from "./matrix/hosts.ts";
import { program } from "./matrix/personas.ts";
import { drone } from "./vehicles/fleet.ts";

test("each table that a module changes takes effect", { tag: "@table" }, async ({ table }) => {
  table.addModule(fileURLToPath(new URL("house-rules", import.meta.url)));
  const gm = await table.seat("gm");
  const [tables, changed] = await gm.run(() => [
    Object.keys(CONFIG.legendAndEdge.tables),
    game.modules.get("house-rules").api.changed.map((path) => path.split(".")[0]),
  ]);
  expect([...new Set(changed)], "a new table needs a change here").toEqual(tables);

  const kestrel = await gm.createActor(varied(KESTREL, withEdge(1, 4)));
  const moth = await gm.createActor(
    varied(MOTH, { skills: { closeCombat: { rank: 3 }, biotech: { rank: 1 } } }),
  );
  const ganger = await gm.createActor(varied(GANGER, { professionalRating: 2, singleMonitor: true }));
  await gm.placeToken(kestrel, { x: 0, y: 0 });
  await gm.placeToken(moth, { x: 800, y: 0 });
  const gang = [(await gm.placeToken(ganger)).actor, (await gm.placeToken(ganger)).actor];
  await call(gm, "groupGrunts", gang, NOW);
  await startFight(gm, kestrel, moth, ...gang);
  const factsOf = (card: string) => gm.read(`ChatMessage.${card}`, "system");
  const settle = (card: string, faces: number[]) => rolling(gm, faces, () => call(gm, "settle", card));

  await test.step("groupEdge, singleMonitor, hazards", async () => {
    expect([await edgeOf(gm, gang[0]), await gm.read(gang[0], "system.physical.max")]).toEqual([4, 13]);
    await settle(await call(gm, "rollSurprise", moth, NOW), scoring(1, 4));
    expect(await statusesOf(gm, moth)).toEqual([]);
  });

  await test.step("statuses, tactics, ranges, calledShots, ammunition", async () => {
    await call(gm, "setStatus", kestrel, "cover", { level: 5 });
    await call(gm, "setStatus", kestrel, "dazed");
    const shot = await rolling(gm, scoring(1, 2), () =>
      call(gm, "attack", kestrel, "Heavy pistol", { ...NOW, target: moth, callShot: true }),
    );
    expect(await factsOf(shot)).toMatchObject({ range: "close", damage: 6, element: "cold" });
    expect([await edgeOf(gm, kestrel), await actionsOf(gm, kestrel)]).toEqual([2, "0 Major, 1 Minor"]);
    await settle(shot, [...scoring(1, 4), ...scoring(3, 3)]);
  });

  await test.step("afterSoak, elements", async () => {
    expect(await statusesOf(gm, moth)).toEqual(["prone", "wet"]);
    expect(await gm.read(await itemOf(gm, moth, "Vest"), "system.armour")).toBe(0);
  });

  await test.step("pace, actions, feats, and the limit of aim", async () => {
    await nextRound(gm);
    await call(gm, "spendAction", kestrel, "move");
    await expect(gm.lastCard).toContainText(/7\sm/);
    await call(gm, "spendAction", kestrel, "dropProne");
    await call(gm, "setStatus", kestrel, "aiming", { level: 2 });
    await call(gm, "spendAction", kestrel, "takeAim", { overspend: true });
    await call(gm, "setStatus", kestrel, "burning");
    await rolling(gm, scoring(1, 7), () => call(gm, "spendAction", kestrel, "douse"));
    await expect(gm.lastCard).toContainText("Success");
    expect(await statusesOf(gm, kestrel)).toEqual(expect.arrayContaining(["aiming 2", "hobbled"]));
  });

  await test.step("guards, and the range of Intercept", async () => {
    const shot = await rolling(gm, scoring(1, 4), () =>
      call(gm, "attack", gang[0], "Zip gun", { ...NOW, target: kestrel, range: "near", intercept: true }),
    );
    await rolling(gm, scoring(2, 9), () =>
      call(gm, "defend", shot, kestrel, { ...NOW, guard: "hitTheDirt", overspend: true }),
    );
  });

  await test.step("boosts, and what a Knockout Blow must exceed", async () => {
    await call(gm, "setStatus", moth, "prone", { level: 0 });
    const blow = await rolling(gm, scoring(0, 5), () =>
      call(gm, "attack", moth, "Shock baton", { ...NOW, target: gang[1], boost: "knockoutBlow" }),
    );
    await expect(gm.lastCard).toContainText("−1 Edge");
    await settle(blow, [...scoring(0, 4), ...scoring(2, 2)]);
    expect(await statusesOf(gm, gang[1])).toContain("unconscious");
  });

  await test.step("treatments, healing, blasts", async () => {
    await nextRound(gm);
    await update(gm, kestrel, { "system.stun.value": 2 });
    const aid = await rolling(gm, scoring(2, 3), () => call(gm, "treat", moth, { ...NOW, patient: kestrel }));
    await call(gm, "apply", aid);
    expect((await damageOf(gm, kestrel)).stun).toBe(1);
    await call(gm, "give", kestrel, await fromPack(gm, "weapons", "Frag Grenade"));
    const blast = await call(gm, "attack", kestrel, "Frag Grenade", { ...NOW, target: moth });
    expect((await factsOf(blast)).scatter.faces).toHaveLength(3);
  });

  await test.step("traditions, objects, sustaining", async () => {
    const mage = await gm.createActor(varied(CASTER, { awakened: { tradition: "hermetic" } }));
    // The object has one die, and Drain is resisted with Willpower + Body.
    const lifted = await rolling(gm, [...scoring(2, 11), ...scoring(1, 1), ...scoring(8, 8)], () =>
      call(gm, "castSpell", mage, "Levitate", { object: "made", ...NOW }),
    );
    await call(gm, "apply", lifted);
    await rolling(gm, scoring(1, 10), () => call(gm, "rollPool", mage, { test: "sorcery", ...NOW }));
  });

  await test.step("focusLimits, projection", async () => {
    const monk = await gm.createActor(adept({ karma: 2 }, focus("Ink", "qi", 1)));
    await call(gm, "bondFocus", monk, "Ink", NOW);
    await expect(gm.lastCard).toContainText("Too much Force in bonded foci: 1, where Magic allows 0.");
    await call(gm, "shiftAstral", monk, "projecting");
    expect(await statusesOf(gm, monk)).toEqual(["projecting"]);
  });

  await test.step("hacking, programs, hostLimits, icFigures, icTypes", async () => {
    const decker = await gm.createActor(hacker(program("Overclock", "overclock")));
    const host = await gm.createActor(HOST);
    // 11 dice and Overclock's 3, against Willpower 4, Firewall 7 and 5 more.
    await hackAndApply(gm, decker, "bruteForce", { target: host, toAdmin: true }, [5, 14], [1, 16]);
    await call(gm, "matrixAction", decker, "enterHost", { target: host, ...NOW });
    for (const type of ["patrol", "killer"]) await call(gm, "launchIc", host, type, NOW);
    const [patrol] = Object.values(await icIn(gm));
    const attack = await rolling(gm, scoring(4, 4), () =>
      call(gm, "icAttack", patrol, { target: decker, ...NOW }),
    );
    await settle(attack, scoring(0, 8));
    expect(await statusesOf(gm, decker)).toContain("linkLocked");
  });

  await test.step("identities", async () => {
    const silk = await gm.createActor(face(sin("Jo Doe", 2)));
    const scan = await rolling(gm, scoring(2, 3), () => call(gm, "checkSin", silk, { rating: 3, ...NOW }));
    await call(gm, "apply", scan);
    expect(await gm.read(await itemOf(gm, silk, "Jo Doe"), "system.isBurned")).toBe(true);
  });

  await test.step("vehicles, collisions", async () => {
    const hornet = await gm.createActor(drone({ speed: 15 }));
    expect(await gm.read(hornet, "system.stats.initiativeDice")).toBe(4);
    await settle(await call(gm, "crash", hornet, NOW), scoring(0, 4));
    expect((await damageOf(gm, hornet)).physical).toBe(3);
  });

  await test.step("advances, metatypes", async () => {
    const debt = { name: "Debt", type: "gear", system: { kind: "quality", karma: -4 } };
    const pixie = await gm.createActor(varied(KESTREL, { karma: 40, metatype: "pixie" }, debt));
    await call(gm, "advance", pixie, { ...NOW, loseQuality: "Debt" });
    expect(await gm.read(pixie, "system.karma")).toBe(36);
    expect(await refusal(gm, "advance", pixie, { ...NOW, attribute: "agility" })).toContain("ends at 4");
  });

  await test.step("implants", async () => {
    const block = "Numb\nB A R S W L I C\n3 3 3 3 3 3 3 3\nAugmentations: Damage compensator 2";
    const rules = await gm.run(async (text) => {
      const [grunt] = await game.system.api.importStatBlock(text);
      return Object.values(grunt.items.getName("Damage compensator 2").system.modifiers);
    }, block);
    expect(rules).toMatchObject([{ target: "woundsLater", value: 4 }]);
  });
});
