import { MOST, playRound } from "../games/pools/combat/round.ts";
import { test } from "../support/index.ts";
import { report } from "./figures.ts";

const NAMES = { clicks: "clicks", gmClicks: "the GM's clicks", chatHeight: "pixels of chat" };

test("a round of twelve combatants", async ({ table }) => {
  const took = await playRound(table);
  for (const [key, most] of Object.entries(MOST))
    report({
      what: `${NAMES[key]} in a round of 5 runners against 6 foes`,
      measured: took[key].toLocaleString("en"),
      target: `≤ ${most.toLocaleString("en")}`,
      holds: took[key] <= most,
    });
});
