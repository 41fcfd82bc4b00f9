// Writes who is in which group. The commands ask first; whatever places grunts calls this directly.
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { updateActors } from "../../../core/foundry/documents.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { isGrunt } from "./members.ts";

type Group = Runner["system"]["group"];

export function ownedGrunt(who: ActorLike): Runner {
  const actor = ownedRunner(who);
  const name = nameOf(actor);
  if (!isGrunt(actor)) throw new Refusal("notGrunt", { name });
  return actor;
}

const writeGroup = (actors: readonly Runner[], group: Group): Promise<void> =>
  updateActors(actors.map((actor) => ({ actor, changes: { "system.group": { ...group } } })));

/** Makes one group of these grunts, who leave any other. With an `id`, it is that group and not a new one. */
export async function groupActors(
  who: readonly ActorLike[],
  name: string,
  id = foundry.utils.randomID(8),
): Promise<void> {
  const actors = [...new Set(who.map(ownedGrunt))];
  const [scene = "", another] = new Set(actors.flatMap(({ token }) => token?.parent?.id ?? []));
  if (another) throw new Refusal("twoScenes");
  await writeGroup(actors, { id, name, scene });
}

export const ungroupActors = (who: readonly ActorLike[]): Promise<void> =>
  writeGroup([...new Set(who.map(ownedGrunt))], { id: "", name: "", scene: "" });
