// A card's lines of changes read as whole phrases, whatever the amounts.
import { changes, GANGER, KESTREL, rolling, scoring, varied, withEdge } from "../../games/pools/helpers.ts";
import { gmAndPlayer, roll } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { button, call, confirm, NOW, press, update } from "../../support/play.ts";

test("Legend Dice that are gained or lost together are counted (P12)", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 5 });
  const card = player.card(await roll(player, kit, [6, 6], { advantages: 1, goal: "defend" }));
  await expect(changes(card)).toHaveText([/Advantage · 2 Legend Dice are lost: 5 is the most$/]);
  await update(gm, kit, { "system.legendDice.value": 4 });
  await expect(changes(card)).toHaveText([/ \+1 Legend Die · A Legend Die is lost: 5 is the most$/]);
  await update(gm, kit, { "system.legendDice.value": 0 });
  await expect(changes(card)).toHaveText([/ \+2 Legend Dice$/]);

  await update(gm, kit, { "system.legendDice.value": 4 });
  await call(gm, "awardLegendDie", kit, { ...NOW, amount: 4 });
  await expect(changes(gm.lastCard)).toHaveText([/\+1 Legend Die · 3 Legend Dice are lost/]);
});

test("a story benefit that has no words yet leaves no colon behind (P9)", async ({ table }) => {
  const { player, kit } = await gmAndPlayer(table);
  const card = player.card(await roll(player, kit, [6]));
  await press(player, card, "Story benefit");
  await expect(button(card, /^Apply/)).toHaveText("Apply: +1 story benefit");
});

test("a change that comes to nothing says so", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(KESTREL);
  const moth = await gm.createActor({ ...varied(KESTREL, withEdge(1, 3)), name: "Moth" });
  await update(gm, moth, { "system.stun.value": 1 });
  const card = gm.card(await call(gm, "spendEdge", kestrel, { ...NOW, boost: "healStun", recipient: moth }));
  await update(gm, moth, { "system.stun.value": 0 });
  await expect(changes(card).last()).toHaveText("Pending Moth: No change");
  await press(gm, card, "Apply");
  await expect(changes(card).last()).toHaveText("Applied Moth: No change");
});

test("an attack's card names Not Dead Yet until it is undone (S11)", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(KESTREL);
  const target = await gm.createActor(varied(GANGER, { physical: { value: 9 } }));
  const shot = await rolling(gm, scoring(8, 8), () =>
    call(gm, "attack", kestrel, "Heavy pistol", { ...NOW, target }),
  );
  await gm.forceDice(...scoring(0, 6));
  for (const step of ["defend", "soak"]) await call(gm, step, shot, target, NOW);
  await press(gm, gm.lastCard, "Not Dead Yet");
  await confirm(gm);
  await expect(gm.lastCard).toContainText("Burned Edge: Not Dead Yet", { useInnerText: true });
  await press(gm, gm.lastCard, "Undo");
  await expect(gm.lastCard).not.toContainText("Burned Edge");
});
