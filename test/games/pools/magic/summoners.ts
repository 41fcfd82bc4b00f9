// A ready summoner, and the moves that the tests of spirits share.
import type { Seat } from "../../../support/index.ts";
import { call, NOW } from "../../../support/play.ts";
import { MOTH, rolling, scoring } from "../helpers.ts";

/** Conjuring 8, Drain 8, Magic 4, Edge 3. */
export const WREN = {
  name: "Wren",
  type: "runner",
  system: {
    ...MOTH.system,
    attributes: { ...MOTH.system.attributes, magic: { base: 4 } },
    skills: { conjuring: { rank: 4 } },
  },
  items: [],
};

/** The dice of a summoning or a banishing by Wren, who resists all of the Drain unless `resisted` says less. */
export const conjured = (hits: number, force: number, against = 0, resisted = 8): number[] => [
  ...scoring(hits, 8),
  ...scoring(against, 2 * force),
  ...(against ? scoring(resisted, 8) : []),
];

/** The uuids of the world's spirits. */
export const spiritsIn = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.actors.filter(({ type }) => type === "spirit").map(({ uuid }) => uuid));

/** How many actors, tokens and combatants there are of spirits, with those whose actor is missing. */
export const traces = (seat: Seat): Promise<number[]> =>
  seat.run(() => {
    const isOne = ({ actorId }) => (game.actors.get(actorId)?.type ?? "spirit") === "spirit";
    return [
      game.actors.filter(({ type }) => type === "spirit").length,
      game.scenes.contents.flatMap(({ tokens }) => tokens.filter(isOne)).length,
      game.combats.contents.flatMap(({ combatants }) => combatants.filter(isOne)).length,
    ];
  });

/** Summons and applies. `spirit` is the newest of the world's. */
export async function summoned(seat: Seat, actor: string, services: number, options: object = {}) {
  const choices = { spirit: "air", force: 3, overspend: true, ...NOW, ...options };
  const card = await rolling(seat, conjured(services, choices.force), () =>
    call(seat, "summon", actor, choices),
  );
  await call(seat, "settle", card);
  return { card, spirit: (await spiritsIn(seat)).at(-1)! };
}
