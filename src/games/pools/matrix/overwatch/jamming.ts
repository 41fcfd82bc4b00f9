// The noise of Jam Signals, on everyone whose token is near a jammer's (X8). Nothing is written on them, since the jammer
// may not own them.
import { spotOf } from "../../../../core/actors/places.ts";
import { allTokens } from "../../../../core/actors/tokens.ts";
import { actorAt } from "../../../../core/foundry/documents.ts";
import { termLine } from "../../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { refreshDependants } from "../../../../core/refresh.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { metresBetween } from "../../../../core/rules/distance.ts";
import type { Runner } from "../../runner/model.ts";
import { HACKING } from "../rules/actions.ts";
import { marksOf } from "./books.ts";

/** By the uuid of whoever suffers it. Of several jammers the strongest counts, and none jams themselves (ruling). */
let jammed = new Map<string, number>();

/** On a scene whose unit is unknown, it reaches everyone. */
function isNear(one: TokenDocument, other: TokenDocument): boolean {
  const [from, to] = [spotOf(one), spotOf(other)];
  return !from || !to || metresBetween(from, to) <= HACKING.jamMetres;
}

function reachedBy(jammer: Runner): string[] {
  const own = jammer.token
    ? [jammer.token]
    : allTokens().filter((one) => one.actorLink && one.actorId === jammer.id);
  return own
    .flatMap((token) => token.parent?.tokens.filter((other) => isNear(token, other)) ?? [])
    .flatMap(({ actor }) => (actor && actor.uuid !== jammer.uuid ? actor.uuid : []));
}

export function recheckJamming(hackers: readonly Runner[]): void {
  const [before, now] = [jammed, new Map<string, number>()];
  for (const hacker of hackers)
    for (const { details } of marksOf(hacker, "jamming"))
      for (const uuid of reachedBy(hacker)) now.set(uuid, Math.max(now.get(uuid) ?? 0, Number(details[0])));
  jammed = now;
  const changed = [...before.keys(), ...now.keys()].filter((uuid) => before.get(uuid) !== now.get(uuid));
  if (changed.length) refreshDependants(withoutBlanks(changed.map(actorAt)));
}

export const JAMMING_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf({ uuid }) {
    const noise = jammed.get(uuid);
    return noise ? [termLine("noise", "MatrixAction.jamSignals", noise)] : [];
  },
  isShownElsewhere: true,
};
