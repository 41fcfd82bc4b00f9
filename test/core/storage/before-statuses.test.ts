// A fight from before statuses, groups and distinct names. Three tokens are all "Ganger", and Active Effects give Prone and
// Dead. A burst is applied for one of its two targets, and a shot and a baton's blow await their defences.
import { expect, test } from "../../support/index.ts";
import { button, call } from "../../support/play.ts";
import { statusesOf } from "../../games/pools/combat/fights.ts";
import { damageOf, rolling, scoring } from "../../games/pools/helpers.ts";
import { messagesOf, named, storedWorld } from "./stored-world.ts";

test(
  "a fight from before statuses opens whole, and goes on",
  { tag: ["@table", "@versions"] },
  async ({ table }) => {
    const world = storedWorld("format-2-mid-fight");
    const [burst, shot, blow] = messagesOf(world, "attack").map(({ _id }) => _id);
    const moth = `Actor.${named(world.Actor, "Moth")._id}`;
    await table.load(world);
    const gm = await table.seat("gm");
    const tracker = () =>
      gm.run(() =>
        game.combat.turns.map(({ name, initiative, isDefeated, actor }) =>
          [name, initiative, actor.system.physical.value, isDefeated ? "out" : "in"].join(" "),
        ),
      );
    await table.settle();
    expect(await tracker()).toEqual([
      "Kestrel 15 0 in",
      "Moth 9 0 in",
      "Ganger 1 8 8 in",
      "Ganger 2 7 0 in",
      "Ganger 3 6 0 out",
    ]);
    expect(await gm.run(() => [game.combat.round, game.combat.combatant.name])).toEqual([2, "Moth"]);
    expect(await statusesOf(gm, moth)).toEqual(["invisible", "prone"]);

    // Its card does not store that it is melee.
    await expect(button(gm.card(blow), "Defend")).toBeVisible();
    await expect(button(gm.card(blow), /^Hit the Dirt/)).toHaveCount(0);

    await rolling(gm, scoring(0, 2), () => call(gm, "settle", burst));
    expect((await tracker()).slice(2, 4)).toEqual(["Ganger 1 8 8 in", "Ganger 2 7 8 in"]);
    // Prone takes two of Moth's four dice.
    await rolling(gm, [...scoring(0, 2), ...scoring(0, 3)], () => call(gm, "settle", shot));
    expect(await damageOf(gm, moth)).toEqual({ physical: 4, stun: 0 });
    await call(gm, "spendAction", moth, "standUp");
    expect(await statusesOf(gm, moth)).toEqual(["invisible"]);
  },
);
