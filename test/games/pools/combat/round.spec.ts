// A fight stays quick to run, and short in the chat.
import { expect, test } from "../../../support/index.ts";
import { press } from "../../../support/play.ts";
import { shoot, skirmish } from "./fights.ts";
import { chatHeight, MOST, playRound } from "./round.ts";

test("a round of twelve combatants keeps within its clicks and its chat", async ({ table }) => {
  const took = await playRound(table);
  for (const [what, most] of Object.entries(MOST)) expect(took[what], what).toBeLessThanOrEqual(most);
});

test(
  "full auto at four grunts is one click, on a card of at most 450 px",
  { tag: "@styles" },
  async ({ table }) => {
    const { gm, player, kestrel, ganger, one, two } = await skirmish(table);
    const four = [one, two, await gm.placeToken(ganger), await gm.placeToken(ganger)];
    await shoot(player, kestrel, 2, ...four.map(({ actor }) => actor));
    const before = await chatHeight(gm);
    // One gets clear, and so is still offered boosts.
    await gm.forceDice(5, 5, 5, 3, ...Array(18).fill(3));
    await press(gm, gm.lastCard, /^Settle/);
    await expect(gm.lastCard.locator(".le-verdict")).toHaveText([
      /Gets clear/,
      /Applied/,
      /Applied/,
      /Applied/,
    ]);
    expect(Math.max(before, await chatHeight(gm), await chatHeight(player))).toBeLessThanOrEqual(450);
  },
);
