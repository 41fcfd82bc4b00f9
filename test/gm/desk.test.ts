// The GM's desk follows the party live, and gives, awards, requests and ends things for it.
import type { Locator } from "@playwright/test";
import {
  edgeOf,
  GANGER,
  KESTREL,
  MOTH,
  scoring,
  setSetting,
  varied,
  withEdge,
} from "../games/pools/helpers.ts";
import { character, legendDice, roll, skill } from "../games/skills/helpers.ts";
import { expect, type Seat, type Table, test } from "../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  fromPack,
  itemNames,
  NOW,
  outcome,
  press,
  refusal,
  update,
} from "../support/play.ts";

async function openDesk(gm: Seat): Promise<Locator> {
  await press(gm, await gm.sidebar("actors"), "GM desk");
  await gm.sidebar("chat");
  return gm.window("GM desk");
}

const member = (desk: Locator, name: string) =>
  desk.locator(".le-party > li").filter({ has: desk.page().getByRole("button", { name, exact: true }) });
const waiting = (desk: Locator) => desk.getByRole("listitem").filter({ hasText: /Waiting for/ });

async function skillsParty(table: Table) {
  const [gm, player] = await table.seats("gm", "player1");
  const kit = await gm.createActor(character({ legendDice: 2 }), player);
  const ash = await gm.createActor(
    character({ name: "Ash", items: [skill("Surgery", "medicine")] }),
    "player2",
  );
  const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
  return { gm, player, kit, ash, guard, desk: await openDesk(gm) };
}

test("the desk shows a Personal Skills party live, and the cards that wait on someone", async ({ table }) => {
  const { gm, player, kit, desk } = await skillsParty(table);

  await test.step("the party, and no NPC", async () => {
    await expect(desk.locator(".le-party > li")).toHaveCount(2);
    await expect(member(desk, "Kit")).toContainText("Goal: Find my sister");
    await expect(member(desk, "Kit")).toContainText("Flaws: Reckless");
    await expect(member(desk, "Kit").getByRole("group", { name: "Legend Dice: 2" })).toBeVisible();
    await expect(desk.locator("dl > div")).toHaveText([
      /^Climbing (Kit, Ash|Ash, Kit)$/,
      /^Haggling (Kit, Ash|Ash, Kit)$/,
      /^Lockpicking (Kit, Ash|Ash, Kit)$/,
      "Surgery Ash",
    ]);
  });

  await test.step("a player's roll shows at once, and waits until it is applied", async () => {
    await roll(player, kit, [3, 2], { legendDie: true });
    await expect(member(desk, "Kit").getByRole("group", { name: "Legend Dice: 1" })).toBeVisible();
    await expect(waiting(desk)).toHaveText([/Kit: Lockpicking.*Waiting for Kit/]);
    await press(gm, waiting(desk), /Lockpicking/);
    await press(gm, gm.window(/^Card$/), /^Apply/);
    await expect(waiting(desk)).toHaveCount(0);
    await expect(member(desk, "Kit")).toContainText("Conditions: Angry");
    await gm.closeWindows();
    await openDesk(gm);
  });

  await test.step("a request waits for those who have yet to roll", async () => {
    await press(gm, desk, "Request a roll");
    await dialog(gm).getByLabel("Skill", { exact: true }).fill("Climbing");
    await confirm(gm);
    await expect(waiting(desk)).toHaveText([/Climbing.*Waiting for (Kit and Ash|Ash and Kit)/]);
    await player.forceDice(5);
    await press(player, player.lastCard, "Roll for Kit", "Shift");
    await expect(outcome(gm.lastCard)).toHaveText("Success");
    await expect(waiting(desk)).toHaveText([/Waiting for Ash/]);

    await press(gm, desk, "Request a roll: Ash");
    await expect(dialog(gm).getByRole("checkbox", { name: "Ash" })).toBeChecked();
    await expect(dialog(gm).getByRole("checkbox", { name: "Kit" })).not.toBeChecked();
  });

  await test.step("it is the GM's alone", async () => {
    await expect(button(await player.sidebar("actors"), "Import a runner")).toBeVisible();
    await expect(button(await player.sidebar("actors"), "GM desk")).toHaveCount(0);
    expect(await refusal(player, "openDesk")).toBe("Only a GM can do that.");
  });
});

test("from the desk the GM drops items on one or all, awards Legend Dice and ends the game session", async ({
  table,
}) => {
  const { gm, player, kit, ash, guard, desk } = await skillsParty(table);
  const kestrel = await gm.createActor(KESTREL, player);
  const everyone = desk.getByText(/^Drop an item/);
  const held = (type: string) =>
    Promise.all([kit, ash, guard, kestrel].map((one) => itemNames(gm, one, type)));

  await test.step("a drop on one, and on all who play its game", async () => {
    const trick = await fromPack(gm, "tricks", "Stolen Passcodes");
    await gm.drag(trick, member(desk, "Ash"));
    expect(await held("trick")).toEqual([["Vanish"], ["Vanish", "Stolen Passcodes"], ["Vanish"], []]);
    await gm.drag(trick, everyone);
    expect(await held("trick")).toEqual([
      ["Vanish", "Stolen Passcodes"],
      ["Vanish", "Stolen Passcodes"],
      ["Vanish"],
      [],
    ]);
    await gm.drag(await fromPack(gm, "conditions", "Winded"), everyone);
    await gm.drag(await fromPack(gm, "conditions", "Angry"), member(desk, "Kit"));
    expect(await held("condition")).toEqual([["Winded", "Angry"], ["Winded"], [], []]);
    await expect(member(desk, "Kit")).toContainText("Conditions: Winded, Angry");
  });

  await test.step("a drop that cannot work says why", async () => {
    await gm.drag(await fromPack(gm, "conditions", "Angry"), member(desk, "Kestrel"));
    await expect(gm.notifications.filter({ hasText: "Angry belongs to the other game" })).toBeVisible();
    await gm.drag(guard, everyone);
    await expect(gm.notifications.filter({ hasText: "Only an item" })).toBeVisible();
  });

  await test.step("P12: an award", async () => {
    await press(gm, desk, "Award a Legend Die");
    await dialog(gm).getByRole("checkbox", { name: "Kit" }).uncheck();
    await confirm(gm);
    expect([await legendDice(player, kit), await legendDice(player, ash)]).toEqual([2, 1]);
    await press(gm, member(desk, "Kit"), "Legend Dice 4");
    expect(await legendDice(player, kit)).toBe(4);
  });

  await test.step("P12: the end of the game session", async () => {
    await press(gm, desk, "End the game session");
    await confirm(gm);
    expect([await legendDice(player, kit), await legendDice(player, ash)]).toEqual([5, 2]);
    await expect(desk).toContainText("Game session 2");
    await expect(player.lastCard).toContainText("Gained Stolen Passcodes");
    await press(gm, gm.lastCard, "Undo");
    await expect(desk).toContainText("Game session 1");
    expect(await legendDice(player, kit)).toBe(4);
  });
});

test("the desk runs a party of runners: wounds, Edge, requests, time, and a confrontation without tokens", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  await setSetting(gm, "game", "pools");
  const kestrel = await gm.createActor(varied(KESTREL, withEdge(1, 4)), player);
  const moth = await gm.createActor(varied(MOTH, withEdge(0, 3)), "player2");
  await gm.createActor(GANGER);
  const desk = await openDesk(gm);

  await test.step("wounds and skills, live", async () => {
    await expect(desk.locator(".le-party > li")).toHaveCount(2);
    await expect(button(desk, "Award a Legend Die")).toHaveCount(0);
    await expect(desk.locator("dl > div").filter({ hasText: "Firearms" })).toHaveText("Firearms Kestrel 4");
    await update(player, kestrel, { "system.physical.value": 3 });
    await expect(member(desk, "Kestrel")).toContainText("Physical 3/10, Stun 0/10");
    await expect(member(desk, "Kestrel")).toContainText("Wounds: −1 die");
  });

  await test.step("S8: Edge for all", async () => {
    await press(gm, desk, "Award Edge");
    await confirm(gm);
    expect([await edgeOf(player, kestrel), await edgeOf(player, moth)]).toEqual([2, 1]);
    await expect(member(desk, "Moth").getByRole("group", { name: "Edge: 1" })).toBeVisible();
  });

  await test.step("S6: a request that fails, and time passing", async () => {
    await press(gm, desk, "Request a roll: Kestrel");
    await dialog(gm).getByLabel("Test", { exact: true }).selectOption("Perception");
    await dialog(gm).getByLabel("Threshold", { exact: true }).fill("3");
    await confirm(gm);
    await player.forceDice(...scoring(1, 4));
    await press(player, player.lastCard, "Roll for Kestrel", "Shift");
    const failed = player.cards.filter({ hasText: "against a threshold of 3" });
    await expect(button(failed, "Try again (−2 dice)")).toBeVisible();
    await press(gm, desk, "Time passes");
    await expect(button(failed, "Try again")).toBeVisible();
  });

  await test.step("S9: a confrontation, in a world with no scene", async () => {
    await press(gm, desk, "Start a confrontation");
    const combatants = await player.run(() => game.combats.contents[0].combatants.map(({ name }) => name));
    expect(combatants.sort()).toEqual(["Kestrel", "Moth"]);
    await expect(member(desk, "Kestrel")).toContainText("Left: 1 Major, 2 Minor");
    await call(player, "spendAction", kestrel, "move", NOW);
    await expect(member(desk, "Kestrel")).toContainText("Left: 1 Major, 1 Minor");
    await press(gm, desk, "End the confrontation (round 1)");
    await gm.page.getByRole("button", { name: "Yes" }).click();
    await expect(button(desk, "Start a confrontation")).toBeVisible();
    await expect(member(desk, "Kestrel")).not.toContainText("Left:");
  });
});
