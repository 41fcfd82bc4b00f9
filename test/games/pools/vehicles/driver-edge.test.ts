// A driven vehicle shows its driver's Edge, and so nothing may write Edge on the vehicle in their place.
import { expect, test } from "../../../support/index.ts";
import { atOnce, call, NOW, start, threadCard, update } from "../../../support/play.ts";
import { changes, edgeOf, startFight } from "../helpers.ts";
import { garage } from "./fleet.ts";

test("an award to a driven vehicle is its driver's, and a game session's end passes it by (V4)", async ({
  table,
}) => {
  const { gm, axle, van } = await garage(table);
  await update(gm, axle, { "system.edge.value": 0 });
  await call(gm, "awardEdge", [van], NOW);
  expect(await edgeOf(gm, axle)).toBe(1);
  await call(gm, "awardEdge", [van, axle], NOW);
  expect(await edgeOf(gm, axle)).toBe(2);

  const ended = await threadCard(gm, await call(gm, "endSession", { ...NOW, force: true }));
  await expect(ended).toContainText("Axle");
  await expect(ended).not.toContainText("Van");
  expect(await gm.run((uuid) => fromUuidSync(uuid).system.folded.entries.length, van)).toBe(0);
});

test(
  "a driver who is knocked out just as the turret fires still pays for the shot",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, axle, van, ganger } = await garage(table);
    await startFight(gm, axle, ganger);
    await atOnce(
      [gm, () => start(gm, "setStatus", axle, "dead", NOW)],
      [player, () => start(player, "attack", van, "Turret", { target: ganger, ...NOW })],
    );
    await expect(changes(gm.lastCard)).toContainText(["Axle: −1 Major action · +1 Edge"]);
    expect([await edgeOf(gm, axle), await edgeOf(gm, van)]).toEqual([5, 0]);
  },
);
