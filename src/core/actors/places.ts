// Where actors stand on their scene, and how far apart. It reads stored data alone, so it needs no canvas.
import { isSameSpot, metresBetween, metresIn, type Spot } from "../rules/distance.ts";
import { tokensOf } from "./at-hand.ts";

/** Null on a scene whose unit is unknown. */
export function spotOf({ parent: scene, _source: stored }: TokenDocument): Spot | null {
  const unit = scene && metresIn(scene.grid.units);
  if (!scene || !unit) return null;
  // The stored place is where a moving token will stop.
  const { x, y, width, height, elevation } = stored;
  const square = scene.grid.distance * unit;
  const middle = (corner: number, squares: number): number =>
    (corner / scene.grid.size + squares / 2) * square;
  const spread = (Math.max(0, Math.min(width, height) - 1) / 2) * square;
  return { x: middle(x, width), y: middle(y, height), z: elevation * unit, spread };
}

/** Of an actor's several tokens, one that is selected or targeted is meant. */
export function tokenOf(actor: Actor): TokenDocument | undefined {
  const tokens = tokensOf(actor).filter((token) => token.isOwner || !token.hidden);
  const marked = [...(canvas?.tokens?.controlled ?? []), ...game.user.targets].map(
    ({ document }) => document,
  );
  return tokens.find((token) => marked.includes(token)) ?? tokens[0];
}

/** The metres between two actors, or null if that cannot be measured. */
export function distanceBetween(one: Actor, other: Actor | null): number | null {
  const [from, to] = [tokenOf(one), other && tokenOf(other)];
  if (!from || !to || from.parent !== to.parent) return null;
  const [a, b] = [spotOf(from), spotOf(to)];
  return a && b && !isSameSpot(a, b) ? metresBetween(a, b) : null;
}
