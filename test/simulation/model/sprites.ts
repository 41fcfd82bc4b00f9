/** X15: a technomancer's sprites. Their bonds are kept as a summoner's are, with a time limit besides. */
import { type Bond, bind, bondsIn, loosen, release, servicesOf } from "./magic.ts";
import type { Card } from "./model.ts";
import { change, type Effect, type Held } from "./resources.ts";

export const isRegistered = (held: Held, { id }: Bond): boolean => held[`registered ${id}`] > 0;

export const hoursLeft = (held: Held, bond: Bond): number =>
  isRegistered(held, bond) ? Infinity : 2 * bond.force - (held[`hours ${bond.id}`] ?? 0);

/** It takes as many hours as its Level, won or lost. Those end any last task, and come off each time limit. */
function register(held: Held, { card, level }: Card["facts"], net: number): Effect[] {
  const all = bondsIn(held);
  return (all.some(({ id }) => id === card) ? all : []).flatMap((bond) => {
    const left = hoursLeft(held, bond);
    if (bond.id === card && net > 0)
      return [
        ...(left < Infinity ? [(now: Held) => (now[`registered ${card}`] = 1)] : []),
        change(servicesOf(card), net),
      ];
    if (!bond.services || left <= level) return release(bond);
    return left < Infinity ? [change(`hours ${bond.id}`, level)] : [];
  });
}

/** What a roll with these net hits does to the sprite's compiler. */
export function tasked(held: Held, { id, facts }: Card, net: number): Effect[] {
  if (facts.kind === "registering") return register(held, facts, net);
  if (net <= 0) return [];
  return facts.kind === "compiling"
    ? bind({ id, force: facts.level, services: net })
    : loosen(held, facts.card, net);
}
