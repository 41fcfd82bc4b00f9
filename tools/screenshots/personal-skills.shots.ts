import type { Locator } from "@playwright/test";
import { call, dialog, NOW, press, threadCard } from "../../test/support/play.ts";
import { help, roll } from "../../test/games/skills/helpers.ts";
import { type Table, test } from "../../test/support/index.ts";
import { shoot } from "./shoot.ts";

/** The sample world's two players, with Juno and Bram. */
async function sampleParty(table: Table) {
  const one = await table.seat("player1", { world: "sample" });
  const two = await table.seat("player2");
  const [juno, bram] = await Promise.all([one, two].map((seat) => seat.run(() => game.user.character.uuid)));
  return { one, two, juno, bram };
}

async function place(window: Locator, position: object) {
  await window.evaluate(
    ({ id }, to) => void foundry.applications.instances.get(id).setPosition(to),
    position,
  );
}

const LEAP = { skill: "Acrobatics", task: "Jump to the moving train", intent: "Reach the courier first" };

test("the table", { tag: "@table" }, async ({ table }) => {
  const { one, two, juno, bram } = await sampleParty(table);
  await one.page.setViewportSize({ width: 1580, height: 880 });
  await call(one, "apply", await roll(one, juno, [3], { skill: "Running" }));
  await call(two, "useTrick", bram, "Percussive Maintenance", { pay: true, ...NOW });
  await roll(one, juno, [6, 5], { skill: "Motorcycles", task: "Catch up with the train", advantages: 1 });
  await one.sidebar("compendium");
  const sheet = await one.openSheet(juno);
  await place(sheet, { left: 310, top: 58, height: 798 });
  await press(one, sheet, "Acrobatics");
  await dialog(one).getByLabel("Task").fill(LEAP.task);
  await dialog(one).getByLabel("Intent").fill(LEAP.intent);
  await place(dialog(one), { left: 844, top: 58, width: 420 });
  // Soft shadows and gradients make the file much larger.
  await one.page.addStyleTag({
    content:
      ".application { box-shadow: none !important; } #stage { background-image: none !important; } #stage > * { visibility: hidden; }",
  });
  await shoot(one.page, "table", 400);
});

test("the manual's page", { tag: "@table" }, async ({ table }) => {
  const { one, two, juno, bram } = await sampleParty(table);
  await call(one, "apply", await roll(one, juno, [3], { skill: "Running" }));
  const sheet = await one.openSheet(juno);
  await shoot(sheet, "skills-sheet");
  await press(one, sheet, "Acrobatics");
  await dialog(one).getByLabel("Task").fill(LEAP.task);
  await dialog(one).getByLabel("Intent").fill(LEAP.intent);
  await shoot(dialog(one), "skills-dialog");
  await one.closeWindows();

  const root = await roll(one, juno, [6, 5], LEAP);
  await help(two, root, bram, [6], { skill: "Jury-Rigging" });
  await shoot((await threadCard(one, root)).locator("xpath=ancestor::li"), "skills-card");

  await one.forceDice(5);
  const contest = await call(one, "challenge", juno, bram, {
    skill: "Charm",
    intent: "Borrow the truck",
    ...NOW,
  });
  await two.forceDice(4);
  await call(two, "answerContest", contest, { skill: "Trucks", intent: "Keep it in one piece", ...NOW });
  await shoot((await threadCard(two, contest)).locator("xpath=ancestor::li"), "skills-contest");

  const gm = await table.seat("gm");
  const request = await call(gm, "requestRoll", {
    skill: "Searching",
    task: "Find the tracker on the hull",
    ...NOW,
  });
  await one.forceDice(5);
  await call(one, "answerRequest", request, juno, NOW);
  await shoot(gm.card(request), "skills-request");

  const twist = await roll(two, bram, [2], { skill: "Engine Repair", task: "Restart the dead locomotive" });
  await shoot(gm.card(twist), "skills-twist");

  await call(one, "narrate", root, { text: "Juno lands on the last carriage, one boot short.", ...NOW });
  await call(two, "chooseString", contest, "costly");
  await call(gm, "narrate", twist, { text: "It starts, in reverse, with nobody at the brake.", ...NOW });
  await call(gm, "endSession", { applyPending: true, ...NOW });
  await call(one, "openChronicle");
  await shoot(one.window("Chronicle"), "gm-chronicle");
});
