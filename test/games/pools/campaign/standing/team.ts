// A team between runs, and how a test reads what they hold.
import type { Seat, Table } from "../../../../support/index.ts";
import { KESTREL, MOTH, varied } from "../../helpers.ts";

export const home = (name: string, system: object) => ({ name, type: "lifestyle", system });
export const sin = (name: string, rating: number) => ({ name, type: "identity", system: { rating } });
export const insider = (name: string, system: object) => ({
  name,
  type: "contact",
  system: { trade: "Police sergeant", connection: 3, loyalty: 2, ...system },
});

/** Kestrel is the first player's and Moth the second's. Each of `given` is a `system`, and then items. */
export async function team(table: Table, ...[ofKestrel = [{}], ofMoth = [{}]]: [object, ...object[]][]) {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.createActor(varied(KESTREL, ...ofKestrel), one);
  const moth = await gm.createActor(varied(MOTH, ...ofMoth), two);
  return { gm, one, two, kestrel, moth };
}

/** One figure of `system`, for each of these actors. */
export const held = (seat: Seat, path: string, ...actors: string[]): Promise<number[]> =>
  Promise.all(actors.map((actor) => seat.read(actor, `system.${path}`)));

/** Several figures of one actor. */
export const figures = (seat: Seat, actor: string, ...paths: string[]): Promise<number[]> =>
  Promise.all(paths.map((path) => seat.read(actor, `system.${path}`)));

/** The chronicle's pages in their order, each as its name and its text. */
export const pages = (seat: Seat): Promise<[string, string][]> =>
  seat.run(() =>
    (game.journal.get("legendChronicle0")?.pages.contents ?? [])
      .sort((a, b) => a.sort - b.sort)
      .map((page) => [page.name, page.text.content.replace(/<[^>]*>/g, "").replaceAll("&nbsp;", " ")]),
  );
