// A roll's dialog shows its exact odds, and gives nothing hidden away.
import {
  GANGER,
  KESTREL,
  LUCKY_CHARM,
  MOTH,
  scoring,
  setSetting,
  varied,
} from "../../games/pools/helpers.ts";
import { character, condition, roll } from "../../games/skills/helpers.ts";
import { expect, type Seat, test } from "../../support/index.ts";
import { call, dialog, NOW, press, start } from "../../support/play.ts";

const odds = (seat: Seat) => dialog(seat).getByRole("region", { name: "Odds" });
const bars = (seat: Seat) => odds(seat).getByRole("listitem");
const openChart = (seat: Seat) => odds(seat).locator("summary").click();
const tick = (seat: Seat, name: string | RegExp) => dialog(seat).getByRole("checkbox", { name }).click();

/** Opens a call's dialog, reads its odds (as markup, so that bars and colours count), and closes it. */
async function oddsOf(seat: Seat, name: string, ...args: unknown[]) {
  const asking = start(seat, name, ...args);
  await openChart(seat);
  const shown = { html: await odds(seat).locator("details").innerHTML(), text: await odds(seat).innerText() };
  await seat.closeWindows();
  await asking;
  return shown;
}

test("Personal Skills dialogs show exact odds, live, and what spending would buy", async ({ table }) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor(character({ legendDice: 1 }));
  const ash = await gm.createActor(character({ name: "Ash", items: [condition("Injured")] }));

  await test.step("a skill", async () => {
    await press(gm, await gm.openSheet(kit), "Lockpicking");
    await expect(odds(gm).locator("summary")).toHaveText("Success: 67%");
    await expect(bars(gm)).toHaveCount(0);
    await openChart(gm);
    await expect(bars(gm)).toHaveText([
      "33% Twist",
      "17% Success + Condition",
      "33% Success",
      "17% Success + Bonus",
    ]);
    await expect(odds(gm)).toContainText("Legend Die: Success 67% → 89%");
    await tick(gm, "Disadvantage");
    await expect(bars(gm)).toHaveText([
      "56% Twist",
      "19% Success + Condition",
      "22% Success",
      "3% Success + Bonus",
    ]);
    await expect(odds(gm)).toContainText("Legend Die: Success 44% → 67%");
    await tick(gm, /Spend a Legend Die/);
    await expect(odds(gm)).toContainText("Success: 67%");
    await gm.closeWindows();
  });

  await test.step("Unskilled, and with a Major Condition", async () => {
    expect((await oddsOf(gm, "rollSkill", kit, { skill: "Surgery" })).text).toContain(
      "Legend Die: Success 50% → 75%",
    );
    expect((await oddsOf(gm, "rollSkill", ash, { skill: "Climbing" })).text).toContain("Success: 50%");
  });

  await test.step("Help and a Contest are measured against the result to beat", async () => {
    const rolled = await roll(gm, kit, [4]);
    // Injured, so only a 6 beats a 4.
    expect((await oddsOf(gm, "help", rolled, ash)).text).toMatch(/: 17%$/m);
    await gm.forceDice(3);
    const contest = await call(gm, "challenge", ash, kit, { skill: "Haggling", ...NOW });
    expect((await oddsOf(gm, "answerContest", contest)).text).toContain("67% → 89%");
  });
});

test("dice-pool dialogs show exact odds, live, with wild dice, explosions and bought hits", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, {}, LUCKY_CHARM));
  const moth = await gm.createActor(MOTH);

  await test.step("a test", async () => {
    await press(gm, await gm.openSheet(kestrel), /^Stealth/);
    await dialog(gm).getByLabel("Threshold").fill("3");
    // A third of the time the wild die is 3 hits; half the time 53%; on its 1, only 6s count: 13%.
    await expect(odds(gm)).toContainText("Success: 62%");
    await openChart(gm);
    await tick(gm, "Lucky charm");
    await expect(odds(gm)).toContainText("Success: 53%");
    expect((await bars(gm).allInnerTexts()).slice(0, 4).map((bar) => bar.split(/\s+/))).toEqual([
      ["4%", "0"],
      ["16%", "1"],
      ["27%", "2"],
      ["27%", "3"],
    ]);
    await expect(odds(gm)).toContainText("Add Edge dice, 6s explode (4 Edge): Success 53% → 86%");
    await expect(odds(gm)).toContainText("One automatic hit (3 Edge): Success 53% → 80%");
    await dialog(gm).getByLabel("Edge boost").selectOption("addEdge");
    await expect(odds(gm)).toContainText("Success: 86%");
    await dialog(gm).getByLabel("Edge boost").selectOption("");
    await dialog(gm).getByLabel("Situation").fill("4");
    await expect(odds(gm)).toContainText("Buying gives 3 hits; rolling does as well 82% of the time");
    await gm.closeWindows();
  });

  await test.step("an attack, its defence and its soak", async () => {
    const shot = [kestrel, "Heavy pistol", { target: moth }];
    expect((await oddsOf(gm, "attack", ...shot)).text).toContain("3+ hits: 53%");
    await gm.forceDice(...scoring(1, 8), ...scoring(0, 4));
    const attack = await call(gm, "attack", kestrel, "Heavy pistol", { target: moth, ...NOW });
    // A tie is a hit, so four dice need 2 hits: 33 in 81.
    expect((await oddsOf(gm, "defend", attack)).text).toContain("Success: 41%");
    await call(gm, "defend", attack, moth, NOW);
    expect((await oddsOf(gm, "soak", attack)).text).toContain("1+ hit: 70%");
  });

  await test.step("an assistant", async () => {
    const team = await call(gm, "rollPool", kestrel, { test: "perception", teamwork: true, ...NOW });
    expect((await oddsOf(gm, "assist", team, moth)).text).toContain("2+ hits: 54%");
  });
});

test("a player's odds give away no hidden threshold and no NPC's numbers, and a setting turns them off", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  const kit = await gm.createActor(character(), player);

  await test.step("whatever the hidden threshold, the odds are the same", async () => {
    const asked = async (threshold: number, hidden: boolean) =>
      oddsOf(
        player,
        "answerRequest",
        await call(gm, "requestRoll", { test: "stealth", threshold, hidden, ...NOW }),
      );
    const [easy, hard] = [await asked(1, true), await asked(6, true)];
    expect(easy.html).toBe(hard.html);
    expect(easy.text).not.toContain("Success");
    expect((await asked(6, false)).text).toContain("Success: 2%");
  });

  await test.step("whoever the opponent, the odds are the same", async () => {
    const weak = await gm.createActor(GANGER);
    const tough = await gm.createActor(
      varied(GANGER, { attributes: { reaction: { base: 6 }, body: { base: 3 } } }),
    );
    const attack = (target: string) => oddsOf(player, "attack", kestrel, "Heavy pistol", { target });
    expect(await attack(weak)).toEqual(await attack(tough));
    const sneak = (opponent: string) => oddsOf(player, "rollPool", kestrel, { test: "stealth", opponent });
    expect(await sneak(weak)).toEqual(await sneak(tough));

    const expert = await gm.createActor(character({ name: "Expert", type: "npc" }));
    const novice = await gm.createActor({ name: "Novice", type: "npc", items: [condition("Injured")] });
    const haggle = (npc: string) => oddsOf(player, "challenge", kit, npc, { skill: "Haggling" });
    expect(await haggle(expert)).toEqual(await haggle(novice));
  });

  await test.step("the setting", async () => {
    await setSetting(gm, "odds", false);
    for (const [actor, name] of [
      [kit, "Lockpicking"],
      [kestrel, /^Stealth/],
    ] as const) {
      await press(player, await player.openSheet(actor), name);
      await expect(dialog(player)).toContainText(/one die|8 dice/);
      await expect(dialog(player)).not.toContainText("%");
      await player.closeWindows();
    }
  });
});
