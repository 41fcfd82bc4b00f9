// A state is changed by a difference from what it was, so its changes can be undone only from the last.
import { expect, type Seat, test } from "../../support/index.ts";
import { atOnce, call, NOW, refusal, start, update } from "../../support/play.ts";
import { scoring } from "./helpers.ts";
import { garage } from "./vehicles/fleet.ts";

/** The earlier card's Undo is refused, until the later one's has been pressed. */
async function undoInOrder(seat: Seat, earlier: string, later: string): Promise<void> {
  expect(await refusal(seat, "undo", earlier)).toMatch(/Undo that first/);
  for (const card of [later, earlier]) await call(seat, "undo", card);
}

test(
  "a mode, a jump, a plane and a shield are undone from the last",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, axle, van, hornet } = await garage(table);
    const switchTo = (to: string) => call(player, "switchInterface", axle, { to });
    const held = async (family: RegExp) =>
      Object.entries(await gm.read(axle, "system.folded.tally.counters"))
        .filter(([counter, count]) => count && family.test(counter))
        .map(([counter]) => counter);

    const cold = await switchTo("cold");
    await undoInOrder(player, await switchTo("ar"), await switchTo("hot"));
    expect(await held(/^sim/)).toEqual(["sim:cold"]);
    await undoInOrder(player, cold, await call(player, "jumpIn", axle, van));
    expect(await held(/^sim|^jumped/)).toEqual([]);

    await switchTo("hot");
    const toAr = await switchTo("ar");
    await atOnce(
      [player, () => start(player, "switchInterface", axle, { to: "cold" })],
      [gm, () => start(gm, "undo", toAr)],
    );
    expect(await held(/^sim/)).toEqual(["sim:cold"]);
    await atOnce(
      [player, () => start(player, "jumpIn", axle, van)],
      [gm, () => start(gm, "jumpIn", axle, hornet)],
    );
    expect(await held(/^jumped/)).toEqual([`jumped:${axle}:${hornet}`]);

    await switchTo("ar");
    await update(player, axle, { "system.attributes.magic.base": 4, "system.skills.sorcery.rank": 4 });
    const shift = (to: string) => call(player, "shiftAstral", axle, to);
    const out = await shift("projecting");
    await undoInOrder(player, await shift("body"), await shift("perceiving"));
    await undoInOrder(player, out, await call(player, "passAstralHours", axle));
    expect([await gm.read(axle, "system.astralForm"), await held(/^away|perceiving/)]).toEqual([false, []]);

    async function shield(): Promise<string> {
      await player.forceDice(...scoring(2, 8));
      const card = await call(player, "counterspell", axle, { ...NOW, targets: [axle] });
      await call(player, "apply", card);
      return card;
    }
    await shield();
    await undoInOrder(player, await shield(), await shield());
    expect(await held(/^sustained/)).toHaveLength(1);
  },
);

test(
  "a seat that loses a race and cannot give way leaves the winner's rank",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const runner = await gm.createActor({ name: "Ash", type: "runner", system: { karma: 20 } }, player);
    const held = () =>
      Promise.all(["skills.con.rank", "karma"].map((path) => gm.read(runner, `system.${path}`)));
    const buy = (seat: Seat) => start(seat, "advance", runner, { ...NOW, skill: "con" });
    table.allowError(/told to fail/);
    await player.queue.hold();
    const late = buy(player);
    await table.settle();
    const { id: card } = await buy(gm);
    await player.page.evaluate(() => {
      practiceTable.queue.release();
      practiceTable.queue.fail({ after: 1 });
    });
    expect((await late).refusal).toMatch(/told to fail/);
    await table.settle();
    expect(await held()).toEqual([1, 15]);
    await call(gm, "undo", card);
    expect(await held()).toEqual([0, 20]);
  },
);
