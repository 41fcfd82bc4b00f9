// Text in journals, chat and descriptions becomes buttons that roll, or that ask for a roll.
import { KESTREL, MOTH, scoring } from "../games/pools/helpers.ts";
import { character } from "../games/skills/helpers.ts";
import { expect, type Seat, test } from "../support/index.ts";
import {
  button,
  call,
  chosen,
  confirm,
  dialog,
  fromPack,
  messageCount,
  NOW,
  outcome,
  press,
  start,
  update,
} from "../support/play.ts";

test("[[/skill …]] and [[/pool …]] in a journal are buttons that roll, and that a GM can post as a request", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  await gm.createActor(character(), player);
  await gm.createActor(KESTREL, player);
  const content = `<p>[[/skill Lockpicking]], [[/skill Origami | Academia]]{Fold it}, [[/pool Perception 3]],
    [[/pool Judge Intentions]], [[/pool 8 2]], [[/skill | Social]]</p>`;
  const uuid = await gm.run(async (html) => {
    const pages = [{ name: "Door", type: "text", text: { content: html } }];
    return (await JournalEntry.implementation.create({ name: "Vault", pages, ownership: { default: 2 } }))
      .uuid;
  }, content);
  const [journal, gms] = [await player.openSheet(uuid), await gm.openSheet(uuid)];

  await test.step("a player rolls", async () => {
    await expect(journal.getByRole("button", { name: /Request/ })).toHaveCount(0);
    await expect(journal).toContainText("[[/skill | Social]]");
    await player.forceDice(4, 4, ...scoring(3, 5), ...scoring(2, 6), ...scoring(1, 8));
    await press(player, journal, "Lockpicking");
    await confirm(player);
    await expect(gm.lastCard).toContainText("Kit Lockpicking · Investigation");
    const shown = {
      "Fold it": /Origami · Academia.*Unskilled/s,
      "Perception (3)": /Kestrel Perception.*Success/s,
      "Judge intentions": /Judge intentions\s+2 hits/,
      "8 dice (2)": /Failure.*threshold of 2/s,
    };
    for (const [name, card] of Object.entries(shown)) {
      await press(player, journal, name, "Shift");
      await expect(gm.lastCard).toContainText(card);
    }
    expect(await player.unusedDice()).toBe(0);
  });

  await test.step("the GM asks", async () => {
    await press(gm, gms, "Request a roll: Lockpicking", "Shift");
    await expect(outcome(player.lastCard)).toContainText("Lockpicking");
    await expect(button(player.lastCard, "Roll for Kit")).toBeVisible();
    await press(gm, gms, "Request a roll: Perception (3)");
    expect(await chosen(dialog(gm).locator("[name=test]"))).toBe("Perception");
    await confirm(gm);
    await player.forceDice(...scoring(2, 5));
    await press(player, player.lastCard, "Roll for Kestrel", "Shift");
    await expect(gm.lastCard).toContainText(/Failure.*threshold of 3/s);
  });

  await test.step("the buttons work in chat and in an item's description", async () => {
    await gm.chat("Try [[/skill Climbing]]");
    await press(player, player.lastCard, "Climbing", "Shift");
    await expect(gm.lastCard).toContainText("Kit Climbing · Athletics");
    const item = await player.run(() => game.user.character.items.getName("Vanish").uuid);
    await update(gm, item, { "system.description": "<p>[[/skill Haggling]]</p>" });
    await press(player, await player.openSheet(item), "Haggling", "Shift");
    await expect(gm.lastCard).toContainText("Kit Haggling · Social");
  });
});

/** Posts a line of chat, and resolves to it as this seat sees it. */
async function written(seat: Seat, text: string) {
  await seat.chat(`Now: ${text}`);
  return seat.card(await seat.run(() => game.messages.contents.at(-1).id));
}

for (const [lang, names] of Object.entries({
  en: ["Perception", "Stealth", "Medicine", "Social"],
  de: ["Wahrnehmung", "Heimlichkeit", "Medizin", "Soziales"],
}))
  test(`a reader in "${lang}" can roll a test or a Category that is named in either language`, async ({
    table,
  }) => {
    const gm = await table.seat("gm", { lang });
    await gm.createActor(character());
    await gm.createActor(KESTREL);
    const lines = ["pool Wahrnehmung", "pool stealth", "skill Nähen | Medizin", "skill Nähen | social"];
    for (const [index, line] of lines.entries()) {
      await press(gm, await written(gm, `[[/${line}]]`), index < 2 ? names[index] : "Nähen", "Shift");
      await expect(gm.lastCard).toContainText(names[index]);
    }
  });

test("a roll that cannot be made is no button, and says why", async ({ table }) => {
  const gm = await table.seat("gm");
  const reasons = {
    "[[/pool Percepton 3]]": "Percepton 3 There is no test called “Percepton”. Did you mean Perception?",
    "[[/pool Warnehmung]]{Look}": "Look There is no test called “Warnehmung”. Did you mean Wahrnehmung?",
    "[[/skill Boats | Vehicle]]": "no Category called “Vehicle”. Did you mean Vehicle Operation?",
    "[[/pool 0]]": "Dice must be a whole number from 1 to 200, not 0.",
    "[[/pool 201 2]]": "from 1 to 200, not 201.",
  };
  for (const [text, reason] of Object.entries(reasons)) {
    const line = await written(gm, text);
    await expect(line.locator(".le-broken-roll")).toContainText(reason);
    await expect(line.locator(".le button")).toHaveCount(0);
  }
});

test("a button's label is the task of its roll, and of a request for it", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  await gm.createActor(character(), player);
  await gm.createActor(KESTREL, player);
  const task = () => gm.run(() => game.messages.contents.at(-1).system.task);
  const line = await written(
    gm,
    "[[/skill Climbing]]{Scale the wall} [[/pool Stealth]]{Slip past} [[/skill Haggling]]",
  );
  for (const label of ["Scale the wall", "Slip past"]) {
    await press(gm, line, `Request a roll: ${label}`, "Shift");
    expect(await task()).toBe(label);
  }
  await press(gm, line, "Request a roll: Haggling", "Shift");
  expect(await task()).toBe("");
  await press(
    player,
    await written(player, "[[/skill Climbing]]{Scale the wall}"),
    "Scale the wall",
    "Shift",
  );
  await expect(gm.lastCard).toContainText("Scale the wall");
});

test("a dialog shows the test or Category that a macro named in words", async ({ table }) => {
  const gm = await table.seat("gm");
  const [kit, kestrel] = [await gm.createActor(character()), await gm.createActor(KESTREL)];
  const cases: [string, unknown[], Record<string, string>][] = [
    [
      "requestRoll",
      [{ test: "Wahrnehmung", attribute: "Logic" }],
      { test: "Perception", attribute: "Logic" },
    ],
    ["requestRoll", [{ skill: "Origami", category: "Medizin" }], { category: "Medicine" }],
    ["rollSkill", [kit, { skill: "Origami", category: "Medicine" }], { category: "Medicine" }],
    [
      "rollPool",
      [kestrel, { test: "Con", opponent: "madeUp", against: "Judge Intentions" }],
      { against: "Judge intentions" },
    ],
  ];
  for (const [name, args, shown] of cases) {
    void start(gm, name, ...args);
    await expect(dialog(gm)).toBeVisible();
    for (const [field, label] of Object.entries(shown))
      expect(await chosen(dialog(gm).locator(`[name=${field}]`))).toBe(label);
    await gm.closeWindows();
  }
});

test("a GM rolls as a player's character only by choosing them", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kit = await gm.createActor(character(), player);
  const line = await written(gm, "[[/skill Climbing]]");
  const rifles = await fromPack(gm, "skills", "Rifles");

  await press(gm, line, "Climbing", "Shift");
  await expect(gm.notifications).toHaveText([/Select the token/]);
  expect(await messageCount(gm)).toBe(1);

  await test.step("they are asked once, however often they press", async () => {
    await press(gm, line, "Climbing");
    await press(gm, line, "Climbing");
    await expect(gm.page.locator(".le-dialog")).toHaveCount(1);
    await dialog(gm).getByLabel("Who rolls").selectOption({ label: "Kit" });
    await confirm(gm);
    await confirm(gm);
    await expect(gm.lastCard).toContainText(/Kit.*Climbing/s);
    expect(await messageCount(gm)).toBe(2);
  });

  await test.step("nor do they assist as one", async () => {
    const [moth, kestrel] = [await gm.createActor(MOTH), await gm.createActor(KESTREL, player)];
    const team = await call(gm, "rollPool", moth, { test: "stealth", teamwork: true, ...NOW });
    await press(gm, gm.card(team), "Assist", "Shift");
    expect(await messageCount(gm)).toBe(3);

    await test.step("but a macro that names nobody gets the likeliest, as released", async () => {
      const skill = await call(gm, "useItem", rifles, NOW);
      const assist = await call(gm, "assist", team, null, NOW);
      const rollers = (ids: string[]) => ids.map((id) => game.messages.get(id).system.actor);
      expect(await gm.run(rollers, [skill, assist])).toEqual([kit, kestrel]);
    });
  });

  await test.step("a selected token needs no question", async () => {
    await gm.control((await gm.placeToken(kit)).token);
    await press(gm, line, "Climbing", "Shift");
    await expect(gm.lastCard).toContainText(/Kit.*Climbing/s);
  });
});
