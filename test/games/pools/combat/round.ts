// One round of five runners against five grunts and a lieutenant, played through the screens. The benchmark reports what
// it took, and round.spec.ts holds it to its limits.
import { expect, type Seat, type Table, test } from "../../../support/index.ts";
import { countInputs } from "../../../support/inputs.ts";
import { button, call, dialog, NOW, press } from "../../../support/play.ts";
import { KESTREL, RIFLE, scoring, varied } from "../helpers.ts";

export const MOST = { clicks: 60, gmClicks: 20, chatHeight: 3000 };

/** What each runner does: a button on the sheet first, whom they target, and a tick in the dialog. */
const TURNS = [
  { name: "Ash", targets: [1, 2, 3, 4] },
  { name: "Briar", targets: [5], tick: /^Take Aim/ },
  { name: "Cinder", targets: [5], first: "Take Cover II" },
  { name: "Dusk", targets: [1], tick: /^Call a Shot/ },
  { name: "Ember", targets: [2], first: "Move" },
];

export const chatHeight = (seat: Seat): Promise<number> =>
  seat.cards.evaluateAll((cards) => {
    const boxes = cards.map((card) => card.getBoundingClientRect()).filter(({ height }) => height);
    return Math.round(boxes.at(-1).bottom - boxes[0].top);
  });

export async function playRound(table: Table): Promise<typeof MOST> {
  test.setTimeout(240_000);
  const seats = await table.seats("gm", "player1", "player2");
  const [gm, ...players] = seats;
  const playerOf = (index: number) => players[index % 2];
  const skills = { firearms: { rank: 6 }, athletics: { rank: 3 } };
  for (const [index, { name }] of TURNS.entries()) {
    const runner = varied(KESTREL, { skills, initiative: { bonus: 20 - index } }, RIFLE);
    await gm.placeToken(await gm.createActor({ ...runner, name }, playerOf(index)), { x: 100 * index, y: 0 });
  }
  await call(gm, "addOpposition", "Beat Officer", { lieutenant: "Shift Sergeant", ...NOW });
  const counters = await Promise.all(seats.map((seat) => countInputs(seat)));

  await press(gm, await gm.sidebar("actors"), "GM desk");
  const desk = gm.window("GM desk");
  await gm.forceDice(...Array(8).fill(1));
  await press(gm, desk, "Start the fight");
  const endTurn = (seat: Seat) => seat.sidebar("combat").then((tracker) => press(seat, tracker, "End Turn"));

  for (const [index, { name, targets, first, tick }] of TURNS.entries()) {
    const player = playerOf(index);
    for (const [nth, number] of targets.entries())
      await press(
        player,
        player.page.locator("#tokens"),
        `Target Beat Officer ${number}`,
        nth ? "Shift" : undefined,
      );
    await press(player, player.page.locator("#tokens"), `Sheet of ${name}`);
    const sheet = player.window(name);
    if (first) await press(player, sheet, first);
    await press(player, sheet, "Assault rifle");
    if (tick) await dialog(player).getByRole("checkbox", { name: tick }).check();
    await player.forceDice(...scoring(3, 11));
    await press(player, dialog(player), "Roll");
    // Every shot hits, which makes the tallest cards.
    await gm.forceDice(...Array(60).fill(3));
    await press(gm, gm.lastCard, /^Settle/);
    await expect(player.lastCard).toContainText("Applied");
    await player.closeWindows();
    await endTurn(player);
  }

  for (const [index, name] of ["Ash", "Briar"].entries()) {
    const player = playerOf(index);
    await gm.forceDice(...scoring(4, 20));
    await desk
      .locator("[aria-current]")
      .getByRole("button", { name: /: .*Pistol/ })
      .first()
      .click();
    await dialog(gm).getByRole("radio", { name }).click();
    await press(gm, dialog(gm), "Roll");
    await player.forceDice(...Array(20).fill(3));
    if (!index) await press(player, player.lastCard, /^Dodge/);
    await press(player, player.lastCard, /^Settle/);
    await expect(button(player.lastCard, "Undo")).toBeVisible();
    await press(gm, desk, "End this turn");
  }
  expect(await gm.run(() => game.combat.round)).toBe(2);

  const counts = await Promise.all(counters.map((count) => count()));
  const heights = await Promise.all(seats.map(chatHeight));
  return { clicks: counts.reduce((a, b) => a + b), gmClicks: counts[0], chatHeight: Math.max(...heights) };
}
