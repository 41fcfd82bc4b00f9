// The grunts that can be added to a scene: the world's own, and the ready opponents of the compendium.
import { bringIn, worldCopy } from "../../../core/actors/copies.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import type { Option } from "../../../core/forms/fields.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { byName, t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../../../core/foundry/system.ts";
import { packContents } from "../../../core/items/library.ts";
import { normalisedName } from "../../../core/rules/common.ts";
import { nearestName } from "../../../core/rules/spelling.ts";
import { ownedGrunt } from "../groups/grouping.ts";
import { groupKeyOf, isGrunt } from "../groups/members.ts";
import type { Runner } from "../runner/model.ts";

export const readyOpponents = async (): Promise<Runner[]> =>
  (await packContents("opponents")).filter((found) => found instanceof Actor).filter(isGrunt);

export const importedCopy = (ready: Runner): Runner | undefined => [worldCopy(ready)].find(isGrunt);

/** The actor that tokens can be made of. */
export const inWorld = async (actor: Runner): Promise<Runner> =>
  ownedGrunt(actor.pack ? await bringIn(actor) : actor);

/** The world's other grunts. One who is in a group is in play, and no pattern. */
function ownOpponents(ready: readonly Runner[]): Runner[] {
  const copies = new Set(ready.map(importedCopy));
  const actors: Actor[] = game.actors.contents;
  return actors
    .filter(isGrunt)
    .filter((actor) => !copies.has(actor) && !groupKeyOf(actor))
    .sort(byName);
}

const ROLES = ["grunt", "lieutenant", "critter"];

const roleOf = (actor: Runner): string =>
  ROLES.find((role) => role === foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.role`)) ?? "grunt";

/** The world's first, and then the compendium's by role, starting with this one. */
export function opponentOptions(ready: readonly Runner[], first: "grunt" | "lieutenant"): Option[] {
  const option = (listed: Runner, group: string): Option => {
    const { name, system } = (listed.pack && importedCopy(listed)) || listed;
    return {
      value: listed.uuid,
      label: t("Opponents.rated", { name, rating: system.professionalRating }),
      group,
    };
  };
  const isLater = (actor: Runner): number => Number(roleOf(actor) !== first);
  return [
    ...ownOpponents(ready).map((actor) => option(actor, t("Opponents.world"))),
    ...ready
      .toSorted((a, b) => isLater(a) - isLater(b))
      .map((actor) => option(actor, t(`Opponents.Role.${roleOf(actor)}`))),
  ];
}

/** A grunt by their Actor, token, uuid or name. A token stands for the actor that it was made from. */
export async function opponentNamed(who: ActorLike, ready: readonly Runner[]): Promise<Runner> {
  const given = typeof who === "string" && who.startsWith("Compendium.") ? await fromUuid(who) : who;
  if (given instanceof Actor && given.pack) {
    if (isGrunt(given)) return given;
    throw new Refusal("notGrunt", { name: given.name });
  }
  if (typeof who !== "string" || actorAt(who)) {
    const actor = requireActor(who);
    return ownedGrunt(actor.token?.baseActor ?? actor);
  }
  const all = [...ownOpponents(ready), ...ready];
  const found = all.find(({ name }) => normalisedName(name) === normalisedName(who));
  if (found) return found;
  const name = who.slice(0, 100);
  throw new Refusal("unknownOpponent", {
    name,
    nearest: nearestName(
      name,
      all.map((one) => one.name),
    ),
  });
}
