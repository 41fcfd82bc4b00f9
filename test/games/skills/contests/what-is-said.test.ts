// What a newcomer has to be told, as they ask for a roll, help with one or answer a Contest.
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  newest,
  NOW,
  press,
  start,
  threadCard,
} from "../../../support/play.ts";
import { character, fullTable, roll } from "../helpers.ts";

test("dialogs and cards say who is skilled, whom a Help is for, and what a die must beat", async ({
  table,
}) => {
  const { gm, one, two, kit } = await fullTable(table);

  await test.step("a request shows who has the skill", async () => {
    const asked = start(gm, "requestRoll", { skill: "Surgery" });
    const box = (name: string) => dialog(gm).getByRole("checkbox", { name, exact: true });
    await expect(box("Kit")).toHaveCount(1);
    await dialog(gm).getByLabel("Skill", { exact: true }).fill("Climbing");
    await expect(box("Kit (Skilled)")).toHaveCount(1);
    await dialog(gm).getByLabel("Unskilled by ruling").check();
    await expect(box("Kit")).toHaveCount(1);
    await confirm(gm);
    await asked;
  });

  await test.step("a roll from the sheet is told that the GM still waits, until the card is answered", async () => {
    const request = await newest(gm);
    await press(one, await one.openSheet(kit), "Climbing");
    await expect(dialog(one)).toContainText("The GM has asked for Climbing");
    await one.closeWindows();
    await press(one, one.card(request), "Roll for Kit");
    await expect(dialog(one)).not.toContainText("has asked for");
    await confirm(one);
    await press(one, await one.openSheet(kit), "Climbing");
    await expect(dialog(one)).not.toContainText("has asked for");
    await one.closeWindows();
  });

  await test.step("a Help's dialog gives its aim, and the card its verdict, with no dice unfolded", async () => {
    await press(two, two.card(await roll(one, kit, [6])), "Help");
    await expect(dialog(two)).toContainText("No die beats 6");
    await two.closeWindows();
    const root = await roll(one, kit, [2]);
    await press(two, two.card(root), "Help");
    await expect(dialog(two)).toContainText("Adds 1 on 3 or more: 67%");
    await two.forceDice(2);
    await confirm(two);
    await expect((await threadCard(one, root)).getByText("Does not beat 2")).toBeVisible();
  });

  await test.step("a friend can read that the only Help so far is for the other side", async () => {
    const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
    await gm.forceDice(4);
    const root = await call(gm, "challenge", guard, kit, { ...NOW, skill: "Haggling" });
    await expect(button(two.card(root), /^Help/)).toHaveText("Help Guard");
    await press(one, one.card(root), "Answer");
    await expect(dialog(one)).toContainText(/any skill that fits[^]*Wins on 5 or more: 33%/);
    await one.forceDice(1);
    await confirm(one);
    await expect((await threadCard(one, root)).locator(".le-outcome.bad")).toContainText("Guard wins");
    await expect(button(await threadCard(two, root), /^Help/)).toHaveText(["Help Guard", "Help Kit"]);
  });
});
