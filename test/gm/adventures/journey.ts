/** What both adventures' journeys share: a new world, and a GM who has nothing but the journal. */
import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table, test } from "../../support/index.ts";
import { confirm, dialog, press } from "../../support/play.ts";

export const actorNamed = (seat: Seat, name: string): Promise<string> =>
  seat.run((wanted) => game.actors.getName(wanted).uuid, name);

/** Opens it by its name in the Actors tab, with nothing else in the way. */
export async function sheetOf(seat: Seat, name: string): Promise<Locator> {
  await seat.closeWindows();
  await (await seat.sidebar("actors")).getByText(name, { exact: true }).click();
  return seat.window(name);
}

/** Takes the greeting's offer. `cast` gives further characters their player, besides the one that each gets by itself. */
export async function begin(table: Table, game: RegExp, cast: Record<string, string>) {
  // A whole evening. This only guards against a hang: a busy machine must not fail a test.
  if (table.host.kind === "browser") test.setTimeout(900_000);
  const gm = await table.seat("gm", { greeted: true });
  await gm.window("Welcome").getByRole("radio", { name: game }).check();
  await confirm(gm);
  const journal = gm.page.locator(".journal-sheet").first();
  await expect(journal).toContainText("Before you start");
  const [one, two] = await table.seats("player1", "player2");

  /** Presses the journal's buttons in turn. A click on its title brings it to the front. */
  async function cue(...labels: string[]) {
    await journal.locator(".window-title").click({ position: { x: 2, y: 2 } });
    for (const label of labels) await press(gm, journal, label);
  }

  /** The GM asks one character with the journal's button, and their player rolls these dice. */
  async function ask(label: string, player: Seat, name: string, dice: number[]) {
    await cue(label);
    await dialog(gm).getByRole("checkbox", { name }).check();
    await confirm(gm);
    await player.forceDice(...dice);
    await press(player, player.lastCard, `Roll for ${name}`, "Shift");
    expect(await player.unusedDice(), `dice left after ${label}`).toBe(0);
  }

  await cue("Choose who plays whom");
  for (const [name, label] of Object.entries(cast)) await dialog(gm).getByLabel(name).selectOption({ label });
  await confirm(gm);
  return { gm, one, two, journal, cue, ask };
}
