// The starter adventure for Personal Skills, played as its pages say.
import { expect, test } from "../../support/index.ts";
import { confirm, dialog, itemNames, outcome, press } from "../../support/play.ts";
import { actorNamed, begin, sheetOf } from "./journey.ts";

test("a new GM and two players play The Water at Sallow Lock from its journal", async ({ table }) => {
  const { gm, one, two, journal, cue, ask } = await begin(table, /Personal Skills/, {
    "Mika Sorrel": "Player 1",
    "Doctor Ines Varga": "Player 2",
  });
  const [juno, mika] = [await actorNamed(gm, "Juno Okafor"), await actorNamed(gm, "Mika Sorrel")];
  await (await one.sidebar("journal")).getByText("Sallow Lock: for the players").click();
  await expect(one.window("for the players")).toContainText("How to play");

  await test.step("a roll brings a Condition, and Help lifts another clear of one", async () => {
    await cue("1. The empty skiff");
    await ask("Ask one: Acrobatics", one, "Juno Okafor", [3]);
    await press(one, one.lastCard, "Apply: Gain Winded");
    await ask("Ask one: Chemistry", two, "Doctor Ines Varga", [3]);
    await press(one, one.lastCard, "Help");
    await one.forceDice(5, 6);
    await confirm(one);
    await expect(outcome(gm.lastCard)).toHaveText("Success");
  });

  await test.step("a Contest is won with a string, and a Flaw earns a Legend Die", async () => {
    await cue("2. Tea with Auntie Coin", "Auntie Coin starts a Contest");
    await dialog(gm).getByLabel("Opponent").selectOption({ label: "Mika Sorrel" });
    await gm.forceDice(4);
    await confirm(gm);
    await press(one, one.lastCard, "Answer");
    await dialog(one).getByLabel("Skill or Trick").selectOption({ label: "Black Market" });
    await one.forceDice(5);
    await confirm(one);
    await press(gm, gm.lastCard, /^Costly/);
    await expect(one.lastCard).toContainText("Costly");

    await press(one, await sheetOf(one, "Mika Sorrel"), /^Nosy/);
    await dialog(one).getByRole("radio", { name: "Where no roll was due" }).check();
    await confirm(one);
    await press(one, one.lastCard, /^Apply/);
    expect(await gm.read(mika, "system.legendDice.value")).toBe(3);
  });

  await test.step("a Trick is paid for, and the Condition hinders until it is rested off", async () => {
    await cue("3. The causeway");
    const sheet = await sheetOf(one, "Juno Okafor");
    await press(one, sheet, /^Thread the Needle/);
    await dialog(one).getByRole("radio", { name: "Pay a Legend Die" }).check();
    await confirm(one);
    expect(await gm.read(juno, "system.legendDice.value")).toBe(1);

    await cue("Ask everyone: Running");
    await confirm(gm);
    await expect(two.lastCard).toContainText("Bram Halloway");
    await press(one, one.lastCard, "Roll for Juno Okafor");
    await expect(dialog(one)).toContainText("Disadvantage: Winded");
    await one.forceDice(6, 4);
    await confirm(one);
    await press(one, sheet, /^Recover/);
    await confirm(one);
    expect(await itemNames(gm, juno, "condition")).toEqual([]);
  });

  await test.step("a Setup gives its Execution Advantage, and the Goal is pursued", async () => {
    await cue("4. Sallow Lock");
    await ask("Ask one: First Aid", two, "Doctor Ines Varga", [5]);
    await cue("Ask one: Deception");
    await dialog(gm).getByRole("checkbox", { name: "Mika Sorrel" }).check();
    await dialog(gm).getByLabel("Setup for").selectOption({ label: "Bram Halloway" });
    await confirm(gm);
    await one.forceDice(5);
    await press(one, one.lastCard, "Roll for Mika Sorrel", "Shift");
    await press(two, two.lastCard, "Roll the Execution");
    await dialog(two).getByLabel("Skill or Trick").selectOption({ label: "Jury-Rigging" });
    await dialog(two).getByRole("combobox", { name: "Goal" }).selectOption({ label: "Pursues the Goal" });
    await two.forceDice(1, 5);
    await confirm(two);
    await expect(outcome(two.lastCard)).toHaveText("Success");
    await press(two, two.lastCard, "Apply: +1 Legend Die");
    await ask("Ask one: Engine Repair", two, "Bram Halloway", [4]);
  });

  await test.step("a Trick is given, and the game session ends in the chronicle", async () => {
    await cue("5. Dawn");
    const trick = await journal.getByText("Pit Stop").getAttribute("data-uuid");
    await gm.drag(trick!, await gm.openSheet(juno));
    await cue("End the game session");
    await confirm(gm);
    expect(await itemNames(one, juno, "trick")).toContain("Pit Stop");
    expect(await gm.read(juno, "system.legendDice.value")).toBe(2);
    await cue("Open the chronicle");
    await expect(gm.window("Chronicle")).toContainText("Test the water in the jar");
  });
});
