// Through the screens alone: a GM makes a host, and the sample decker runs against one from the compendium.
import { expect, test, type Seat } from "../../../support/index.ts";
import { confirm, dialog, fromPack, press } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { field, scoring } from "../helpers.ts";
import { fighters } from "./hosts.ts";

const sample = async (gm: Seat, pack: string, name: string) => {
  const { ownership: _, ...data } = await gm.run(
    async (uuid) => (await fromUuid(uuid)).toObject(),
    await fromPack(gm, pack, name),
  );
  return data;
};

test("the sample decker probes a host, enters by the backdoor, fights its IC, cracks a file and jacks out", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const latchkey = await gm.createActor(await sample(gm, "runners", "Latchkey"), player);
  const pawnshop = await gm.createActor(await sample(gm, "hosts", "Pawnshop Back Office"));
  const host = await gm.openSheet(pawnshop);
  const sheet = await onTab(await player.openSheet(latchkey), "matrix");
  const target = sheet.getByRole("combobox", { name: "Target" });
  await expect(target).not.toContainText("Pawnshop");
  await press(gm, host, "Show to players");

  /** Three clicks: the action, Roll and Apply. The host's dice are thrown with the decker's. */
  async function act(name: string, dice: number[], by = player) {
    await press(player, sheet, name);
    await player.forceDice(...dice);
    await confirm(player);
    expect(await player.unusedDice(), `dice that ${name} did not roll`).toBe(0);
    await press(by, by.lastCard, /^Apply/);
  }

  await press(player, sheet, /^Hot-sim VR/);
  await target.selectOption({ label: "Pawnshop Back Office" });
  await act("Probe", [...scoring(5, 13), ...scoring(3, 8)]);
  await act("Backdoor Entry", [...scoring(5, 15), ...scoring(2, 7)]);
  await expect(host).toContainText("Latchkey Inside Admin");
  await expect(host).toContainText("No alert");

  // Patrol spots him, and the host answers.
  await press(gm, host, "Launch Patrol IC");
  await gm.forceDice(...scoring(4, 6));
  await press(gm, host, "Patrol IC: Attack Latchkey");
  await player.forceDice(...scoring(1, 11));
  await press(player, player.lastCard, /^Defend$/);
  await press(player, player.lastCard, /^Apply/);
  await expect(host).toContainText("Alerted by Latchkey");
  await press(gm, host, "Launch Killer IC");
  expect(await fighters(player)).toEqual(["Killer IC", "Latchkey", "Patrol IC"]);

  await gm.closeWindows();
  await gm.forceDice(...scoring(3, 6));
  await press(gm, await gm.sidebar("combat"), "Killer IC: Attack Latchkey");
  await player.forceDice(...scoring(2, 11), ...scoring(2, 6));
  await press(player, player.lastCard, /^Defend$/);
  await press(player, player.lastCard, /^Soak$/);
  await press(player, player.lastCard, /^Apply/);
  expect(await player.read(latchkey, "system.persona.monitor.damage")).toBe(2);

  await gm.sidebar("chat");
  await target.selectOption({ label: "Killer IC" });
  await act("Data Spike", [...scoring(6, 13), ...scoring(2, 9), ...scoring(1, 4)], gm);
  await expect.poll(() => fighters(player)).toEqual(["Latchkey", "Patrol IC"]);

  const nextRound = async () => press(gm, await gm.sidebar("combat"), "Next Round");
  await nextRound();
  await expect(sheet).not.toContainText("Ticket 4471");
  await act("Crack File: Unidentified file 2", [...scoring(4, 15), ...scoring(1, 4)]);
  await expect(player.lastCard).toContainText("Ticket 4471");
  // Four actions met 8 hits, and his hacking programs add to that. Baby Monitor shows it.
  const score = Number(await sheet.locator(".le-overwatch b").textContent());
  expect(score).toBeGreaterThan(8);
  expect(score).toBeLessThan(40);

  await nextRound();
  await press(player, sheet, /^Augmented reality/);
  await press(player, sheet, "Jack Out");
  await expect(sheet.locator(".le-overwatch b")).toHaveText("0");
  await expect(await gm.openSheet(pawnshop)).toContainText("Latchkey Outside Outsider");
  expect(await player.read(latchkey, "system.persona.isBricked")).toBe(false);
  expect(await player.read(latchkey, "system.physical.value"), "he left VR first, so no dumpshock").toBe(0);
});

test("a GM makes a host from a rating with the keyboard, and gives it a file", async ({ table }) => {
  const gm = await table.seat("gm");
  await press(gm, await gm.sidebar("actors"), "Add a host");
  await expect(field(dialog(gm), "Rating")).toBeFocused();
  await field(dialog(gm), "Rating").fill("2");
  await expect(dialog(gm)).toContainText("Patrol IC and Killer IC");
  await dialog(gm).getByText("More options").click();
  await field(dialog(gm), "Attack").selectOption("3");
  await expect(dialog(gm).locator(".le-tag")).toHaveText([
    "Attack 5",
    "Sleaze 2",
    "Data Processing 4",
    "Firewall 3",
  ]);
  await field(dialog(gm), "Name").fill("Kiosk");
  await gm.page.keyboard.press("Enter");

  const sheet = gm.window("Kiosk");
  await press(gm, sheet, "Edit");
  await field(sheet, "Black IC").check();
  await press(gm, sheet, "Add a file");
  await press(gm, sheet, "Add a file");
  await sheet
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  await expect(sheet.getByLabel("Encryption")).toHaveCount(1);
  await gm.enter(sheet.getByLabel("Encryption"), "3");
  await press(gm, sheet, "Edit");
  await expect(sheet.locator(".le-files li")).toHaveText(["New file Encryption 3"]);
  await expect(sheet.locator(".le-ice b")).toHaveText(["Patrol IC", "Killer IC", "Black IC"]);
});
