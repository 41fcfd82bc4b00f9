import { scoring } from "../../test/games/pools/helpers.ts";
import { coven } from "../../test/games/pools/magic/casters.ts";
import { test } from "../../test/support/index.ts";
import { confirm, dialog, start, update } from "../../test/support/play.ts";
import { shoot } from "./shoot.ts";

test("the manual's page", async ({ table }) => {
  const { gm, one, wren, ganger } = await coven(table);
  await update(gm, wren, { "system.stun.value": 5 });
  void start(one, "castSpell", wren, "Manabolt", { target: ganger, amp: 1 });
  await shoot(dialog(one), "magic-dialog");
  await one.forceDice(...scoring(4, 10), ...scoring(4, 9));
  await confirm(one);
  await shoot(one.lastCard, "magic-card");
});
