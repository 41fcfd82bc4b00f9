// A vehicle in a fight: whose pools, actions and Edge it uses, and what harms it.
import { expect, test } from "../../../support/index.ts";
import { call, NOW, refusal } from "../../../support/play.ts";
import { changes, edgeOf, parts, rolling, scoring, startFight } from "../helpers.ts";
import { garage } from "./fleet.ts";

test("a driven vehicle's attack takes the driver's pool, action and Edge, and Take back returns them (V4)", async ({
  table,
}) => {
  const { gm, player, axle, van, ganger } = await garage(table);
  await startFight(gm, axle, ganger);
  const shot = await rolling(player, scoring(3, 10), () =>
    call(player, "attack", van, "Turret", { target: ganger, ...NOW }),
  );
  await expect(parts(gm.card(shot))).toHaveText(["Engineering +4", "Specialisation +2", "Logic +4"]);
  await expect(changes(gm.card(shot))).toContainText([
    "−1 round of ammunition",
    "Axle: −1 Major action · +1 Edge",
  ]);
  expect(await edgeOf(gm, axle)).toBe(5);
  expect(await refusal(player, "attack", van, "Turret", { target: ganger, ...NOW })).toContain("Axle");
  await player.card(shot).getByRole("button", { name: "Take back" }).click();
  await table.settle();
  expect(await edgeOf(gm, axle)).toBe(4);
});
