// Races that the simulation found, pinned down.
import { expect, test } from "../../support/index.ts";
import { call, itemNames, NOW, start } from "../helpers/common.ts";
import { character, condition, roll } from "../helpers/skills.ts";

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
