// A runner's life, implants and qualities arrive by import, work in play, and outlast the next import.
import { readFileSync } from "node:fs";
import { expect, test } from "../../../support/index.ts";
import { dialog, itemOf, press, update } from "../../../support/play.ts";
import { samurai } from "../import/fixtures/campaign.ts";
import { edited } from "../import/fixtures/index.ts";
import { importByApi, openImport, paste, stateOf } from "../import/importing.ts";

/** As the release before contacts and the modifiers of implants imported her. */
const BEFORE = JSON.parse(
  readFileSync(new URL("../import/fixtures/before-campaign.json", import.meta.url), "utf8"),
);

const TOTALS = {
  attributes: { agility: 6, reaction: 6 },
  initiative: 10,
  initiativeDice: 3,
  defenseRating: 12,
  monitors: { physical: 14 },
};

const standingOf = (seat, runner) =>
  seat.run((uuid) => {
    const { nuyen, reputation, heat, totalKarma } = fromUuidSync(uuid).system;
    return [nuyen, reputation, heat, totalKarma];
  }, runner);

test("a runner's life arrives, and what play changed outlasts the next file and its Undo", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await openImport(gm);
  await paste(gm, samurai.generic);
  await expect(dialog(gm)).toContainText(/Contacts Mother Tern\s+Identities Ada Brandt · Adelheid Roth/);
  await expect(dialog(gm)).toContainText(/Reflexbooster 2: Reaction \+2 \/ Initiative dice \+2/i);
  await gm.closeWindows();
  const runner = await importByApi(gm, samurai.generic);
  expect(await standingOf(gm, runner)).toEqual([12500, -2, 3, 40]);
  expect(await gm.read(runner, "system.stats.monitors.overflow")).toBe(14);
  const [sin, tern] = [await itemOf(gm, runner, "Ada Brandt"), await itemOf(gm, runner, "Mother Tern")];
  expect(await gm.read(tern, "system.description")).toBe("<p>Tea first, &lt;always&gt;.</p>");

  await update(gm, runner, { "system.nuyen": 20000 });
  await update(gm, sin, { "system.isBurned": true });
  await update(gm, tern, { "system.loyalty": 1 });
  const before = await stateOf(gm, runner);
  await importByApi(
    gm,
    edited(samurai.generic, (file) => {
      Object.assign(file, { reputation: -4, heat: 0, karma: 45 });
      file.sins[0].quality = 5;
      file.sins.pop();
      file.licenses.pop();
      file.contacts[0].influence = 6;
      file.qualities[0].rating = 3;
    }),
  );
  expect(await standingOf(gm, runner)).toEqual([20000, -4, 0, 45]);
  expect(await gm.read(sin, "system")).toMatchObject({
    rating: 5,
    isBurned: true,
    licences: [{ rating: 4 }],
  });
  expect(await gm.read(tern, "system")).toMatchObject({ connection: 6, loyalty: 1 });
  expect(await gm.read(runner, "system.stats.monitors.physical")).toBe(14);
  await gm.sidebar("chat");
  // The card names every change, however many there are.
  await expect(gm.lastCard).toContainText(/Reputation −2 → −4.*Firearms 4, Driving 2 → Firearms 4/s);
  await press(gm, gm.lastCard, "Undo");
  expect([await standingOf(gm, runner), await stateOf(gm, runner)]).toEqual([[20000, -2, 3, 40], before]);
});

test("a runner from the last release opens unchanged, and an update lets their implants be switched off", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const runner = await gm.createActor(BEFORE);
  expect(await gm.read(runner, "system.stats")).toMatchObject(TOTALS);
  await update(gm, await itemOf(gm, runner, "Wired reflexes 2"), { "system.description": "<p>Mine.</p>" });
  const before = await stateOf(gm, runner);

  expect(await importByApi(gm, samurai.genesis)).toBe(runner);
  expect(await gm.read(runner, "system.stats")).toMatchObject(TOTALS);
  expect(await standingOf(gm, runner)).toEqual([12500, 0, 0, 0]);
  expect(await gm.read(runner, "system.essences.total")).toBe(2.1);
  expect(await gm.read(await itemOf(gm, runner, "Shotgun (Gel)"), "system.count")).toBe(30);
  const after = await stateOf(gm, runner);
  await importByApi(gm, samurai.genesis);
  expect(await stateOf(gm, runner)).toEqual(after);

  const wires = await itemOf(gm, runner, "Wired reflexes 2");
  expect(await gm.read(wires, "system.description")).toBe("<p>Mine.</p>");
  for (const item of [wires, await itemOf(gm, runner, "Bone lacing, Titanium")])
    await update(gm, item, { "system.active": false });
  await importByApi(gm, samurai.genesis);
  expect(await gm.read(runner, "system.stats")).toMatchObject({
    initiative: 8,
    initiativeDice: 1,
    defenseRating: 10,
  });

  await gm.sidebar("chat");
  await expect(gm.lastCard).toContainText("Implants and qualities give their bonuses themselves");
  await press(gm, gm.lastCard, "Undo");
  expect([await standingOf(gm, runner), await stateOf(gm, runner)]).toEqual([[0, 0, 0, 0], before]);
});
