// Cards are short, and their workings open from the keyboard and stay open.
import {
  GANGER,
  KESTREL,
  roll as rollPool,
  scoring,
  startFight,
  varied,
  withEdge,
} from "../../games/pools/helpers.ts";
import { character, gmAndPlayer, help, roll } from "../../games/skills/helpers.ts";
import { expect, type Seat, test } from "../../support/index.ts";
import { button, call, NOW, outcome, press } from "../../support/play.ts";

/** The height of the whole log, without a GM's Twist ideas. Only one message may be left to take room. */
async function logHeight(seat: Seat): Promise<number> {
  await expect(seat.cards.filter({ visible: true })).toHaveCount(1);
  return seat.lastCard.evaluate((message) => {
    for (const story of message.querySelectorAll(".le-story:has(.le-openings)")) story.remove();
    const { width, height } = message.getBoundingClientRect();
    return width <= 300 ? height : NaN;
  });
}

test(
  "a plain roll takes at most 220 px, and a finished attack 320 px",
  { tag: "@styles" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table);
    // With someone to help, a roll has all its buttons; with 6 Edge, so has a test.
    await gm.createActor(character({ name: "Ada" }), player);
    const kestrel = await gm.createActor(varied(KESTREL, withEdge(6)), player);
    const [boss, guard] = [
      await gm.createActor({ ...varied(KESTREL, withEdge(6)), name: "Boss" }),
      await gm.createActor(varied(GANGER, withEdge(6))),
    ];
    async function fits(most: number, what: string) {
      for (const seat of [gm, player]) expect.soft(await logHeight(seat), what).toBeLessThanOrEqual(most);
    }
    const clear = () => gm.run(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));

    for (const skill of ["Lockpicking", "Surgery"])
      for (const face of [1, 2, 3, 4, 5, 6]) {
        await roll(player, kit, [face], skill === "Surgery" ? { skill, category: "medicine" } : {});
        await fits(220, `${skill} ${face}`);
        await clear();
      }
    for (const faces of [scoring(4, 12), scoring(1, 12), [5, 1, 1, 1, 2]]) {
      await rollPool(player, kestrel, faces, { threshold: 3 });
      await fits(220, `a test of ${faces.join()}`);
      await clear();
    }

    await startFight(gm, kestrel, boss, guard);
    for (const [seat, attacker, target] of [
      [player, kestrel, guard],
      [gm, boss, kestrel],
      [gm, boss, guard],
    ] as const) {
      await gm.run(async () => void (await game.combat.nextRound()));
      await seat.forceDice(...scoring(4, 8));
      const shot = await call(seat, "attack", attacker, "Heavy pistol", { ...NOW, target });
      await gm.forceDice(...scoring(1, 20));
      for (const step of ["defend", "soak"]) await call(gm, step, shot, target, NOW);
      await fits(320, "an attack to apply");
      await call(gm, "apply", shot);
      await fits(320, "an applied attack");
      await clear();
    }
  },
);

test("the workings open from the keyboard, and stay open as the card changes hands", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const ada = await gm.createActor(character({ name: "Ada" }));
  const root = await roll(player, kit, [5]);
  const die = player.lastCard.getByRole("img", { name: "5, kept" });
  const toggle = button(player.lastCard, "Dice and details");
  await expect(die).toHaveCount(0);
  await toggle.press("Enter");
  await expect(die).toBeVisible();

  // A reply takes the card over, and then Foundry draws that message anew.
  const reply = await help(gm, root, ada, [6]);
  await expect(toggle).toBeFocused();
  await gm.run(async (id) => void (await game.messages.get(id).update({ "flags.world.seen": true })), reply);
  await expect(die).toBeVisible();
  await expect(gm.lastCard.getByRole("img", { name: "5, kept" })).toHaveCount(0);
  await player.page.keyboard.press("Space");
  await expect(toggle).toHaveAttribute("aria-expanded", "false");

  await test.step("and by themselves when a die must be picked", async () => {
    const kestrel = await gm.createActor(KESTREL, player);
    await rollPool(player, kestrel, [5, 2]);
    await press(player, player.lastCard, /^Reroll one die/);
    await player.forceDice(6);
    await press(player, player.lastCard, /^Die 2/);
    await expect(outcome(player.lastCard)).toHaveText("2 hits");
    await expect(player.lastCard.getByRole("img", { name: "6, hit, changed by Edge" })).toBeVisible();
  });
});

test("a menu that Foundry opens inside a card's message is neither clipped nor restyled", async ({
  table,
}) => {
  const { player, kit } = await gmAndPlayer(table);
  await roll(player, kit, [4]);
  await roll(player, kit, [4]);
  const found = await player.lastCard.evaluate((message) => {
    message.insertAdjacentHTML(
      "beforeend",
      `<style>@layer reset { .context-item { padding: 8px } }</style>
      <nav id="context-menu" style="position: absolute; inset: auto 0 100%; z-index: 9"><menu><li class="context-item">Reveal`,
    );
    const item = message.querySelector(".context-item")!;
    const { x, y } = item.getBoundingClientRect();
    return [document.elementFromPoint(x + 4, y + 4) === item, getComputedStyle(item).padding];
  });
  expect(found).toEqual([true, "8px"]);
});
