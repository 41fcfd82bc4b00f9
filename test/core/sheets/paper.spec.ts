// A sheet prints what its reader may see.
import { KESTREL } from "../../games/pools/helpers.ts";
import { character } from "../../games/skills/helpers.ts";
import { expect, type Seat, test } from "../../support/index.ts";
import { call, press, refusal, update } from "../../support/play.ts";

const paper = (seat: Seat) => seat.page.frameLocator("#legend-and-edge-print").locator("body[data-printed]");

test("a character and a runner print, with no secret and no more than the reader may see", async ({
  table,
}) => {
  // No printer's dialog: the frame notes that it was asked for one, and with which fonts.
  table.beforeSeating = async (page) => {
    await page.addInitScript(() => {
      window.print = () =>
        void (document.body.dataset.printed = [...document.fonts].map(({ status }) => status).join());
    });
  };
  const [gm, other] = await table.seats("gm", "player2");
  const notes = '<p>Owes the guild.</p><section class="secret" id="secret-1"><p>Is the heir.</p></section>';
  const name = "<b>Kit</b></title>";
  const kit = await gm.createActor(character({ name, legendDice: 2, system: { notes } }));

  await press(gm, await gm.openSheet(kit), "Print");
  await expect(paper(gm)).toHaveAttribute("data-printed", "loaded,loaded");
  await expect(paper(gm).locator("h1")).toHaveText(name);
  for (const text of ["Find my sister", "Lockpicking", "Vanish", "Reckless", "Owes the guild."])
    await expect(paper(gm)).toContainText(text);
  await expect(paper(gm).locator("dl .pips .on")).toHaveCount(2);
  await expect(paper(gm)).not.toContainText("heir");

  await call(gm, "printSheet", await gm.createActor(KESTREL));
  await expect(paper(gm).locator("tr", { hasText: "Heavy pistol" })).toContainText("3 Physical");
  await expect(paper(gm).locator("tr", { hasText: "Perception" }).locator(".end").last()).toHaveText("5");

  await refusal(other, "printSheet", kit);
  await update(gm, kit, { "ownership.default": 1 });
  await call(other, "printSheet", kit);
  await expect(paper(other).locator("h1")).toHaveText(name);
  await expect(paper(other)).not.toContainText(/Lockpicking|sister|guild/);
  await update(gm, kit, { "ownership.default": 2 });
  await call(other, "printSheet", kit);
  await expect(paper(other)).toContainText("Owes the guild.");
  await expect(paper(other)).not.toContainText("heir");
});
