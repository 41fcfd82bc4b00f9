/** Every form, by real keys at a typist's speed, while each write takes its time. */
import type { Locator } from "@playwright/test";
import { expect, type Seat, test } from "../../support/index.ts";
import { button, confirm, dialog, itemOf, press, start, update } from "../../support/play.ts";
import { onTab } from "../../support/tabs.ts";
import { KESTREL } from "../../games/pools/helpers.ts";
import { character, condition, trick } from "../../games/skills/helpers.ts";

const TABLE = { tag: "@table" };
const LATENCY = 300;

/** Types into the field that has the focus, and goes on with Tab. Between two fields, a redraw may land. */
async function typeAcross(seat: Seat, texts: string[], pause: () => Promise<unknown> = async () => {}) {
  for (const text of texts) {
    await seat.page.keyboard.type(text, { delay: 70 });
    await seat.page.keyboard.press("Tab");
    await pause();
  }
  await seat.table.settle();
}

/** Waits for the saves that a sheet has lined up, which leave one after another. */
const stored = (seat: Seat, uuid: string, path = "system") => expect.poll(() => seat.read(uuid, path));

const field = (form: Locator, label: string): Locator => form.getByLabel(label, { exact: true });

/** Unlike a click, Playwright's `selectText` does not try again if a redraw replaces the field. */
const selectAll = (box: Locator) => expect(() => box.selectText()).toPass({ timeout: 5000 });

async function editing(seat: Seat, actor: string): Promise<Locator> {
  const sheet = await seat.openSheet(actor);
  await press(seat, sheet.locator(".le-header"), "Edit");
  await seat.queue.delay(LATENCY);
  return sheet;
}

/** Foundry puts an id into a selector as it is. */
async function expectUsableIds(form: Locator) {
  const ids = await form.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(ids.length).toBeGreaterThan(1);
  expect(ids.filter((id, index) => !/^[a-z][\w-]*$/i.test(id) || ids.indexOf(id) !== index)).toEqual([]);
}

test("a runner's sheet stores what was typed, and shows what is stored", TABLE, async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  const sheet = await editing(player, kestrel);
  const { keyboard, mouse } = player.page;
  await expectUsableIds(sheet);

  await test.step("a redraw keeps the selection that Tab made", async () => {
    await selectAll(field(sheet, "Body"));
    await typeAcross(player, ["5", "2", "6"], () => table.settle());
    await stored(gm, kestrel, "system.attributes").toMatchObject({
      body: { base: 5, bonus: 2 },
      agility: { base: 6, bonus: 0 },
    });
  });

  await test.step("fields that are still on their way stay as typed", async () => {
    await selectAll(field(sheet, "Firearms"));
    await player.queue.hold();
    await typeAcross(player, ["12", "-1", "Heavy pistols", "Rifles"]);
    await update(gm, kestrel, { "system.knowledge": "Gangs" });
    await expect(field(sheet, "Knowledge")).toHaveValue("Gangs");
    await expect(field(sheet, "Firearms: Specialisation")).toHaveValue("Heavy pistols");
    await player.queue.release();
    await stored(gm, kestrel, "system.skills.firearms").toEqual({
      rank: 12,
      bonus: -1,
      specialisation: "Heavy pistols",
      expertise: "Rifles",
    });
  });

  await test.step("a half-typed number outlives someone else's change to it", async () => {
    await selectAll(field(sheet, "Essence before implants"));
    await keyboard.type("4.");
    await update(gm, kestrel, { "system.essence": 1 });
    await typeAcross(player, ["25"]);
    await stored(gm, kestrel, "system.essence").toBe(4.25);
  });

  await test.step("a value that is changed and changed straight back", async () => {
    await field(sheet, "Logic").focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown"])
      await keyboard.press(key, { delay: 60 });
    await stored(gm, kestrel, "system.attributes.logic.base").toBe(2);
    await expect(field(sheet, "Logic")).toHaveValue("2");
  });

  await test.step("a value that is cut, rounded or refused gives way to the stored one", async () => {
    const cases = [
      ["Initiative dice", "9", "Enter", "5"],
      ["Initiative dice", "7", "Tab", "5"],
      ["Willpower", "3.4", "Enter", "3"],
      ["Karma", "12", "Enter", "12"],
      ["Karma", "5-", "Tab", "12"],
      ["Name", " ", "Tab", "Kestrel"],
    ];
    for (const [label, text, key, shown] of cases) {
      await selectAll(field(sheet, label));
      await keyboard.type(text);
      await keyboard.press(key);
      await table.settle();
      await expect(field(sheet, label), `${label} typed as ${text}`).toHaveValue(shown);
    }
    expect(await gm.read(kestrel, "system.karma")).toBe(12);
    expect(await gm.read(kestrel, "system.initiative.dice")).toBe(5);
  });

  await test.step("neither a click in a box nor the wheel changes it", async () => {
    // Foundry listens to the wheel, which is what makes Chromium pass it to a number.
    await player.run(() => addEventListener("wheel", () => {}, { passive: false }));
    const rank = field(sheet, "Stealth");
    const { width, height } = (await rank.boundingBox())!;
    for (const across of [0.5, 0.7]) await rank.click({ position: { x: width * across, y: height * 0.35 } });
    await mouse.wheel(0, 10);
    await table.settle();
    await expect(rank).toHaveValue("4");
  });

  await test.step("a click outlasts the redraw that it causes", async () => {
    await field(sheet, "Charisma").fill("7");
    await sheet.getByText("Astral initiative").click({ delay: LATENCY + 200 });
    await stored(gm, kestrel).toMatchObject({
      attributes: { charisma: { base: 7 } },
      initiative: { astral: true },
    });
  });

  await test.step("quick clicks on boxes end at the last", async () => {
    await player.queue.hold();
    for (const box of [3, 5, 3]) await button(sheet, `Stun ${box}`).click();
    await player.queue.release();
    await expect(sheet.locator(".le-history > li")).toContainText(["−2 Stun", "+2 Stun", "+3 Stun"]);
    expect(await gm.read(kestrel, "system.stun.value")).toBe(3);
  });

  await test.step("a bonus that is worked out is not offered for editing", async () => {
    await player.run((uuid) => {
      // As an Active Effect does.
      fromUuidSync(uuid).system.attributes.reaction.bonus += 2;
      fromUuidSync(uuid).system.defenseBonus += 2;
      fromUuidSync(uuid).render();
    }, kestrel);
    await expect(field(sheet, "Reaction: augmentation")).toHaveValue("0");
    await expect(sheet.locator("[name='system.defenseBonus']")).toHaveValue("0");
  });
});

test("a character's sheet and a dialog keep up with a typist", TABLE, async ({ table }) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor(character({ items: [trick("Feint", { uses: 3 })] }));
  const sheet = await editing(gm, kit);
  const { keyboard } = gm.page;
  await expectUsableIds(sheet);

  await test.step("text, counters and marks", async () => {
    await selectAll(field(sheet, "Name"));
    await typeAcross(gm, ["Kit Marlowe", "A thief with debts"]);
    await selectAll(field(sheet, "Stored Advantages"));
    await typeAcross(gm, ["2", "11"]);
    await selectAll(field(sheet, "Used"));
    await keyboard.type("2\n");
    const mark = button(sheet, "Progress marks in Medicine 1");
    await mark.press("Space");
    await stored(gm, kit, "system.progress.medicine").toBe(1);
    await stored(gm, kit, "system.advantages").toBe(2);
    await stored(gm, kit).toMatchObject({ concept: "A thief with debts", initiativeBonus: 11 });
    await expect(mark).toBeFocused();
    await expect(field(sheet, "Name")).toHaveValue("Kit Marlowe");
    await expect(field(sheet, "Used")).toHaveValue("2");
  });

  await test.step("the notes stay open when the last field's redraw lands", async () => {
    await field(sheet, "Goal").fill("Pay them off");
    await (await onTab(sheet, "notes")).locator("prose-mirror button.toggle").click();
    await stored(gm, kit, "system.goal").toBe("Pay them off");
    await keyboard.type("Owes the Guild", { delay: 30 });
    await keyboard.press("ControlOrMeta+s");
    await stored(gm, kit, "system.notes").toContain("Owes the Guild");
  });

  await test.step("a dialog, while writes land", async () => {
    const asked = start(gm, "requestRoll", { game: "skills" });
    await field(dialog(gm), "Skill").focus();
    await expectUsableIds(dialog(gm));
    await gm.page.evaluate(() => {
      for (const name of ["Ada", "Bo", "Cy"]) void Actor.implementation.create({ name, type: "character" });
    });
    await keyboard.type("Lockpicking", { delay: 110 });
    await expect(field(dialog(gm), "Cy")).toBeVisible();
    await expect(field(dialog(gm), "Category")).toHaveValue("investigation");
    await confirm(gm);
    expect(await gm.read(`ChatMessage.${(await asked).id}`, "system.skill")).toBe("Lockpicking");
  });

  await test.step("closing the sheet saves the field in hand", async () => {
    await selectAll(field(sheet, "Concept"));
    await keyboard.type("Retired");
    await gm.closeWindows();
    await stored(gm, kit, "system.concept").toBe("Retired");
  });
});

test("every item's sheet keeps up with a typist, and takes a new picture", TABLE, async ({ table }) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor(character({ items: [condition("Angry")] }));
  const { actor: grunt } = await gm.placeToken(await gm.createActor({ ...KESTREL, type: "grunt" }));
  const tick = async (sheet: Locator, ...labels: string[]) => {
    for (const label of labels) await field(sheet, label).click();
  };
  const from = async (sheet: Locator, label: string, ...texts: string[]) => {
    await selectAll(field(sheet, label));
    await typeAcross(gm, texts, () => gm.page.waitForTimeout(LATENCY - 100));
  };
  const items: [holder: string, name: string, edit: (sheet: Locator) => Promise<void>, system: object][] = [
    [
      grunt,
      "Heavy pistol",
      async (sheet) => {
        await from(sheet, "Attack Rating: Close", "12", "11", "9");
        await tick(sheet, "BF", "SS");
      },
      { ratings: { close: 12, near: 11, medium: 9, far: 0 }, modes: ["SA", "BF"] },
    ],
    [
      grunt,
      "Armoured jacket",
      async (sheet) => {
        await from(sheet, "Armour", "-2");
        await sheet.getByRole("tab", { name: /^Modifiers/ }).click();
        for (let click = 0; click < 3; click++)
          await sheet.getByRole("checkbox", { name: /^Active/ }).click();
      },
      { armour: -2, active: false },
    ],
    [
      kit,
      "Angry",
      (sheet) => tick(sheet, "Athletics", "Combat", "Social", "Academia", "Investigation"),
      { categories: ["academia", "athletics", "combat", "investigation"] },
    ],
    [kit, "Vanish", (sheet) => from(sheet, "Uses", "12"), { uses: 12 }],
    [kit, "Climbing", (sheet) => field(sheet, "Category").pressSequentially("Soc"), { category: "social" }],
    [kit, "Reckless", async () => {}, { description: "" }],
  ];
  await gm.queue.delay(LATENCY);
  for (const [holder, name, edit, system] of items) {
    await test.step(name, async () => {
      const item = await itemOf(gm, holder, name);
      const sheet = await gm.openSheet(item);
      await expectUsableIds(sheet);
      await edit(sheet);
      await selectAll(field(sheet, "Name"));
      await gm.page.keyboard.type("Mine", { delay: 70 });
      // The sheet is redrawn while the picker is open.
      await sheet.getByAltText("Picture").click();
      await stored(gm, item, "name").toBe("Mine");
      await gm.page.getByLabel("Path").fill("icons/svg/skull.svg");
      await gm.page.keyboard.press("Enter");
      await stored(gm, item, "img").toBe("icons/svg/skull.svg");
      // A module may submit the whole form, in which an unticked box is null.
      await gm.run(async (uuid) => void (await fromUuidSync(uuid).sheet.submit()), item);
      await stored(gm, item).toMatchObject(system);
      await gm.closeWindows();
    });
  }
});
