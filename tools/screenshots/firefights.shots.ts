import { shoot as fire, skirmish } from "../../test/games/pools/combat/fights.ts";
import { nextRound, scoring, startFight } from "../../test/games/pools/helpers.ts";
import { test } from "../../test/support/index.ts";
import { call, NOW, press, update } from "../../test/support/play.ts";
import { shoot } from "./shoot.ts";

test("the manual's page", async ({ table }) => {
  const { gm, player, kestrel, ganger, one, two } = await skirmish(table);
  const four = [one, two, await gm.placeToken(ganger), await gm.placeToken(ganger)].map(({ actor }) => actor);
  await update(gm, kestrel, { "system.skills.athletics.rank": 3 });
  await startFight(gm, kestrel, ...four);

  await fire(player, kestrel, 3, ...four);
  await gm.forceDice(
    ...scoring(1, 4),
    5,
    5,
    ...scoring(4, 4),
    ...scoring(2, 4),
    5,
    3,
    ...scoring(0, 4),
    3,
    3,
  );
  await press(gm, gm.lastCard, /^Settle/);
  await shoot(player.lastCard, "firefight-settled");

  await nextRound(gm);
  await call(player, "spendAction", kestrel, "takeCover", { level: 2 });
  await gm.forceDice(...scoring(3, 4));
  await call(gm, "attack", two.actor, "Zip gun", { target: kestrel, ...NOW });
  await shoot(player.lastCard, "firefight-defend");
  await call(gm, "setStatus", kestrel, "burning", { level: 2 });
  await shoot((await player.openSheet(kestrel)).locator(".le-vitals"), "firefight-sheet");
});
