// Finds who stands around the token that a blast is aimed at. The dialog and the throw both ask here.
import { hasBody } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { spotOf, tokenOf } from "../../../core/actors/places.ts";
import type { Someone } from "../../../core/cards/card.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { isSameSpot, type Spot } from "../../../core/rules/distance.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { levelOf } from "../statuses/changes.ts";

/** Someone, and where they stand in metres from the aim. */
export interface Bystander extends Someone, Spot {
  isHidden: boolean;
}

/** Everyone on the aim's scene, hidden or not. Null where the map cannot tell, so that distances must be named. */
export function bystanders(thrower: Runner, aim: string): Bystander[] | null {
  const target = actorAt(aim);
  const aimed = target && tokenOf(target);
  const centre = aimed && spotOf(aimed);
  if (!aimed?.parent || !centre) return null;
  const own = tokenOf(thrower);
  const placed = aimed.parent.tokens.contents.flatMap((token) => {
    const [actor, spot] = [runnerOf({ actor: token.actor?.uuid ?? "" }), spotOf(token)];
    // Of an actor's several tokens, only one can be caught.
    return actor && hasBody(actor) && spot && (tokenOf(actor) ?? token) === token
      ? [{ token, actor, spot }]
      : [];
  });
  const piled = placed.filter(({ spot }) => isSameSpot(spot, centre));
  if (piled.length === placed.length || piled.some(({ token }) => token === own)) return null;
  const all = placed
    .filter(({ actor }) => !levelOf(actor, "dead"))
    .map(({ token, actor, spot: { x, y, z, spread } }) => ({
      actor: actor.uuid,
      name: nameOf(actor),
      x: x - centre.x,
      y: y - centre.y,
      z: z - centre.z,
      spread,
      isHidden: token.hidden && token !== own,
    }));
  return [...new Map(all.map((one) => [one.actor, one])).values()].sort(
    (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
  );
}
