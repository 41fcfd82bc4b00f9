// A driven vehicle shows its driver's Edge, and so nothing may write Edge on the vehicle in their place.
import { expect, test } from "../../../support/index.ts";
import { call, NOW, threadCard, update } from "../../../support/play.ts";
import { edgeOf } from "../helpers.ts";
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
