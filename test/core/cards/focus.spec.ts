// The focus stays on a card that is drawn again.
import { condition, gmAndPlayer, roll } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { button } from "../../support/play.ts";

test("the keyboard keeps its place, though Apply has the message drawn anew", async ({ table }) => {
  const { player, kit } = await gmAndPlayer(table, {
    legendDice: 5,
    items: [condition("Winded"), condition("Winded")],
  });
  const third = player.card(await roll(player, kit, [3], { skill: "Climbing", goal: "defend" }));
  await button(third, /^Apply/).press("Enter");
  await table.settle();
  for (const key of ["Tab", "Tab"]) await player.page.keyboard.press(key);
  await expect(button(third, "Undo")).toBeFocused();
});
