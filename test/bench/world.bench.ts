import { BIG, populate, SMALL, takeAttackBack, wholeAttack } from "../games/pools/combat/crowds.ts";
import { test } from "../support/index.ts";
import { medians, reportRatio } from "./figures.ts";

test("one attack in a big world", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const worlds: (() => Promise<Awaited<ReturnType<typeof populate>>>)[] = [];
  for (const size of [BIG, SMALL]) {
    await table.load({});
    const duel = await populate(gm, size);
    const stored = await table.dump();
    worlds.push(() => table.load(stored).then(() => duel));
  }

  for (const isOpen of [false, true]) {
    // One page holds one world, so they take turns by the visit. A page's first attack also fetches templates.
    const visits = worlds.map((enter) => async () => {
      const duel = await enter();
      await gm.closeWindows();
      if (isOpen) await gm.openSheet(duel.attacker);
      const [time] = await medians(6, async () => {
        const attack = await gm.run(wholeAttack, duel);
        await takeAttackBack(gm, attack.card);
        return attack.time;
      });
      return time;
    });
    const what = `an attack in a big world, against a small: sheet ${isOpen ? "open" : "closed"}`;
    reportRatio(what, await medians(4, ...visits), "ms", 2);
  }
});
