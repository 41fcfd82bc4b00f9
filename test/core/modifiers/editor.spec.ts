// A GM writes modifiers in words, on an Item's sheet, and a player sees what makes up each number.
import { field, gear, KESTREL, varied } from "../../games/pools/helpers.ts";
import { button, confirm, dialog, itemOf, press } from "../../support/play.ts";
import { expect, test } from "../../support/index.ts";
import { add, fillIn, openModifiers, rows } from "./editing.ts";

test(
  "a GM writes, edits and deletes modifiers, and the player's sheet explains its numbers",
  { tag: ["@versions", "@styles"] },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const kestrel = await gm.createActor(varied(KESTREL, {}, gear("<i>Suit</i>", {})), player);
    const own = await player.openSheet(kestrel);
    const sheet = await openModifiers(gm, await itemOf(gm, kestrel, "<i>Suit</i>"));
    await expect(field(sheet, "Armour")).toBeHidden();

    await add(gm, sheet, { Amount: 2, On: "Stealth", Also: "melee attacks" });
    await add(gm, sheet, { "What changes": "Reaction" });
    await add(gm, sheet, { "What changes": "Overflow boxes", Amount: 2 });
    await add(gm, sheet, { "What changes": "Boxes before wounds count" });
    await add(gm, sheet, { "What changes": "A wild die that joins the pool" });
    await expect(rows(sheet)).toHaveText([
      "+2 dice on Stealth and melee attacks",
      "+1 Reaction",
      "+2 overflow boxes",
      "Wounds count from one box later",
      "A wild die Never applies: it names no test.",
    ]);

    await button(own, /^Stealth/).hover();
    await expect(player.page.locator("#tooltip")).toHaveText(
      "Stealth: 10 diceStealth +4Agility +4<i>Suit</i> +2",
    );

    await press(gm, sheet, "Edit: +1 Reaction");
    await fillIn(gm, { Amount: 1.5 });
    await expect(dialog(gm).getByRole("alert")).toContainText("Amount must be a whole number");
    await fillIn(gm, { Amount: 3 });
    await confirm(gm);
    await press(gm, sheet, "Delete: A wild die");
    await confirm(gm);
    await expect(rows(sheet)).toHaveText([/Stealth/, "+3 Reaction", /overflow/, /Wounds/]);
    await expect(button(sheet, "Add a modifier")).toBeFocused();
    await expect(button(own, /^Reaction/)).toContainText("3 (6)");

    await own.getByRole("tab", { name: "Notes" }).focus();
    await player.page.keyboard.press("ArrowRight");
    await expect(own.getByRole("tab", { selected: true })).toHaveText(/Modifiers/);
    await press(player, own, "Active: <i>Suit</i>");
    await expect(sheet.getByRole("checkbox", { name: /^Active/ })).not.toBeChecked();
    expect(await player.read(kestrel, "system.stats.attributes.reaction")).toBe(3);
  },
);

test("the arrow keys pass a word that is chosen already", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, {}, gear("Suit", {})));
  await press(gm, await openModifiers(gm, await itemOf(gm, kestrel, "Suit")), "Add a modifier");
  await fillIn(gm, { On: "actions" });
  await field(dialog(gm), "Also").focus();
  for (const next of ["all tests", "attacks"]) {
    await gm.page.keyboard.press("ArrowDown");
    await expect(dialog(gm)).toContainText(`+1 die on actions and ${next}`);
  }
});
