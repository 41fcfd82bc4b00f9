// A new world greets its GM, once.
import type { Locator } from "@playwright/test";
import { expect, type Seat, test } from "../support/index.ts";
import { confirm, press } from "../support/play.ts";

const actorTypes = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.actors.map(({ type }) => type).sort());
const SAMPLE_PARTY = Object.entries({ character: 4, grunt: 4, npc: 4, runner: 6, vehicle: 3 }).flatMap(
  ([type, count]) => Array(count).fill(type),
);
const choose = (within: Locator, name: string | RegExp) => within.getByRole("checkbox", { name }).check();

test("the greeting is for the GM alone, can open the reference, and does not return to a world left empty", async ({
  table,
}) => {
  const player = await table.seat("player1", { greeted: true });
  const gm = await table.seat("gm", { greeted: true });
  for (const name of ["Bring in the sample party", "Bring in the starter adventure"])
    await gm.window("Welcome").getByRole("checkbox", { name }).uncheck();
  await choose(gm.window("Welcome"), "Open the rules reference");
  await expect(player.window("Welcome")).toHaveCount(0);
  await confirm(gm);
  await expect(gm.window("Rules Reference")).toContainText("Twist");
  expect(await actorTypes(gm)).toEqual([]);
  await gm.reload();
  await press(gm, await gm.sidebar("actors"), "GM desk");
  await expect(gm.window("Welcome")).toHaveCount(0);

  await press(gm, gm.window("GM desk"), "Bring in the sample party");
  await expect.poll(() => actorTypes(player)).toEqual(SAMPLE_PARTY);
});
