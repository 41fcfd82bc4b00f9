// Repairs of vehicles and devices (X2).
import { expect, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  chosen,
  confirm,
  dialog,
  itemOf,
  newest,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import { field, headline, rolling, scoring } from "../helpers.ts";
import { garage } from "./fleet.ts";
import { boxesOf, onTheRoad } from "./road.ts";

const DECK = { name: "Deck", type: "device", system: { kind: "cyberdeck", rating: 2, attack: 3, sleaze: 3 } };

/** Sets a counter by hand, as a box on a sheet does. */
async function damage(seat, uuid: string, counter: string, boxes: number) {
  const sheet = await seat.openSheet(uuid);
  const pip = sheet.locator(`[data-name="${counter}"][data-to="${boxes}"]`);
  await pip.first().dispatchEvent("click");
  await seat.table.settle();
  await seat.closeWindows();
}

test("a van is repaired from its sheet, an hour a roll, and the damage that wrecked it meanwhile is left", async ({
  table,
}) => {
  const { player, axle, van } = await garage(table);
  const sheet = await player.openSheet(van);
  await expect(button(sheet, "Repair")).toHaveCount(0);
  expect(await refusal(player, "repair", axle, NOW)).toBe("There is no damage to repair.");
  await update(player, van, { "system.physical.value": 9 });
  await press(player, sheet, "Repair");
  expect(await chosen(field(dialog(player), "To repair"))).toBe("Van: 9 boxes");
  await expect(headline(dialog(player))).toHaveText("8 dice");
  await rolling(player, scoring(5, 8), () => confirm(player));
  const id = await newest(player);
  await expect(outcome(player.card(id))).toHaveText(/Under way\s+after 1 hour/);
  await expect(button(player.card(id), /Apply/)).toHaveCount(0);

  await update(player, van, { "system.physical.value": 14 });
  await rolling(player, [...scoring(3, 7), ...scoring(1, 6)], () => call(player, "settle", id));
  await expect(outcome(await threadCard(player, id))).toHaveText(/Repaired\s+after 3 hours/);
  expect([await boxesOf(player, van), await player.read(van, "system.stats.state")]).toEqual([[5], "fine"]);
  await call(player, "undo", id);
  expect(await boxesOf(player, van)).toEqual([14]);
});

test(
  "an assistant adds dice to a repair, and two repairs clear the same boxes once",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, rider, axle, van, kestrel } = await onTheRoad(table);
    await update(player, van, { "system.physical.value": 2 });
    const alone = await rolling(gm, scoring(2, 8), () => call(gm, "repair", axle, NOW));
    const helped = await call(player, "repair", axle, { teamwork: true, ...NOW });
    await rolling(rider, scoring(1, 2), () => call(rider, "assist", helped, kestrel, NOW));
    await rolling(player, scoring(2, 9), () => call(player, "lead", helped, axle, NOW));
    await update(player, van, { "system.physical.value": 7 });
    await table.settle();
    await atOnce([gm, () => start(gm, "apply", alone)], [player, () => start(player, "apply", helped)]);
    expect(await boxesOf(gm, van)).toEqual([5]);
    await expect(await threadCard(gm, helped)).toContainText("no longer there to be repaired");
  },
);

test("a friend repairs a bricked deck on a private card, and its holder applies that", async ({ table }) => {
  const { gm, player, rider, axle, kestrel } = await onTheRoad(table);
  await gm.run(
    async ([uuid, deck]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [deck])),
    [kestrel, DECK],
  );
  const deck = await itemOf(gm, kestrel, "Deck");
  await gm.close();
  await damage(rider, kestrel, `device:${deck.split(".").at(-1)}`, 9);
  expect(await rider.read(kestrel, "system.persona.isBricked")).toBe(true);

  const id = await rolling(player, scoring(8, 8), () =>
    call(player, "repair", axle, { mode: "self", ...NOW }),
  );
  await call(player, "boost", id, "autoHit");
  await expect(button(await threadCard(player, id), /Apply/)).toHaveCount(0);
  await expect(await threadCard(rider, id)).toContainText("Repair: Deck (Kestrel)");
  await press(rider, await threadCard(rider, id), /^\s*Apply/);
  expect(await rider.read(kestrel, "system.persona.isBricked")).toBe(false);

  await call(rider, "undo", id);
  await remove(rider, deck);
  await expect(await threadCard(rider, id)).toContainText("no longer there to be repaired");
  await expect(button(await threadCard(rider, id), /Apply/)).toHaveCount(0);
});

test("a vehicle's Matrix damage is a job of its own, and a repair whose dice run out clears nothing", async ({
  table,
}) => {
  const { player, axle, van, hornet } = await garage(table);
  await update(player, van, { "system.physical.value": 2 });
  await damage(player, van, "onboard", 3);
  expect(await refusal(player, "repair", hornet, { target: van, ...NOW })).toContain("cannot do repairs");
  const matrix = { target: van, matrix: true, ...NOW };
  const failed = await rolling(player, scoring(1, 1), () =>
    call(player, "repair", axle, { ...matrix, modifiers: [-7] }),
  );
  await expect(outcome(player.card(failed))).toContainText("Failure");
  await expect(button(player.card(failed), /Apply|Next interval/)).toHaveCount(0);

  await call(
    player,
    "apply",
    await rolling(player, scoring(3, 8), () => call(player, "repair", axle, matrix)),
  );
  expect([await player.read(van, "system.persona.monitor.damage"), await boxesOf(player, van)]).toEqual([
    0,
    [2],
  ]);
});
