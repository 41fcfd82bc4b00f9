/** What magic does with nobody asking, and what must hold of it once every write has landed. */
import type { Played } from "./faults.ts";
import type { Seen } from "./in-page.ts";
import { bondsIn, letGo, release, sustainedIn } from "./model/magic.ts";
import type { Change, Model } from "./model/model.ts";
import { stateOf } from "./model/statuses.ts";

/**
 * The change behind a receipt that no move made, if the rules call for one: the fallen let go of their spells (M8), and
 * the end of a fight ends a last service (M10).
 */
export function dueUnasked(
  model: Model,
  actor: string,
  label: string,
  move: Played | undefined,
  played: Played[],
): Change | undefined {
  const held = model.held(actor);
  // A rival may have woken them at that instant.
  if (label === "droppedAll" && (stateOf(held) !== "fine" || played.length > 1))
    return { actor, effects: letGo(held) };
  const spent = bondsIn(held).find(({ services }) => !services);
  if (label === "spiritDone" && spent && move?.call[0] === "endCombat")
    return { actor, effects: release(spent) };
  return undefined;
}

/** What the system has yet to put right. Spirits come and go only while a GM is there. */
export function* loose(model: Model, { spirits }: Seen, hasGm: boolean): Generator<string> {
  const mages = [...model.cast.values()].filter(({ isMage }) => isMage);
  for (const { uuid, name } of mages) {
    const held = model.held(uuid);
    if (stateOf(held) !== "fine" && sustainedIn(held).length)
      yield `${name} is ${stateOf(held)}, and sustains a spell`;
  }
  if (!hasGm) return;
  const bonds = mages.flatMap(({ uuid }) => bondsIn(model.held(uuid)).map(({ id }) => `${id} of ${uuid}`));
  const [right, has] = [bonds, spirits.map(({ card, by }) => `${card} of ${by}`)].map((all) =>
    all.sort().join(),
  );
  if (has !== right) yield `The world's spirits are [${has}], and should be [${right}]`;
}
