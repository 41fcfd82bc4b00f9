// A runner, and a group of unlinked grunts on the scene.
import type { Table } from "../../../support/index.ts";
import { call, NOW } from "../../../support/play.ts";
import { GANGER, KESTREL, RIFLE, varied } from "../helpers.ts";

/** The group is called "Ganger group", and has Professional Rating 3. `members` are its actors. */
export async function gang(table: Table, size: number, grunt: typeof GANGER = GANGER) {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(varied(KESTREL, {}, RIFLE), player);
  const ganger = await gm.createActor(varied(grunt, { professionalRating: 3 }));
  const tokens: string[] = [];
  const members: string[] = [];
  for (let number = 1; number <= size; number++) {
    const { token, actor } = await gm.placeToken(ganger, { name: `Ganger ${number}` });
    tokens.push(token);
    members.push(actor);
  }
  await call(gm, "groupGrunts", members, NOW);
  return { gm, player, kestrel, ganger, tokens, members };
}
