// What a sheet and a dialog say before a roll is true, and gives nothing hidden away.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  NOW,
  outcome,
  press,
  refusal,
  start,
  update,
} from "../../../support/play.ts";
import {
  changes,
  edgeOf,
  GANGER,
  headline,
  KESTREL,
  MOTH,
  parts,
  roll,
  rolling,
  scoring,
  varied,
  weapon,
  withEdge,
} from "../helpers.ts";

test("a sheet and its dialogs say what a roll will be (S6, S10, S12, S16)", async ({ table }) => {
  const [gm, one] = await table.seats("gm", "player1");
  const skills = { ...KESTREL.system.skills, exoticWeapons: { rank: 2, specialisation: "Blowgun" } };
  const arms = [weapon("Ray gun", { kind: "ray" }), weapon("Prop", { ratings: { close: 0 } })];
  const kestrel = await gm.createActor(varied(KESTREL, { ...withEdge(7), skills }, ...arms), one);
  const moth = await gm.createActor(varied(MOTH, withEdge(0, 3)), one);
  const ganger = await gm.createActor(varied(GANGER, withEdge(0, 1)));
  const sheet = await one.openSheet(kestrel);

  await test.step("a weapon that cannot be used has no pool, and Edge is rolled as an attribute", async () => {
    await expect(sheet.locator("[data-item-id] .le-pool")).toHaveText(["8", "–", "–"]);
    await press(one, sheet, "Edge attribute 7");
    await expect(parts(dialog(one))).toHaveText(["Edge +7"]);
    await rolling(one, scoring(1, 7), () => confirm(one));
    await roll(one, kestrel, scoring(1, 11), { attribute: "body", second: "Edge" });
  });

  await test.step("a one-off penalty does not end an extended test", async () => {
    const root = await roll(one, kestrel, scoring(1, 5), {
      test: "perception",
      extended: true,
      threshold: 4,
    });
    await rolling(one, [], () => call(one, "extend", root, kestrel, { modifiers: [-4], ...NOW }));
    await rolling(one, scoring(3, 3), () => press(one, one.lastCard, "Roll the next interval", "Shift"));
    await expect(outcome(one.lastCard)).toContainText("Success");
  });

  await test.step("a skill that has just failed reminds of that, until it succeeds or time passes", async () => {
    const isReminded = async (seat = one) => {
      const asking = start(seat, "rollPool", kestrel, { test: "stealth" });
      await expect(headline(dialog(seat))).toHaveText("8 dice");
      const text = await dialog(seat).innerText();
      await seat.closeWindows();
      await asking;
      return text.includes("has just tried");
    };
    const first = await roll(one, kestrel, scoring(1, 8), { test: "stealth", threshold: 3 });
    await press(one, sheet, /^Stealth/);
    await expect(dialog(one).getByRole("status")).toContainText("Kestrel has just tried this test");
    await dialog(one).getByLabel("Another try at the same task (−2 dice)").check();
    await rolling(one, scoring(2, 6), () => confirm(one));
    await expect(button(one.card(first), /^Try again/)).toHaveCount(0);
    expect(await isReminded()).toBe(false);
    await roll(one, kestrel, scoring(0, 8), { test: "stealth" });
    expect(await isReminded()).toBe(true);
    await call(one, "letTimePass", kestrel);
    expect(await isReminded()).toBe(false);
    await roll(gm, kestrel, scoring(3, 8), { test: "stealth", threshold: 2, hidden: true });
    expect([await isReminded(), await isReminded(gm)]).toEqual([true, false]);
  });

  await test.step("a foe with no Edge costs nothing, and a player learns of an NPC's only from the GM", async () => {
    const aimed = { boost: "foeLoses", ...NOW };
    expect(await refusal(one, "spendEdge", kestrel, { ...aimed, recipient: moth })).toBe(
      "Moth has no Edge to lose.",
    );
    expect(await refusal(gm, "rollPool", kestrel, { ...aimed, dice: 1, foe: ganger })).toMatch(
      /no Edge to lose/,
    );
    const card = await call(one, "spendEdge", kestrel, { ...aimed, recipient: ganger });
    const unknown = await one.card(card).innerText();
    expect(unknown).toContain("Loses 1 Edge. If they have none, the price comes back.");
    await update(gm, ganger, { "system.edge.value": 1 });
    expect(await one.card(card).innerText()).toBe(unknown);
    await update(gm, ganger, { "system.edge.value": 0 });
    expect(await edgeOf(one, kestrel)).toBe(5);
    await press(gm, gm.card(card), "Apply");
    expect(await edgeOf(one, kestrel)).toBe(7);
    expect(await refusal(one, "takeBack", card)).toMatch(/Undo/);
    await update(gm, ganger, { "system.edge.value": 1 });
    await expect(changes(gm.card(card))).toHaveText([/−2 Edge/, "Applied +2 Edge"]);
  });

  await test.step("the odds of an opposing roll count its 2s, for someone made up too", async () => {
    await roll(one, kestrel, [5], { opponent: "madeUp", boost: "twosGlitch" });
    await press(gm, gm.lastCard, "Oppose");
    await expect(parts(dialog(gm))).toContainText(["2s count towards a glitch"]);
    await expect(dialog(gm).getByRole("region", { name: "Odds" })).toContainText("Glitch: 10%");
  });
});
