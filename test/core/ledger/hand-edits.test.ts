// A hand edit means what was typed, by whichever route it comes.
import { shoot, skirmish, takeIt } from "../../games/pools/combat/fights.ts";
import { damageOf, KESTREL, MOTH, varied } from "../../games/pools/helpers.ts";
import { gmAndPlayer, legendDice, recentChanges } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { atOnce, call, NOW, press, update } from "../../support/play.ts";
import { onTab } from "../../support/tabs.ts";

test(
  "a figure is what was typed, and a move on a bar adds up",
  { tag: ["@table", "@versions"] },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kestrel = await gm.createActor(KESTREL, player);
    const karma = () => gm.read(kestrel, "system.karma");
    const inPage = (seat, work): [any, () => Promise<unknown>] => [
      seat,
      () => seat.page.evaluate(work, kestrel),
    ];

    const setFour = async (uuid) => void (await fromUuidSync(uuid).update({ "system.physical.value": 4 }));
    await atOnce(inPage(gm, setFour), inPage(player, setFour));
    const plusTwoTwice = async (uuid) =>
      void (await Promise.all([1, 2].map(() => fromUuidSync(uuid).modifyTokenAttribute("stun", 2, true))));
    await atOnce(inPage(gm, plusTwoTwice), inPage(player, plusTwoTwice));
    expect(await damageOf(player, kestrel)).toEqual({ physical: 4, stun: 8 });

    await test.step("a macro sends back all of the actor's data", async () => {
      const sendBack = (changes: object) =>
        gm.run(
          async ([uuid, given]: any) => {
            const actor = fromUuidSync(uuid);
            await actor.update({ system: { ...actor.toObject().system, ...given } });
          },
          [kestrel, changes],
        );
      await update(gm, kestrel, { "system.karma": 5 });
      await sendBack({ concept: "Courier" });
      expect(await karma()).toBe(5);
      await sendBack({ karma: 12 });
      expect([await karma(), await damageOf(gm, kestrel)]).toEqual([12, { physical: 4, stun: 8 }]);
    });

    await test.step("another actor's data takes its place, merged or whole, and its counters are what that actor showed", async () => {
      const moth = await gm.createActor(varied(MOTH, { karma: 3 }));
      for (const [figure, options] of [
        [20, {}],
        [30, { diff: false, recursive: false }],
      ] as const) {
        await update(gm, moth, { "system.karma": figure, "system.stun.value": 1 });
        await gm.run(
          async ([from, to, given]: any) =>
            void (await fromUuidSync(to).update({ system: fromUuidSync(from).toObject().system }, given)),
          [moth, kestrel, options],
        );
        await player.reload();
        expect([await karma(), await damageOf(player, kestrel)]).toEqual([figure, { physical: 0, stun: 1 }]);
      }
      const sheet = await onTab(await gm.openSheet(kestrel), "history");
      await sheet.getByRole("button", { name: "Undo: Edited by hand" }).first().click();
      await expect.poll(karma).toBe(20);
    });
  },
);

test("a placed token's counters are its own", async ({ table }) => {
  const { gm, player, kestrel, ganger, one, two } = await skirmish(table);
  const UNHURT = { physical: 0, stun: 0 };

  await update(gm, one.actor, { "system.stun.value": 5 });
  await update(gm, one.token, { "delta.system.stun.value": 2, name: "Spike" });
  await update(gm, ganger, { "system.physical.value": 9 });
  expect([await damageOf(player, one.actor), await damageOf(gm, two.actor)]).toEqual([
    { physical: 0, stun: 2 },
    UNHURT,
  ]);
  expect(await gm.read(one.token, "name")).toBe("Spike");

  await test.step("a new one starts from the sheet's hand edits, or from what its data says", async () => {
    const plain = await gm.placeToken(ganger);
    const given = await gm.placeToken(ganger, { delta: { system: { physical: { value: 1 } } } });
    const unlinked = await gm.placeToken(ganger, { actorLink: true });
    await update(gm, unlinked.token, { actorLink: false });
    await update(gm, ganger, { "system.physical.value": 0 });
    const held = [plain, given, unlinked].map(({ token }) => gm.read(token, "actor.system.physical.value"));
    expect(await Promise.all(held)).toEqual([9, 1, 9]);
  });

  await test.step("a pasted copy, and an actor made from it, have its damage and not the base actor's", async () => {
    const attack = await shoot(player, kestrel, 1, ganger);
    await takeIt(gm, attack, ganger);
    await call(gm, "apply", attack);
    const [copy, made] = await gm.run(async (uuid) => {
      const token = fromUuidSync(uuid);
      const [pasted] = await token.parent.createEmbeddedDocuments("Token", [token.toObject()]);
      return [pasted.actor.uuid, (await Actor.implementation.create(token.actor.toObject())).uuid];
    }, one.token);
    for (const actor of [copy, made]) expect(await damageOf(gm, actor)).toEqual({ physical: 0, stun: 2 });
  });

  await test.step("the end of a game session refreshes each of them, and its Undo reaches them (S9)", async () => {
    const edge = () => Promise.all([one, two].map(({ actor }) => gm.read(actor, "system.edge.value")));
    for (const { actor } of [one, two]) await update(gm, actor, { "system.edge.value": 1 });
    const summary = await call(gm, "endSession", NOW);
    expect(await edge()).toEqual([3, 3]);
    await call(gm, "undo", summary);
    expect(await edge()).toEqual([1, 1]);
  });
});

test("a hand edit by pip, field, macro or token bar is a recent change that can be undone", async ({
  table,
}) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const { token } = await gm.placeToken(kit);
  const sheet = await player.openSheet(kit);
  const edits: [() => Promise<unknown>, number, string][] = [
    [() => press(player, sheet, "Legend Dice 3"), 3, "+3 Legend Dice"],
    [() => press(player, sheet, "Legend Dice 3"), 2, "−1 Legend Die"],
    [() => update(gm, kit, { "system.legendDice.value": 0 }), 0, "−2 Legend Dice"],
    [() => gm.setBar(token, "bar1", "+1"), 1, "+1 Legend Die"],
    [() => gm.setBar(token, "bar1", "9"), 5, "+4 Legend Dice"],
    [() => player.enter(sheet.getByLabel("Stored Advantages"), "2"), 5, "+2 stored Advantages"],
  ];
  for (const [index, [edit, held, says]] of edits.entries()) {
    await edit();
    await expect(recentChanges(sheet)).toHaveCount(index + 1);
    await expect(recentChanges(sheet).first()).toContainText(`Edited by hand ${says}`);
    expect(await legendDice(gm, kit)).toBe(held);
  }

  // Undo takes back the amount, so the later edits stay.
  await onTab(sheet, "history");
  await press(player, recentChanges(sheet).filter({ hasText: "+1 Legend Die" }), /^Undo/);
  await expect(recentChanges(sheet).first()).toContainText("Undone");
  await gm.reload();
  expect(await legendDice(gm, kit)).toBe(4);
  expect(await gm.read(kit, "system.advantages")).toBe(2);
});
