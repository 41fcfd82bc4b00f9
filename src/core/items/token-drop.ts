// Gives an Item that is dropped on the map to the token under it, as a drop on that token's sheet would.
import { isOurs } from "../actors/model.ts";
import { attempt } from "../foundry/refusal.ts";
import { give } from "./commands.ts";

interface CanvasDrop {
  type?: string;
  uuid?: string;
  x: number;
  y: number;
}

/** Returns false to take the drop over. Any other drop is left to Foundry and to modules. */
export function onCanvasDrop(_canvas: unknown, { type, uuid, x, y }: CanvasDrop): boolean {
  const [top] = (canvas?.tokens?.placeables ?? [])
    .filter((token) => token.visible && token.bounds.contains(x, y))
    .sort(({ document: a }, { document: b }) => b.elevation - a.elevation || b.sort - a.sort);
  const actor = top?.actor;
  if (type !== "Item" || !uuid || !isOurs(actor) || !actor.isOwner) return true;
  // An actor's own Item stays put, as it does on their sheet.
  if (!uuid.startsWith(`${actor.uuid}.Item.`)) void attempt(() => give(actor, uuid));
  return false;
}
