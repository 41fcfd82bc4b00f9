// The starter adventure for dice pools, played as its pages say by a street samurai, a mage, a decker, a rigger and a face.
// It is a test of play, which the matrix also runs in a browser: three runs there took too long.
import type { Locator } from "@playwright/test";
import { scoring } from "../../games/pools/helpers.ts";
import { expect, type Seat, test } from "../../support/index.ts";
import { confirm, dialog, outcome, press } from "../../support/play.ts";
import { onTab } from "../../support/tabs.ts";
import { actorNamed, begin, sheetOf } from "./journey.ts";

const choose = (seat: Seat, field: string, label: string) =>
  dialog(seat).getByLabel(field, { exact: true }).selectOption({ label });

/** Throws these dice and then only misses, for a roll whose opposition is thrown with it. */
async function rolling(seat: Seat, dice: number[], roll: () => Promise<unknown>) {
  await seat.forceDice(...dice, ...Array(60).fill(2));
  await roll();
  await seat.forceDice();
}

test("a new GM and five runners play Seed Money from its journal", async ({ table }) => {
  const { gm, one, two, cue, ask } = await begin(table, /Dice pools/, {
    Velvet: "Player 1",
    Latchkey: "Player 1",
    Tailwind: "Player 2",
  });
  const read = async (name: string, path: string) => gm.read(await actorNamed(gm, name), `system.${path}`);
  async function desk(): Promise<Locator> {
    await cue("GM desk");
    return gm.window("GM desk");
  }
  async function endFight() {
    await press(gm, await desk(), /^End the confrontation/);
    await press(gm, gm.window(/End Encounter/), "Yes");
  }

  await test.step("the face haggles, and buys a secret from her contact", async () => {
    await cue("1. The meeting", "Ask one: Influence (4)");
    await expect(dialog(gm)).toContainText(/Moth \(2 dice\).*Velvet \(11 dice\)/s);
    await press(gm, dialog(gm), "Close Window");
    await ask("Ask one: Influence (4)", one, "Velvet", scoring(4, 11));
    await expect(outcome(gm.lastCard)).toContainText("Success");
    await cue("Pay each runner 500 ¥");
    await confirm(gm);
    await cue("2. Legwork", "Legwork: the seed bank");
    await choose(gm, "Who rolls", "Velvet");
    await expect(dialog(gm)).toContainText("Mr Amaranth rolls 12 dice");
    await rolling(gm, [...scoring(4, 13), ...scoring(6, 12)], () => confirm(gm));
    await press(one, one.lastCard, /^Buy depth 6/);
    await expect(gm.lastCard).toContainText("depth 6 of 10");
    expect(await read("Velvet", "nuyen")).toBe(6400 + 500 - 400);
  });

  await test.step("out of order, the decker forces the host before the gate, and meets its IC", async () => {
    await cue("4. The host", "Depot Nine");
    await press(gm, gm.window("Depot Nine"), "Show to players");
    await cue("Launch the scarecrow");
    const sheet = await onTab(await sheetOf(one, "Latchkey"), "matrix");
    await sheet.getByRole("combobox", { name: "Target" }).selectOption({ label: "Depot Nine" });
    await rolling(one, scoring(5, 13), () => press(one, sheet, "Brute Force", "Shift"));
    await press(one, one.lastCard, /^Apply/);
    await press(one, sheet, "Enter Host", "Shift");
    await rolling(one, scoring(5, 15), () => press(one, sheet, "Crack File: Unidentified file 2", "Shift"));
    await expect(one.lastCard).toContainText("Vault door, 0451");
    await press(one, one.lastCard, /^Apply/);
    await cue("Launch the harvester");
    await rolling(gm, [5], async () => press(gm, await desk(), "Killer IC: Attack Latchkey"));
    await rolling(one, [5, 5], () => press(one, one.lastCard, /^Settle/));
    await expect(outcome(one.lastCard)).toContainText("Miss");
    await press(one, sheet, "Jack Out", "Shift");
    await cue("Reset the host");
    await confirm(gm);
    await endFight();
  });

  await test.step("the scanner has questions for the mage, which the face answers", async () => {
    await cue("3. The gate", "Scan their SINs");
    await rolling(gm, [...scoring(0, 6), ...scoring(3, 6)], () => confirm(gm));
    await expect(two.lastCard).toContainText("Something in Moth’s SIN looks odd");
    await ask("Ask one: Con (3)", one, "Velvet", scoring(3, 13));
  });

  await test.step("the guards see them coming, are shot and stunned, and break", async () => {
    await cue("5. The vault", "Four guards and Dunmore");
    await confirm(gm);
    expect(await gm.run(() => game.combat.combatants.size)).toBe(10);
    await cue("Roll for surprise");
    await confirm(gm);
    await expect(gm.lastCard).toContainText("Night Guard 4");
    await expect(gm.lastCard).not.toContainText("Switchback");
    await rolling(gm, Array(60).fill(5), () => press(gm, gm.lastCard, /^Settle/));
    await press(gm, await desk(), "Night Guard group: Light Pistol");
    await dialog(gm).getByRole("radio", { name: "Switchback" }).check();
    await rolling(gm, [5], () => confirm(gm));
    await rolling(one, [5, 5], () => press(one, one.lastCard, /^Settle/));

    await press(one, await sheetOf(one, "Switchback"), "Heavy Pistol");
    await choose(one, "Target", "Night Guard 1");
    await rolling(one, scoring(8, 13), () => confirm(one));
    await rolling(gm, [], () => press(gm, gm.lastCard, /^Settle/));
    // A drone's list of targets is a runner's, and not the opposition's row of the party.
    await press(two, await onTab(await sheetOf(two, "Tailwind"), "vehicles"), /Drone Carbine$/);
    await choose(two, "Target", "Shift Sergeant");
    await rolling(two, [], () => confirm(two));
    await expect(gm.lastCard).toContainText("Shift Sergeant");
    await press(two, await onTab(await sheetOf(two, "Moth"), "magic"), /^Stunball/);
    await choose(two, "Centred on", "Night Guard 2");
    for (const name of ["Night Guard 3", "Night Guard 4"])
      await dialog(two).getByRole("checkbox", { name }).uncheck();
    await rolling(two, [...scoring(9, 15), ...scoring(4, 9)], () => confirm(two));
    await rolling(gm, [], () => press(gm, gm.lastCard, /^Settle/));
    await expect(await desk()).toContainText("2 of 4 standing");
    await expect(gm.lastCard).toContainText(/flee/);
    await endFight();
  });

  await test.step("the spirit attacks, and the mage banishes it", async () => {
    await cue("Rime attacks");
    await confirm(gm);
    await press(gm, await desk(), "Water spirit: Elemental bolt");
    await dialog(gm).getByRole("radio", { name: "Velvet" }).check();
    await rolling(gm, [5], () => confirm(gm));
    await rolling(one, [], () => press(one, one.lastCard, /^Settle/));
    expect(await read("Velvet", "physical.value")).toBe(5);
    await press(two, await onTab(await sheetOf(two, "Moth"), "magic"), /^Banish Spirit/);
    await rolling(two, scoring(5, 9), () => confirm(two));
    await press(gm, gm.lastCard, /^Apply/);
    await expect(await desk()).toContainText("Banished");
    await endFight();
  });

  await test.step("the rigger jumps in, and gets them away", async () => {
    await cue("6. The getaway");
    const van = await onTab(await sheetOf(two, "Tailwind"), "vehicles");
    await press(two, van, /^Who rides/);
    await dialog(two).getByRole("checkbox", { name: "Velvet" }).check();
    await confirm(two);
    await van
      .getByRole("button", { name: /Jump in/ })
      .first()
      .click();
    await expect(two.lastCard).toContainText("Jumps into Plumber's Van");
    await expect(two.lastCard).not.toContainText("cut short");
    for (const step of [/^Faster/, /^Faster/, /^Handling test/]) await press(two, van, step);
    await rolling(two, [5, 5], () => confirm(two));
    await expect(outcome(gm.lastCard)).toContainText("Success");
    await ask("Ask one: Cracking (4)", one, "Latchkey", scoring(4, 13));
    await press(two, van, /Jump out/);
  });

  await test.step("they are paid, pay the rent, and spend Karma", async () => {
    await cue("7. The payday", "Sato pays 36,000 ¥");
    await dialog(gm).getByRole("checkbox", { name: "Heavy violence" }).check();
    await rolling(gm, [4, 4], () => confirm(gm));
    for (const label of ["Rest for a day", "Pay a month's rent"]) {
      await cue(label);
      await confirm(gm);
    }
    const figures = ["nuyen", "karma", "reputation", "heat"].map((path) => read("Switchback", path));
    expect(await Promise.all(figures)).toEqual([3200 + 500 + 7200 - 2000, 12, 1, 1]);
    await press(one, await onTab(await sheetOf(one, "Latchkey"), "life"), /^Knowledge skill/);
    await dialog(one).locator("input[type=text]").fill("Rice");
    await confirm(one);
    expect(await read("Latchkey", "karma")).toBe(5 + 6 - 3);
    await cue("End the game session");
    await confirm(gm);
    await expect(await two.sidebar("journal")).toContainText("Chronicle");
  });
});
