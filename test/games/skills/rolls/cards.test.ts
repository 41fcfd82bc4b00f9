// Every card of Personal Skills survives a reload, and shows names as they were typed.
import { expect, type Seat, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  exportedLog,
  messageCount,
  NOW,
  refusal,
} from "../../../support/play.ts";
import { pressOnTab } from "../../../support/tabs.ts";
import { character, flaw, gmAndPlayer, help, roll, skill, trick } from "../helpers.ts";

const cardTexts = (seat: Seat) => seat.cards.locator(".le-message").allInnerTexts();

test(
  "every kind of card looks the same after a reload, which replays nothing",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, kit } = await gmAndPlayer(table, { legendDice: 2 });
    const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
    const root = await roll(player, kit, [2]);
    await help(gm, root, guard, [6]);
    await call(player, "apply", root);
    await call(player, "recover", kit, "Angry", NOW);
    await call(player, "useTrick", kit, "Vanish", { pay: true, ...NOW });
    await call(player, "invokeFlaw", kit, "Reckless", NOW);
    await player.forceDice(4);
    const contest = await call(player, "challenge", kit, guard, { skill: "Haggling", ...NOW });
    await gm.forceDice(5);
    await call(gm, "answerContest", contest, NOW);
    await call(player, "chooseString", contest, "costly");
    await call(gm, "requestRoll", { skill: "Climbing", ...NOW });
    await call(player, "rollInitiative", kit);
    await call(gm, "endSession", NOW);

    const world = await table.dump();
    expect(world.ChatMessage.map(({ type }) => String(type)).sort()).toEqual(
      [
        "skill",
        "help",
        "notice",
        "trick",
        "flaw",
        "contest",
        "answer",
        "ruling",
        "request",
        "initiative",
        "session",
      ].sort(),
    );
    for (const { system } of [...world.ChatMessage, ...world.Actor]) expect(system.format).toBe(2);
    expect(await player.run((id) => game.messages.get(id).rolls.map(({ total }) => total), root)).toEqual([
      2,
    ]);

    for (const seat of [player, gm]) {
      const before = await cardTexts(seat);
      expect(before).toHaveLength(11);
      await seat.reload();
      expect(await cardTexts(seat)).toEqual(before);
      await expect(seat.page.locator(".le-window")).toHaveCount(0);
    }
    const { Actor, ChatMessage } = await table.dump();
    expect({ Actor, ChatMessage }).toEqual({ Actor: world.Actor, ChatMessage: world.ChatMessage });
  },
);

for (const name of ['<b>Kit & "Co"</b>', "[[1d6]] {name} $&"]) {
  test(`the name ${name} is shown as typed`, async ({ table }) => {
    const system = { goal: name, concept: name };
    const items = [
      skill(name, "social"),
      trick(name),
      flaw(name),
      { name, type: "condition", system: { recovery: name } },
    ];
    const { gm, player, kit } = await gmAndPlayer(table, { name, legendDice: 1, items, system });
    const sheet = await player.openSheet(kit);
    await expect(sheet.locator(".le-name")).toHaveText(name);
    await expect(button(sheet, name)).toHaveCount(3);

    await button(sheet, name).first().click();
    await expect(dialog(player).locator(".window-title")).toHaveText(`${name}: ${name}`);
    await player.forceDice(6);
    await confirm(player);
    await expect(gm.lastCard.locator(".le-who")).toHaveText(`${name} ${name} · Social`);
    await call(player, "apply", await roll(player, kit, [6], { task: name, intent: name }), { story: name });
    await expect(gm.lastCard).toContainText(`Story benefit: ${name}`);
    await expect(gm.lastCard.locator(".le-told")).toContainText(name);

    const cards = [
      [await call(player, "useTrick", kit, name, { pay: true, ...NOW }), `Trick: ${name}`],
      [await call(player, "invokeFlaw", kit, name, NOW), `Flaw: ${name}`],
      [await call(player, "recover", kit, name, NOW), `Recovered from ${name}`],
      [await call(gm, "requestRoll", { skill: name, task: name, ...NOW }), `Roll for ${name}`],
    ];
    for (const [id, says] of cards) await expect(player.card(id)).toContainText(says);
    await pressOnTab(player, sheet, "history", `Undo: Recovered from ${name}`);
    await refusal(player, "useTrick", kit, name, { pay: true, ...NOW });
    await expect(player.notifications.last()).toContainText(`${name} does not have enough`);
    expect(await exportedLog(gm)).toContain(`${name}: Flaw: ${name}`);

    expect(await messageCount(gm)).toBe(6);
    for (const { page } of [gm, player]) {
      await expect(page.locator(".inline-roll")).toHaveCount(0);
      await expect(page.locator("b", { hasText: /^Kit & "Co"$/ })).toHaveCount(0);
    }
  });
}
