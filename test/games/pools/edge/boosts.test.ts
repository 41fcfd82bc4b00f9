// Edge boosts change one's own roll or someone else, and are charged once.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  messageCount,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  update,
} from "../../../support/play.ts";
import {
  boostField,
  boosts,
  changes,
  damageOf,
  dice,
  edgeOf,
  expectDice,
  field,
  headline,
  KESTREL,
  MOTH,
  roll,
  rolling,
  rows,
  scoring,
  startFight,
  varied,
  withEdge,
} from "../helpers.ts";

test("Boosts on one's own roll charge once, and only when taken (S4, S10)", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(KESTREL);
  const sheet = await gm.openSheet(kestrel);
  const card = gm.lastCard;
  const holding = (value: number) => update(gm, kestrel, { "system.edge.value": value });
  const expectEdge = async (value: number) => expect(await edgeOf(gm, kestrel)).toBe(value);

  await test.step("a boost that is picked and dropped leaves nothing behind", async () => {
    await press(gm, sheet, /^Stealth/);
    await boostField(dialog(gm)).selectOption("Add Edge dice, 6s explode (4 Edge)");
    await expect(headline(dialog(gm))).toHaveText("12 dice + exploding 6s");
    await boostField(dialog(gm)).selectOption("–");
    await rolling(gm, [6, 6, 2, 2, 3, 3, 4, 4], () => confirm(gm));
    await expectDice(card, [6, 6, 2, 2, 3, 3, 4, 4]);
    await expectEdge(4);
  });

  await test.step("the card offers what is affordable now", async () => {
    const offered = () => boosts(card).evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));
    expect(await offered()).toEqual([
      "Reroll one die (1 Edge)",
      "Raise one die by 1 (2 Edge)",
      "One automatic hit (3 Edge)",
      "Reroll every miss (4 Edge)",
    ]);
    await holding(2);
    await expect(boosts(card)).toHaveText(["Reroll 1 Edge", "Raise 2 Edge"]);
  });

  await test.step("a boost with no die chosen spends nothing", async () => {
    await press(gm, card, "Raise one die by 1 (2 Edge)");
    await expect(button(card, /^Die \d/)).toHaveCount(6);
    await press(gm, card, "Cancel");
    expect(await refusal(gm, "boost", await newest(gm), "raiseDie")).toMatch(/^Choose a die/);
    await expectEdge(2);
  });

  await test.step("raise one die, picked by a click; the first roll stays", async () => {
    await press(gm, card, "Raise one die by 1 (2 Edge)");
    await press(gm, card, "Die 8 of Kestrel: 4");
    await expectDice(card, [6, 6, 2, 2, 3, 3, 4, 5]);
    await expect(card.locator(".le-first")).toHaveText("First roll 6 6 2 2 3 3 4 4");
    await expect(outcome(card)).toHaveText("3 hits");
    await expectEdge(0);
    await holding(4);
    await expect(boosts(card)).toHaveCount(0);
  });

  await test.step("reroll one die: a wild die stays wild, and the glitch is scored anew", async () => {
    await roll(gm, kestrel, [1, 5, 1], { dice: 2, wild: 1 });
    await expect(outcome(card)).toHaveText("0 hits Critical glitch");
    await expect(button(card, /^Reroll every miss/)).toHaveCount(0);
    await press(gm, card, "Reroll one die (1 Edge)");
    await rolling(gm, [6], () => press(gm, card, /^Die 3 of Kestrel: 1, wild die/));
    await expect(outcome(card)).toHaveText("4 hits");
    await expectEdge(3);
  });

  await test.step("one automatic hit", async () => {
    await holding(4);
    await roll(gm, kestrel, scoring(1, 4), { threshold: 2 });
    await press(gm, card, "One automatic hit (3 Edge)");
    await expect(outcome(card)).toHaveText("Success 0 net hits");
    await expect(changes(card)).toHaveText(["Done −3 Edge"]);
    await expectEdge(1);
  });

  await test.step("Take back returns the Edge and the roll as it was", async () => {
    await press(gm, card, /^Take back/);
    await expect(card).toContainText("Not counted, and it cost nothing.");
    await expect(outcome(gm.cards.nth(-2))).toHaveText("Failure 1 hit");
    await expectEdge(4);
  });

  await test.step("one automatic hit before the roll", async () => {
    await roll(gm, kestrel, scoring(1, 4), { boost: "autoHit" });
    await expect(outcome(card)).toHaveText("2 hits");
    await expectEdge(1);
  });

  await test.step("reroll every miss", async () => {
    await holding(4);
    await roll(gm, kestrel, [6, 2, 5, 3, 1]);
    await rolling(gm, [5, 4, 6], () => press(gm, card, "Reroll every miss (4 Edge)"));
    await expectDice(card, [6, 5, 5, 4, 6]);
    await expect(outcome(card)).toHaveText("4 hits");
    await expectEdge(0);
  });

  await test.step("Edge dice explode, and a second boost is refused at no cost", async () => {
    await holding(4);
    const exploded = await roll(gm, kestrel, [6, 6, 2, 3, 5, 1], { dice: 0, boost: "addEdge" });
    await expectDice(card, [6, 6, 2, 3, 5, 1]);
    await expect(outcome(card)).toHaveText("3 hits");
    await expectEdge(0);
    await holding(4);
    await expect(boosts(card)).toHaveCount(0);
    expect(await refusal(gm, "boost", exploded, "rerollMisses")).toMatch(/one Edge boost in each test/);
    await expectEdge(4);
  });

  await test.step("a wild 6 adds an ordinary die, whose 1 cancels nothing", async () => {
    await roll(gm, kestrel, [5, 2, 2, 2, 6, 6, 1], { dice: 0, wild: 1, boost: "addEdge" });
    await expect(dice(card)).toHaveCount(7);
    await expect(outcome(card)).toHaveText("5 hits");
  });

  await test.step("the roller's next roll closes a card to boosts", async () => {
    await holding(4);
    const earlier = await roll(gm, kestrel, scoring(1, 4));
    await roll(gm, kestrel, scoring(1, 4));
    await expect(boosts(gm.card(earlier))).toHaveCount(0);
    expect(await refusal(gm, "boost", earlier, "autoHit")).toMatch(/^Too late/);
    await expectEdge(4);
  });
});

test("Boosts aimed at another wait for that owner's Apply, with no GM online (S8, S10)", async ({
  table,
}) => {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const hurt = { physical: { value: 2 }, stun: { value: 2 } };
  const kestrel = await gm.createActor(varied(KESTREL, { ...withEdge(7), ...hurt }), one);
  const moth = await gm.createActor(varied(MOTH, hurt), two);
  await startFight(gm, kestrel, moth);
  await gm.close();
  const sheet = await one.openSheet(kestrel);
  const asking = dialog(one);

  /** Kestrel starts with 7 Edge, and must end with 7 less the cost. */
  const costing = (cost: number, title: string, work: () => Promise<unknown>) =>
    test.step(title, async () => {
      await update(one, kestrel, { "system.edge.value": 7 });
      await work();
      expect(await edgeOf(two, kestrel)).toBe(7 - cost);
    });
  const spending = async (boost: string) => {
    await press(one, sheet, "Spend Edge");
    await field(asking, boost).check();
  };
  const expectMissing = async (what: string) => {
    await asking.locator("[type=submit]").click();
    await expect(asking.getByRole("alert")).toHaveText(what);
    expect(await edgeOf(one, kestrel)).toBe(7);
  };

  await costing(2, "an ally gains 1 Edge", async () => {
    await spending("An ally gains 1 Edge (2 Edge)");
    await expectMissing("Choose the ally who gains Edge.");
    await field(asking, "For whom").selectOption("Moth");
    await confirm(one);
    await expect(changes(one.lastCard)).toHaveText(["Done −2 Edge", "Pending Moth: +1 Edge"]);
    await expect(button(one.lastCard, /^Apply/)).toHaveCount(0);
    expect(await edgeOf(two, moth)).toBe(3);
    await press(two, two.lastCard, "Apply: +1 Edge");
    expect(await edgeOf(one, moth)).toBe(4);
  });

  await costing(2, "a foe loses 1 Edge", async () => {
    await press(one, sheet, /^Stealth/);
    await boostField(asking).selectOption("A foe loses 1 Edge (2 Edge)");
    await expectMissing("Choose the foe who loses Edge.");
    await field(asking, "Foe").selectOption("Moth");
    await confirm(one);
    expect(await edgeOf(two, moth)).toBe(4);
    await press(two, two.lastCard, "Apply: −1 Edge");
    expect(await edgeOf(one, moth)).toBe(3);
  });

  await costing(3, "heal one's own Stun, at once", async () => {
    await spending("Heal 1 Stun (3 Edge)");
    await confirm(one);
    expect(await damageOf(one, kestrel)).toEqual({ physical: 2, stun: 1 });
  });

  await costing(4, "heal another's Physical", async () => {
    await call(one, "spendEdge", kestrel, { boost: "healPhysical", recipient: moth, ...NOW });
    await press(two, two.lastCard, "Apply: −1 Physical");
    expect(await damageOf(one, moth)).toEqual({ physical: 1, stun: 2 });
    expect(await damageOf(one, kestrel)).toEqual({ physical: 2, stun: 1 });
  });

  await costing(5, "a special effect is written down", async () => {
    await spending("Special effect (5 Edge)");
    await expectMissing("Write down the special effect that you agreed with the GM.");
    await field(asking, "Note").fill("The <b>lights</b> go out");
    await confirm(one);
    await expect(two.lastCard).toContainText("The <b>lights</b> go out");
  });

  await costing(1, "initiative +3", async () => {
    await spending("Initiative +3 (1 Edge)");
    await expectMissing("Roll initiative in the combat tracker first.");
    await rolling(one, [4], () => call(one, "rollInitiative", kestrel));
    await confirm(one);
    expect(await two.run(() => game.combat.combatants.getName("Kestrel").initiative)).toBe(6 + 4 + 3);
  });

  await costing(5, "the opponent's 2s count towards a glitch", async () => {
    const before = await messageCount(one);
    await refusal(one, "rollPool", kestrel, { dice: 4, boost: "twosGlitch", ...NOW });
    expect(await messageCount(one)).toBe(before);
    await roll(one, kestrel, [2, 2, 2, 5], { opponent: moth, boost: "twosGlitch" });
    await rolling(two, [2, 2, 1, 6], () => press(two, two.lastCard, "Oppose", "Shift"));
    await expect(rows(two.lastCard).first()).not.toContainText("Glitch");
    await expect(rows(two.lastCard).last()).toContainText("Glitch");
  });

  await costing(1, "reroll one of the opponent's dice", async () => {
    await roll(one, kestrel, [5, 3, 3], { opponent: moth });
    await rolling(two, [6, 5, 3], () => press(two, two.lastCard, "Oppose", "Shift"));
    await expect(outcome(one.lastCard)).toContainText("Failure");
    await press(one, one.lastCard, "Reroll one die (1 Edge)");
    await rolling(one, [2], () => press(one, one.lastCard, "Die 1 of Moth: 6, hit"));
    await expect(outcome(two.lastCard)).toHaveText("Success 0 net hits");
    await expect(boosts(one.lastCard)).toHaveCount(0);
    await expect(boosts(two.lastCard)).toHaveCount(3);
  });
});
