// Races that the simulation found, pinned down.
import { fail, shoot, skirmish, takeIt } from "../../games/pools/combat/fights.ts";
import { damageOf, MOTH } from "../../games/pools/helpers.ts";
import { character, condition, roll, trick } from "../../games/skills/helpers.ts";
import { exportWith } from "../../simulation/cast.ts";
import { expect, test } from "../../support/index.ts";
import { age, button, call, itemNames, itemOf, newest, NOW, start, threadCard } from "../../support/play.ts";

test(
  "a failed recovery does not bring back a Minor that has become a Major (P17)",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kit = await gm.createActor(character({ items: [condition("Angry"), condition("Angry")] }), player);
    const third = await roll(player, kit, [3]);

    await player.queue.hold();
    const recovery = start(player, "recover", kit, "Angry", NOW);
    await expect.poll(player.queue.inFlight).toBe(1);
    await call(gm, "apply", third);
    // Its receipt gets through, and the write by which it gives way does not.
    table.expectError(/told to fail/);
    await player.queue.fail({ after: 1 });
    await player.queue.release();
    expect((await recovery).refusal).toMatch(/told to fail/);
    expect(await itemNames(gm, kit, "condition")).toEqual(["Distraught"]);
  },
);

test(
  "Undo restores an item that was deleted once before, and made again under its old id",
  { tag: "@versions" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const load = (kits: number): Promise<string> =>
      gm.run(
        async (text) => (await game.system.api.importRunner(new TextEncoder().encode(text))).uuid,
        exportWith(kits),
      );
    const vex = await load(1);
    await load(2);
    const first = await itemOf(gm, vex, "Kit 2");
    await age(gm, vex, "system.stun.value", 70);
    await load(1);
    // Now the ledger has forgotten who made the item, and still knows who deleted it.
    await age(gm, vex, "system.stun.value", 70);
    await load(2);
    expect(await itemOf(gm, vex, "Kit 2")).toBe(first);
    await load(1);
    await call(gm, "undo", await newest(gm));
    expect(await itemNames(gm, vex, "gear")).toEqual(["Kit 1", "Kit 2"]);
  },
);

test(
  "a Trick survives a last use that fails while another seat is trying the same (P13)",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kit = await gm.createActor(character({ items: [trick("Once", { uses: 1 })] }), player);
    const uses = [];
    for (const seat of [player, gm]) {
      await seat.queue.hold();
      uses.push(start(seat, "useTrick", kit, "Once", NOW));
      await expect.poll(seat.queue.inFlight).toBe(1);
    }
    const letOneThrough = async (seat) => {
      await seat.run(() => (practiceTable.queue.release(), practiceTable.queue.hold()));
      await table.settle();
    };
    // Both receipts land. The player's deletion fails, so they give the use back, while the GM's receipt still stands.
    table.expectError(/told to fail/);
    await player.queue.fail({ type: "Item" });
    for (const seat of [player, gm, player]) await letOneThrough(seat);
    // The GM gives way, and finishes the player's deletion for them.
    await gm.queue.release();
    expect((await uses[1]).refusal).toMatch(/has nothing called Once/);
    await player.queue.release();
    expect((await uses[0]).refusal).toMatch(/told to fail/);
    expect(await itemNames(gm, kit, "trick")).toContain("Once");
  },
);

/** An attack in which a grunt has soaked, and Moth has yet to. */
async function halfSoaked(table) {
  const { gm, player, kestrel, one } = await skirmish(table);
  const moth = await gm.createActor(MOTH, player);
  const attack = await shoot(player, kestrel, 2, one.actor, moth);
  await takeIt(gm, attack, one.actor);
  await fail(player, "defend", attack, moth);
  const soakMeanwhile = async () => {
    await expect.poll(gm.queue.inFlight).toBe(1);
    await fail(player, "soak", attack, moth);
    await gm.queue.release();
    await table.settle();
    return [(await damageOf(gm, one.actor)).physical, (await damageOf(gm, moth)).physical];
  };
  return { gm, attack, soakMeanwhile };
}

test(
  "a double click on Apply leaves out a soak that lands meanwhile",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, attack, soakMeanwhile } = await halfSoaked(table);
    const apply = button(await threadCard(gm, attack), /^Apply/);
    await gm.queue.hold();
    await apply.click();
    await apply.click();
    expect(await soakMeanwhile()).toEqual([7, 0]);
  },
);

test(
  "a macro's second Apply waits for its first, and does what is due by then",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, attack, soakMeanwhile } = await halfSoaked(table);
    await gm.queue.hold();
    const calls = [start(gm, "apply", attack), start(gm, "apply", attack)];
    expect(await soakMeanwhile()).toEqual([7, 7]);
    expect((await Promise.all(calls)).map(({ refusal }) => refusal)).toEqual(["", ""]);
  },
);
