// The ready portraits, which packs/portraits.yaml describes, which of them a new actor gets, and changing one.
import type { Changes } from "../foundry/documents.ts";
import { iconPath } from "../foundry/system.ts";
import { actorTypeOf } from "../games.ts";

const PER_GAME = 12;

/** For the `portraits` of a game's Actor types. */
export const stockPortraits = (gameId: string): string[] =>
  Array.from({ length: PER_GAME }, (_, index) => iconPath(`portrait-${gameId}-${index + 1}`));

export const portraitsOf = (type: string): readonly string[] => actorTypeOf(type)?.portraits ?? [];

/** One that the fewest of the world's actors have. The name settles a tie, so that a batch is not all alike. */
export function freshPortrait(type: string, name: string): string | undefined {
  const portraits = portraitsOf(type);
  const uses = portraits.map((path) => game.actors.filter(({ img }) => img === path).length);
  const rarest = portraits.filter((_, index) => uses[index] === Math.min(...uses));
  const sum = new TextEncoder().encode(name).reduce((total, byte) => total + byte, 0);
  return rarest[sum % rarest.length];
}

/** The token follows the portrait, unless it was given a picture of its own. */
export function withPortrait(actor: Actor, img: string): Changes {
  const follows = !actor.isToken && actor.prototypeToken.texture.src === actor.img;
  return { img, ...(follows && { "prototypeToken.texture.src": img }) };
}
