// A group's one attack, and its morale (C11, C12).
import { expect, test } from "../../../support/index.ts";
import { call, NOW, refusal, threadCard } from "../../../support/play.ts";
import { shoot } from "../combat/fights.ts";
import { edgeOf, GANGER, nextRound, rolling, scoring, startFight, weapon } from "../helpers.ts";
import { gang } from "./gangs.ts";

/** A pool of 7, at Attack Rating 8. */
const GUNNER = {
  ...GANGER,
  system: { ...GANGER.system, skills: { firearms: { rank: 5 } } },
  items: [weapon("Gun", { kind: "pistol", damage: 2, ratings: { close: 8, near: 8 } })],
};

test("six attack as one, and flee when two have fallen (W9)", async ({ table }) => {
  const { gm, player, kestrel, members } = await gang(table, 6, GUNNER);
  const [first = "", second = "", , , fifth = "", sixth = ""] = members;
  await startFight(gm, kestrel, ...members);
  const aimed = { ...NOW, target: kestrel };
  const fire = (dice: number, options = {}) =>
    rolling(gm, scoring(1, dice), () => call(gm, "attack", first, "Gun", { ...aimed, ...options }));
  const rating = (card: string) => gm.read(`ChatMessage.${card}`, "system.rating");

  const volley = await fire(9);
  expect([await rating(volley), await edgeOf(gm, second)]).toEqual([13, 4]);
  await expect(player.card(volley)).toContainText("Group attack");
  expect(await refusal(gm, "attack", second, "Gun", aimed)).toContain("Ganger 2");
  await call(gm, "takeBack", volley);
  // One who has attacked alone has no action left to join in with.
  await rolling(gm, scoring(1, 7), () => call(gm, "attack", second, "Gun", { ...aimed, group: false }));
  expect(await rating(await fire(9))).toBe(12);

  await nextRound(gm);
  const burst = await shoot(player, kestrel, 5, fifth, sixth);
  await gm.forceDice(...scoring(0, 12));
  await call(gm, "settle", burst);
  await expect((await threadCard(player, burst)).getByText(/The rest of the group flees/)).toHaveCount(1);
  expect(await rating(await fire(8))).toBe(11);
  await call(gm, "openDesk");
  const heading = gm.page.locator(".le-force-head");
  await expect(heading).toContainText("Ganger group Flees 4 of 6 standing");
  await call(gm, "undo", burst);
  await expect(heading).toContainText("Ganger group 6 of 6 standing");
});
