// Sums are typed as people write them, key by key, and are shown in the reader's language.
import { expect, test } from "../../../../support/index.ts";
import { dialog, itemOf } from "../../../../support/play.ts";
import { onTab } from "../../../../support/tabs.ts";
import { KESTREL, varied } from "../../helpers.ts";
import { home } from "./team.ts";

test("a German GM types sums on the sheet, in a dialog and on a lifestyle", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "de" });
  const { keyboard } = gm.page;
  const kestrel = await gm.createActor(varied(KESTREL, {}, home("Loft", {})));
  const nuyen = () => gm.read(kestrel, "system.nuyen");
  const sheet = await onTab(await gm.openSheet(kestrel), "life");
  const box = sheet.locator("[data-counter=nuyen]");
  await gm.enter(box, "12.500.000 ¥");
  await expect.poll(nuyen).toBe(12_500_000);

  await sheet.locator("[data-action=payNuyen]").click();
  await expect(box).toHaveValue("12.500.000");
  expect(await box.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await expect(dialog(gm).locator("[name=amount]")).toBeFocused();
  await keyboard.type("1,5");
  await expect(dialog(gm).getByRole("alert")).toContainText("1.5");
  await expect(dialog(gm).locator("[name=amount]")).toHaveAttribute("aria-invalid", "true");
  await keyboard.type("k");
  await expect(dialog(gm).locator("[name=amount]")).not.toHaveAttribute("aria-invalid");
  await expect(dialog(gm).locator("[type=submit]")).toHaveText("1.500 ¥ bezahlen");
  await keyboard.press("Enter");
  await expect.poll(nuyen).toBe(12_498_500);

  // A sign adds or takes away.
  await gm.enter(box, "-500");
  await expect(box).toHaveValue("12.498.000");
  await gm.enter(box, "+2k");
  await expect(box).toHaveValue("12.500.000");

  const loft = await itemOf(gm, kestrel, "Loft");
  await gm.enter((await gm.openSheet(loft)).locator("[name='system.cost']"), "2.400");
  await expect(sheet).toContainText("2.400 ¥ pro Monat");
});
