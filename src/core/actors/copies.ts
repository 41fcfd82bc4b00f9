// The world's copy of a compendium's actor. It is made once, and never written over.
import { create, savedId, storedDataOf } from "../foundry/documents.ts";
import { withRacers } from "../foundry/racers.ts";
import { certain } from "../rules/common.ts";

/** One that was imported here, or else by hand and not renamed. */
export const worldCopy = (ready: Actor): Actor | undefined =>
  game.actors.get(savedId(ready)) ??
  game.actors.find(({ name, _stats }) => _stats.compendiumSource === ready.uuid && name === ready.name);

/** Only the GM sees a new one, and its `player`. Two GMs who import at once write one id, and so make one actor. */
export async function bringIn(ready: Actor, player?: User): Promise<Actor> {
  const ownership = {
    default: 0,
    ...(player && { [savedId(player)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }),
  };
  await withRacers(
    () => Boolean(worldCopy(ready)),
    () => create("Actor", { ...storedDataOf(ready), folder: null, ownership }),
  );
  return certain(worldCopy(ready), "the actor that was just made");
}

/** For the uuid of a compendium's actor, the world's copy. Anything else is given back as it is. */
export async function inWorldAt(value: unknown): Promise<unknown> {
  const found: unknown =
    typeof value === "string" && value.startsWith("Compendium.") && (await fromUuid(value));
  return found instanceof Actor ? bringIn(found) : value;
}
