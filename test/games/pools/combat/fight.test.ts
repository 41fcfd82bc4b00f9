// Whole fights are played from sheets and cards, with and without a GM.
import type { Locator } from "@playwright/test";
import { expect, type Seat, test } from "../../../support/index.ts";
import { countInputs } from "../../../support/inputs.ts";
import {
  button,
  call,
  confirm,
  dialog,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
} from "../../../support/play.ts";
import {
  boostField,
  changes,
  damageOf,
  dice,
  edgeOf,
  endFight,
  field,
  GANGER,
  KESTREL,
  MOTH,
  nextRound,
  parts,
  rolling,
  rows,
  scoring,
  startFight,
  track,
  varied,
} from "../helpers.ts";

/** Resolves to a function that says how many clicks these seats have made since it was last asked. */
async function countClicks(...seats: Seat[]): Promise<() => Promise<number>> {
  const counters = await Promise.all(seats.map((seat) => countInputs(seat, ["click"])));
  let before = 0;
  return async () => {
    const earlier = before;
    before = 0;
    for (const count of counters) before += await count();
    return before - earlier;
  };
}

/** The attacker's part with the usual choices: the weapon, then Roll. */
async function fire(seat: Seat, sheet: Locator, weapon: string, faces: number[]) {
  await press(seat, sheet, weapon);
  await rolling(seat, faces, () => confirm(seat));
}

const answer = (seat: Seat, name: string, faces: number[]) =>
  rolling(seat, faces, () => press(seat, seat.lastCard, name));

test("Two players' runners fight two unlinked grunts for three rounds (S7, S8, S9, S13, S14)", async ({
  table,
}) => {
  test.slow();
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.placeToken(await gm.createActor(KESTREL, one));
  const moth = await gm.placeToken(await gm.createActor(MOTH, two));
  const ganger = await gm.createActor(GANGER);
  const first = await gm.placeToken(ganger, { name: "Ganger 1" });
  const second = await gm.placeToken(ganger, { name: "Ganger 2" });
  const kestrelSheet = await one.openSheet(kestrel.actor);
  const mothSheet = await two.openSheet(moth.actor);
  const gangerSheet = await gm.openSheet(second.actor);
  const clicks = await countClicks(gm, one, two);

  await test.step("everyone rolls initiative", async () => {
    await startFight(gm, kestrel.actor, moth.actor, first.actor, second.actor);
    await rolling(one, [4], () => press(one, kestrelSheet, "Initiative: 6 + 1d6"));
    await rolling(two, [3], () => press(two, mothSheet, "Initiative: 4 + 1d6"));
    await rolling(gm, [1], () => call(gm, "rollInitiative", first.actor));
    await rolling(gm, [3], () => press(gm, gangerSheet, "Initiative: 4 + 1d6"));
    const order = await two.run(() => game.combat.turns.map(({ name }) => name));
    expect(order).toEqual(["Kestrel", "Moth", "Ganger 2", "Ganger 1"]);
  });

  await test.step("round 1: Kestrel shoots Ganger 1 in five clicks, and earns Edge", async () => {
    await one.target(first.token);
    await clicks();
    await fire(one, kestrelSheet, "Heavy pistol", scoring(4, 8));
    await expect(gm.lastCard).toContainText("Attack Rating 8 against Defense Rating 2.");
    await expect(one.lastCard).toContainText("Attack Rating 8 against Defense Rating ?.");
    await expect(button(one.lastCard, "Defend")).toHaveCount(0);
    await answer(gm, "Defend", scoring(1, 4));
    await answer(gm, "Soak", scoring(1, 2));
    await press(gm, gm.lastCard, "Apply: +5 Physical");
    expect(await clicks()).toBe(5);

    await expect(outcome(two.lastCard)).toHaveText("Hit 5 Physical");
    await expect(two.lastCard).toContainText("Damage 3 + 3 net − 1 soaked = 5 Physical.");
    await expect(changes(two.lastCard)).toHaveText([
      /^Done −1 Major.* · \+1 Edge · −1 round/,
      "Applied Ganger 1: +5 Physical · Prone",
    ]);
    await call(gm, "spendAction", first.actor, "standUp");
    await expect(track(kestrelSheet, "Edge: 5")).toBeVisible();
    await expect(kestrelSheet).toContainText("Left: 0 Major, 2 Minor");
  });

  await test.step("only that token is hurt", async () => {
    const hurt = async (actor: string) => (await damageOf(gm, actor)).physical;
    expect([await hurt(first.actor), await hurt(second.actor), await hurt(ganger)]).toEqual([5, 0, 0]);
  });

  await test.step("round 1: Moth misses Ganger 2, who shoots Kestrel and hands her Edge", async () => {
    await two.target(second.token);
    await fire(two, mothSheet, "Shock baton", scoring(1, 6));
    await answer(gm, "Defend", scoring(2, 4));
    await expect(outcome(two.lastCard)).toHaveText("Miss");
    await expect(button(gm.lastCard, /^(Soak|Apply)/)).toHaveCount(0);

    await gm.target(kestrel.token);
    await clicks();
    await fire(gm, gangerSheet, "Zip gun", scoring(3, 4));
    await answer(one, "Defend", scoring(1, 6));
    await answer(one, "Soak", scoring(1, 4));
    await press(one, one.lastCard, "Apply: +3 Physical");
    expect(await clicks()).toBe(5);
    await expect(track(kestrelSheet, "Edge: 6")).toBeVisible();
    await expect(kestrelSheet).toContainText("Wounds: −1 die");
  });

  await test.step("round 1: a third point of Edge is cut, and the wounded roll fewer dice", async () => {
    await rolling(gm, scoring(0, 3), () => call(gm, "attack", first.actor, "Zip gun", NOW));
    await expect(dice(gm.lastCard)).toHaveCount(3);
    await answer(one, "Defend", scoring(1, 5));
    await expect(parts(rows(one.lastCard).last())).toHaveText(["Reaction +3", "Intuition +3", "Wounds −1"]);
    await expect(changes(one.lastCard).last()).toHaveText("Done Kestrel: Edge cut short: at most 2 a round");
    expect(await edgeOf(gm, kestrel.actor)).toBe(6);
  });

  await test.step("round 2: Kestrel spends Edge to hit, and Ganger 1 goes down", async () => {
    await nextRound(gm);
    await expect(kestrelSheet).toContainText("Left: 1 Major, 2 Minor");
    await press(one, kestrelSheet, "Heavy pistol");
    await field(dialog(one), "Firing mode").selectOption("Semi-automatic");
    await rolling(one, [5, 4, 3, 3, 3, 3, 3], () => confirm(one));
    await answer(gm, "Defend", scoring(2, 3));
    await expect(outcome(one.lastCard)).toHaveText("Miss");
    await press(one, one.lastCard, "Raise one die by 1 (2 Edge)");
    await press(one, one.lastCard, "Die 2 of Kestrel: 4");
    await answer(gm, "Soak", scoring(0, 2));
    await press(gm, gm.lastCard, "Apply: +4 Physical");
    expect(await gm.read(first.actor, "system.stats.state")).toBe("unconscious");
    await expect(track(kestrelSheet, "Edge: 5")).toBeVisible();
    await expect(button(kestrelSheet, "Reload: Heavy pistol (7/10)")).toBeVisible();
  });

  await test.step("round 2: Moth stuns Ganger 2", async () => {
    await fire(two, mothSheet, "Shock baton", scoring(4, 6));
    await answer(gm, "Defend", scoring(1, 4));
    await answer(gm, "Soak", scoring(1, 2));
    await press(gm, gm.lastCard, "Apply: +6 Stun");
    await expect(gangerSheet).toContainText("Wounds: −2 dice");
    await press(gm, gangerSheet, "Stand Up");
  });

  await test.step("round 3: Stun past the monitor is Physical, and can be undone", async () => {
    await nextRound(gm);
    await fire(two, mothSheet, "Shock baton", scoring(2, 6));
    await answer(gm, "Defend", scoring(0, 2));
    await answer(gm, "Soak", scoring(1, 2));
    await expect(dice(rows(gm.lastCard).last())).toHaveCount(2);
    await press(gm, gm.lastCard, /^Apply/);
    expect(await damageOf(gm, second.actor)).toEqual({ stun: 9, physical: 2 });
    await expect(gangerSheet).toContainText("Unconscious");
    await press(gm, gm.lastCard, "Undo");
    expect(await damageOf(gm, second.actor)).toEqual({ stun: 6, physical: 0 });
    await press(gm, gm.lastCard, /^Apply/);
    await expect(track(mothSheet, "Edge: 6")).toBeVisible();
    await press(gm, gangerSheet, "Zip gun");
    await expect(dialog(gm).getByRole("status")).toHaveText(["Ganger 2: Unconscious"]);
  });

  await test.step("a reload replays nothing", async () => {
    const log = () => two.cards.locator(".message-content").allTextContents();
    const [before, count] = [await log(), await messageCount(two)];
    await two.reload();
    await expect.poll(async () => (await log()).slice(-15)).toEqual(before.slice(-15));
    await expect(dialog(two)).toHaveCount(0);
    expect(await messageCount(two)).toBe(count);
    expect(await edgeOf(two, moth.actor)).toBe(6);
    expect(await damageOf(two, second.actor)).toEqual({ stun: 9, physical: 2 });
  });

  await test.step("the fight ends, and the surplus Edge with it", async () => {
    await endFight(gm);
    expect([await edgeOf(one, kestrel.actor), await edgeOf(two, moth.actor)]).toEqual([4, 3]);
    await expect(kestrelSheet).not.toContainText("Left:");
    expect(await damageOf(gm, ganger)).toEqual({ stun: 0, physical: 0 });
  });
});

test("One player attacks another with no GM online, and all of it can be undone (S8, S13)", async ({
  table,
}) => {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.createActor(KESTREL, one);
  const moth = await gm.createActor(varied(MOTH, { defenseBonus: 5 }), two);
  await startFight(gm, kestrel, moth);
  await gm.close();
  const [attacker, defender] = [await one.openSheet(kestrel), await two.openSheet(moth)];

  await press(one, attacker, "Heavy pistol");
  await field(dialog(one), "Target").selectOption("Moth");
  await field(dialog(one), "Firing mode").selectOption("Semi-automatic");
  await rolling(one, scoring(3, 8), () => confirm(one));
  const root = await one.run(() => game.messages.contents[0].id);

  await test.step("the defender's Edge is pending until their own click, which can spend it", async () => {
    await expect(two.lastCard).toContainText("Pending: Moth is offered 1 Edge with their roll.");
    await expect(track(defender, "Edge: 3")).toBeVisible();
    expect(await refusal(one, "defend", root, moth, NOW)).toBe("You do not own Moth.");
    await press(two, two.lastCard, "Defend with options…");
    await expect(boostField(dialog(two))).toContainText("Add Edge dice, 6s explode (4 Edge)");
    await field(dialog(two), "Situation (± dice)").fill("2");
    await rolling(two, scoring(2, 6), () => confirm(two));
    await expect(track(defender, "Edge: 4")).toBeVisible();
    await expect(two.lastCard).not.toContainText("is offered");
  });

  await test.step("each side has a boost, and the soak is a test of its own", async () => {
    await press(one, one.lastCard, "One automatic hit (3 Edge)");
    await press(two, two.lastCard, "Reroll one die (1 Edge)");
    await rolling(two, [2], () => press(two, two.lastCard, "Die 1 of Kestrel: 5, hit"));
    await answer(two, "Soak", scoring(0, 3));
    await expect(button(two.lastCard, "One automatic hit (3 Edge)")).toBeVisible();
    await expect(one.lastCard).toContainText("Damage 4 + 1 net − 0 soaked = 5 Physical.");
    await expect(button(one.lastCard, /^Apply/)).toHaveCount(0);
    expect(await refusal(one, "apply", root)).toBe("You do not own Moth.");
  });

  await test.step("the damage lands once, however often it is pressed", async () => {
    await press(two, two.lastCard, "Apply: +5 Physical");
    await expect(track(defender, "Physical: 5")).toBeVisible();
    await call(two, "apply", root);
    expect(await damageOf(one, moth)).toEqual({ physical: 5, stun: 0 });
    await expect(button(two.lastCard, /^Apply|Edge\)$/)).toHaveCount(0);
  });

  await test.step("Undo heals just that damage, and Take back returns every cost", async () => {
    expect(await refusal(one, "takeBack", root)).toBe("The card has been applied. Undo that first.");
    await press(two, defender, "Physical 7");
    await press(two, two.lastCard, "Undo");
    await expect(track(defender, "Physical: 2")).toBeVisible();
    await expect(button(one.lastCard, /^Take back.*automatic hit/)).toBeVisible();
    await press(one, one.lastCard, /^Take back.*Heavy pistol/);
    await expect(outcome(two.card(root))).toHaveText("Taken back");
    await expect(track(attacker, "Edge: 4")).toBeVisible();
    await expect(track(defender, "Edge: 3")).toBeVisible();
    await expect(attacker).toContainText("Left: 1 Major, 2 Minor");
    await expect(button(attacker, "Reload: Heavy pistol (10/10)")).toBeVisible();
  });
});
