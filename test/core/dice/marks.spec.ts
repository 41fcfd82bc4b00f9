// Kept and dropped dice, hits, ones, and wild, exploded and cancelled dice can be told apart without colour.
import type { Locator } from "@playwright/test";
import { expect, test } from "../../support/index.ts";
import { newest } from "../../support/play.ts";

const TYPED = {
  "2d6kh": [1, 5],
  "8d6x6cs>=5 + 1dwx6": [6, 2, 2, 2, 3, 3, 4, 4, 5, 6, 1],
  "8d6cs>=5 + 1dw": [5, 5, 6, 2, 3, 3, 4, 4, 1],
  "2d6cs>=5 + 1dw": [1, 3, 3],
};

test(
  "each mark on a die has a shape of its own, whatever the colours",
  { tag: "@styles" },
  async ({ table }) => {
    const player = await table.seat("player1");
    const ids: string[] = [];
    for (const [formula, dice] of Object.entries(TYPED)) {
      await player.forceDice(...dice);
      await player.chat(`/r ${formula}`);
      ids.push(await newest(player));
    }
    const die = (index: number, name: string) =>
      player.card(ids[index]).getByRole("img", { name, exact: true });
    const shapeOf = (one: Locator) =>
      one.first().evaluate((element) => {
        const [style, before, after] = [null, "::before", "::after"].map((part) =>
          getComputedStyle(element, part),
        );
        return [
          style.borderTopStyle,
          before.clipPath,
          before.backgroundImage === "none",
          after.content,
        ].join();
      });
    const [kept, dropped] = [die(0, "5, kept"), die(0, "1, dropped")];
    expect(await shapeOf(kept)).not.toBe(await shapeOf(dropped));
    const pips = (one: Locator) =>
      one.evaluate((face) => getComputedStyle(face).backgroundImage.split("radial").length - 1);
    expect([await pips(kept), await pips(dropped)]).toEqual([5, 1]);
    const inPool = [
      die(1, "2"),
      die(1, "6, hit"),
      die(2, "1, wild die, counts towards a glitch"),
      die(3, "1, counts towards a glitch"),
      die(1, "6, wild die, hit"),
      die(1, "1, from an explosion"),
      die(2, "5, cancelled"),
    ];
    expect(new Set(await Promise.all(inPool.map(shapeOf))).size).toBe(inPool.length);
  },
);
