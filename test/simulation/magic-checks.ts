/** What magic, sprites and wrecks do with nobody asking, and what must hold of it once every write has landed. */
import type { Played } from "./faults.ts";
import { bondsIn, letGo, release, sustainedIn } from "./model/magic.ts";
import { dump, isHacker } from "./model/matrix.ts";
import { type Change, type Model } from "./model/model.ts";
import type { Effect } from "./model/resources.ts";
import { stateOf } from "./model/statuses.ts";
import { isWrecked, vansIn } from "./model/vehicles.ts";

export const isDone = (label?: string): boolean => label === "spiritDone" || label === "spriteDone";

/** Whether the drone of a rigger who has jumped in is a wreck. */
const isTrapped = (model: Model, uuid: string): boolean =>
  model.held(uuid).jumped > 0 &&
  vansIn(model).some((one) => one.rigger === uuid && isWrecked(model.held(one.uuid)));

/** V5: a dump whose wreck has been undone or corrected is undone with it. */
export const isPutBack = (model: Model, { label, actor }: Change): boolean =>
  label === "thrownOut" &&
  vansIn(model).some((one) => one.rigger === actor && !isWrecked(model.held(one.uuid)));

/** Whether a receipt with this label is the system's own doing. A dismissal can have the label of a fight's end. */
export const isUnasked = (label: string, move?: Played): boolean =>
  ["droppedAll", "spiritDeleted", "books", "thrownOut"].includes(label) ||
  (isDone(label) && move?.call[0] === "endCombat");

/**
 * What such a receipt does, if the rules call for it. The fallen let go of their spells (M8), a fight's end ends a last
 * service (M10), and a bond ends with its spirit's actor.
 */
export function dueUnasked(model: Model, actor: string, label: string, alone: boolean): Effect[] | undefined {
  const held = model.held(actor);
  // A rival may have woken them at that instant.
  if (label === "droppedAll") return alone && stateOf(held) === "fine" ? undefined : letGo(held);
  if (label === "thrownOut") return alone && !isTrapped(model, actor) ? undefined : dump(held);
  const ended = bondsIn(held).find(({ id, services }) =>
    isDone(label) ? !services : model.spirits.every(({ card }) => card !== id),
  );
  return ended && release(ended);
}

/** What the system has yet to put right. Spirits come and go only while a GM is there. */
export function* loose(model: Model): Generator<string> {
  const mages = [...model.cast.values()].filter((one) => one.isMage || isHacker(one));
  for (const { uuid, name } of mages) {
    if (isTrapped(model, uuid)) yield `${name} is still in a wreck`;
    const held = model.held(uuid);
    if (stateOf(held) !== "fine" && sustainedIn(held).length)
      yield `${name} is ${stateOf(held)}, and sustains a spell`;
  }
  if (!model.hasGm) return;
  const bonds = mages.flatMap(({ uuid }) => bondsIn(model.held(uuid)).map(({ id }) => `${id} of ${uuid}`));
  const [right, has] = [bonds, model.spirits.map(({ card, by }) => `${card} of ${by}`)].map((all) =>
    all.sort().join(),
  );
  if (has !== right) yield `The world's spirits are [${has}], and should be [${right}]`;
}
