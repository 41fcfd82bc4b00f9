// Every later release must pass these on the same fixture. A new format adds a fixture, and replaces none.
import { expect, test } from "../../support/index.ts";
import { call, itemNames, openWorkings, outcome, threadCard } from "../../support/play.ts";
import { damageOf, edgeOf } from "../../games/pools/helpers.ts";
import { legendDice } from "../../games/skills/helpers.ts";
import { currentFormat, messagesOf, openAsGm, storedWorld, uuidOf } from "./stored-world.ts";

/** The first card of each thread, by its type and its place among those, and some of what it must say. */
const CARDS: [type: string, index: number, says: (string | RegExp)[]][] = [
  ["notice", 0, ["Kit", "A fine speech"]],
  ["trick", 0, ["Smoke bomb", "Success"]],
  [
    "skill",
    0,
    ["Lockpicking", "Open the safe", "Get the map", /Success\s+\+ Condition/, "Guard", /Applied\s.*Angry/],
  ],
  ["skill", 1, ["Surgery", "Skill Progress", /Applied\s.*Medicine/]],
  ["flaw", 0, ["Reckless", "Twist", /Applied\s.*Legend Die/]],
  ["contest", 0, ["Haggling", "Guard", /partial/i, "Costly"]],
  ["request", 0, ["Climbing", "Scale the wall", "Kit"]],
  ["skill", 2, ["Reach the roof", /Success\s+\+ Bonus/]],
  ["test", 0, ["Kestrel", "4 hits", "Success"]],
  ["session", 0, ["session 1", "Kit", "Kestrel"]],
  ["initiative", 0, ["Kestrel", "10"]],
  ["attack", 0, ["Heavy pistol", "Ganger 1", "3 hits", /Applied\s.*4 Physical/]],
];

for (const format of [1, 2])
  test(
    `a world stored in format ${format} opens whole, and play goes on in it`,
    { tag: "@table" },
    async ({ table }) => {
      const world = storedWorld(`format-${format}`);
      const [kit, kestrel, hurt, other] = ["Kit", "Kestrel", "Ganger 1", "Ganger 2"].map((name) =>
        uuidOf(world, name),
      );
      await table.load(world);
      const { gm, notices } = await openAsGm(table);

      await test.step("nothing is lost, and nothing is written while the format is current", async () => {
        const [opened, writes] = [await table.dump(), await gm.queue.writes()];
        for (const [type, records] of Object.entries(world))
          expect(
            opened[type].map(({ _id }) => _id),
            type,
          ).toEqual(records.map(({ _id }) => _id));
        expect(await gm.run(() => [game.actors.size, game.items.size, game.messages.size])).toEqual(
          [world.Actor, world.Item, world.ChatMessage].map(({ length }) => length),
        );
        expect(await notices()).toMatch(/^(.*up to date.*)?$/);
        expect(Object.keys(writes).length > 0, "whether it was written to").toBe(
          (await currentFormat(gm)) > format,
        );
      });

      await test.step("Personal Skills", async () => {
        expect(await legendDice(gm, kit)).toBe(4);
        expect(await gm.read(kit, "system.advantages")).toBe(0);
        expect(await gm.read(kit, "system.progress.medicine")).toBe(1);
        expect(await gm.read(kit, "system.goal")).toBe("Find my sister");
        expect(await gm.read(kit, "statuses")).toEqual(["angry"]);
        expect(await itemNames(gm, kit, "skill")).toEqual(["Lockpicking", "Climbing", "Haggling"]);
        expect(await itemNames(gm, kit, "condition")).toEqual(["Angry"]);
        expect(await itemNames(gm, uuidOf(world, "Guard"), "flaw")).toEqual(["Reckless"]);
        const sheet = await gm.openSheet(kit);
        await expect(sheet.getByRole("listitem").filter({ hasText: "Smoke bomb" })).toContainText("2");
      });

      await test.step("dice pools, unlinked tokens and the encounter", async () => {
        expect(await edgeOf(gm, kestrel)).toBe(2);
        expect(await gm.read(kestrel, "system.edge.max")).toBe(7);
        expect(await gm.read(kestrel, "system.karma")).toBe(12);
        expect(await gm.read(kestrel, "system.skills.stealth.expertise")).toBe("Palming");
        expect(await damageOf(gm, kestrel)).toEqual({ physical: 0, stun: 2 });
        expect(await damageOf(gm, hurt)).toEqual({ physical: 4, stun: 0 });
        expect(await damageOf(gm, other)).toEqual({ physical: 0, stun: 0 });
        expect(await itemNames(gm, kestrel, "gear")).toEqual(["Armoured jacket", "Lucky charm"]);
        expect(await itemNames(gm, other, "gear")).toEqual(["Vest"]);
        expect(await itemNames(gm, hurt, "weapon")).toEqual(["Zip gun"]);
        expect(await gm.run(() => [game.combat.round, game.combat.turns[0].initiative])).toEqual([2, 10]);
        const sheet = await gm.openSheet(kestrel);
        await expect(sheet.getByRole("listitem").filter({ hasText: "Heavy pistol" }).first()).toContainText(
          /\b9\b/,
        );
      });

      await test.step("the compendium and the settings", async () => {
        expect(await edgeOf(gm, uuidOf(world, "Moth"))).toBe(3);
        const read = (keys: string[]) => keys.map((key) => game.settings.get(game.system.id, key));
        expect(await gm.run(read, ["session", "helpPlaces", "capMinors"])).toEqual([2, 2, true]);
      });

      await test.step("the cards", async () => {
        for (const [type, index, says] of CARDS) {
          const card = await threadCard(gm, messagesOf(world, type)[index]._id);
          await openWorkings(gm, card);
          for (const words of says)
            await expect(card, `${type} ${index}`).toContainText(words, { useInnerText: true });
        }
        await expect(outcome(await threadCard(gm, messagesOf(world, "session")[0]._id))).not.toContainText(
          "Undone",
        );
      });

      await test.step("an old card is applied, undone, or left as applied", async () => {
        await call(gm, "apply", messagesOf(world, "skill")[2]._id);
        await call(gm, "apply", messagesOf(world, "flaw")[0]._id);
        await call(gm, "undo", messagesOf(world, "attack")[0]._id);
        expect(await gm.read(kit, "system.advantages")).toBe(1);
        expect(await legendDice(gm, kit)).toBe(4);
        expect(await damageOf(gm, hurt)).toEqual({ physical: 0, stun: 0 });
      });

      if (format >= 2)
        await test.step("a withdrawn answer still shows, and an import can still be undone", async () => {
          await expect(gm.card(messagesOf(world, "request")[1]._id)).toContainText("Withdrawn Kit");
          const vex = uuidOf(world, "Vex");
          expect(await itemNames(gm, vex, "gear")).toEqual(["Kit 1", "Kit 2"]);
          await call(gm, "undo", messagesOf(world, "notice").at(-1)._id);
          expect(await itemNames(gm, vex, "gear")).toEqual(["Kit 1"]);
        });
    },
  );
