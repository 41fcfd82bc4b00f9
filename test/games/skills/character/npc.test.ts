// NPCs are made from lines of text, and a skill that is added by hand finds its Category.
import { expect, type Seat, test } from "../../../support/index.ts";
import { button, call, confirm, dialog, itemOf, NOW, press, refusal, update } from "../../../support/play.ts";
import { gmAndPlayer } from "../helpers.ts";

const npcs = (seat: Seat) =>
  seat.run(() =>
    game.actors
      .filter(({ type }) => type === "npc")
      .map(({ name, items }) => [name, ...items.map((item) => `${item.name}: ${item.system.category}`)])
      .sort(),
  );

test("the GM types NPCs, and is asked once about a skill that nobody knows", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  await press(gm, await gm.sidebar("actors"), "Quick NPC");
  const form = dialog(gm);
  await press(gm, form, "Create");
  await expect(form.getByRole("alert")).toContainText("Begin each line with a name");
  await form.getByLabel("Name and skills").fill("Harbour master: Bluffing, law and Knots\nDeckhand: Knots");
  await press(gm, form, "Create");
  await expect(form.getByRole("alert")).toHaveText("Choose a Category for Knots.");
  await form.getByLabel("Knots is new here").selectOption("maintenance");
  await expect(form).toContainText("Bluffing (Social) · Law (Academia) · Knots (Maintenance)");
  await confirm(gm);
  await call(gm, "createNpc", "Pilot: knots, Tides", { ...NOW, categories: { tides: "Physical Sciences" } });
  const made = [
    ["Deckhand", "Knots: maintenance"],
    ["Harbour master", "Bluffing: social", "Law: academia", "Knots: maintenance"],
    ["Pilot", "Knots: maintenance", "Tides: physicalSciences"],
  ];
  expect(await npcs(gm)).toEqual(made);

  await test.step("a text with any fault makes nobody", async () => {
    expect(await refusal(gm, "createNpc", "Cook: Law\nSpy: Lurking", NOW)).toBe(
      "Choose a Category for Lurking.",
    );
    expect(await refusal(gm, "createNpc", "Guard\n".repeat(21), NOW)).toContain("limits are 20 NPCs");
    expect(await refusal(player, "createNpc", "Guard", NOW)).toContain("may not create actors");
    await expect(button(await player.sidebar("actors"), "Quick NPC")).toHaveCount(0);
    expect(await npcs(gm)).toEqual(made);
  });
});

test("a skill added by hand takes the Category of its name, until one is chosen", async ({ table }) => {
  const { player, kit } = await gmAndPlayer(table);
  const sheet = await player.openSheet(kit);
  await sheet.locator("[data-action=toggleEditing]").click();
  await press(player, sheet, "Add: Skills");
  const renamed = async (skill: string, name: string) => {
    await update(player, skill, { name });
    return player.read(skill, "system.category");
  };
  const added = await itemOf(player, kit, "Skill");
  expect(await renamed(added, "electronics")).toBe("computers");
  expect(await renamed(added, "Electronics Repair")).toBe("academia");
  await player.page.locator("[name='system.category']").selectOption("maintenance");
  await table.settle();
  expect(await renamed(added, "Electronics")).toBe("maintenance");
  expect(await renamed(await itemOf(player, kit, "Climbing"), "Law")).toBe("athletics");
});
