// A decker, a host and the few moves that the tests of Matrix actions share.
import type { Seat, Table } from "../../../support/index.ts";
import { call, NOW, threadCard } from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { rolling, scoring } from "../helpers.ts";
import { decker } from "./personas.ts";

/** Cracking 11 and Electronics 10, with Attack 5, Sleaze 4, Data Processing 6 and Firewall 5. */
export function hacker(...items: object[]) {
  const data = decker(...items);
  const { attributes } = data.system as { attributes: object };
  return { ...data, system: { ...data.system, attributes: { ...attributes, logic: { base: 6 } } } };
}

/** Attack 4, Sleaze 5, Data Processing 6 and Firewall 7. Players know of it. */
export const HOST = {
  name: "Archive",
  type: "host",
  ownership: { default: 1 },
  system: {
    rating: 4,
    spread: { attack: 0, sleaze: 1, dataProcessing: 2, firewall: 3 },
    files: {
      menu: { name: "Canteen menu", text: "Soup", encryption: 0, bomb: 0 },
      pay: { name: "Payroll", text: "The director is paid twice", encryption: 2, bomb: 0 },
      trap: { name: "Bait", text: "", encryption: 1, bomb: 3 },
    },
  },
};

export const LOCK = { name: "Lock", rating: 2 };

export async function seated(table: Table, data: object = hacker()) {
  const [gm, player] = await table.seats("gm", "player1");
  const actor = await gm!.createActor(data, "player1");
  return { gm: gm!, player: player!, actor, host: await gm!.createActor(HOST) };
}

/** Each roll as its hits and its dice: the hacker's, and then each that is thrown with it. */
export type Dice = [hits: number, size: number][];

export const hack = (seat: Seat, actor: string, action: string, options: object, ...dice: Dice) =>
  rolling(
    seat,
    dice.flatMap(([hits, size]) => scoring(hits, size)),
    () => call(seat, "matrixAction", actor, action, { ...options, ...NOW }),
  );

export async function hackAndApply(...move: Parameters<typeof hack>) {
  const id = await hack(...move);
  await call(move[0], "apply", id);
  return threadCard(move[0], id);
}

export const scoreBox = (gm: Seat, actor: string) => gm.page.locator(`.le-desk [data-secret="${actor}"]`);

/** The Overwatch Score, as the GM's desk shows it. A desk that stayed open would be redrawn with every write. */
export async function overwatch(gm: Seat, actor: string): Promise<number> {
  await call(gm, "openDesk");
  const score = Number(await scoreBox(gm, actor).evaluate((box: HTMLInputElement) => box.value));
  await gm.closeWindows();
  return score;
}

export const matrixTab = async (seat: Seat, actor: string) =>
  (await onTab(await seat.openSheet(actor), "matrix")).locator(".le-hacking");
