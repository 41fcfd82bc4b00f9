// Whom a command for several runners offers, and who of them starts ticked.
import { party, tokensOf } from "../../../core/actors/at-hand.ts";
import { actorsOrParty, uuidsOf, type Several } from "../../../core/forms/choose.ts";
import { actorOptions, field } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import { isGone } from "../../../core/threads/verdicts.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";

/** A runner is friendly as they are created, so a hostile one is an opponent, whoever owns them. */
const isHostile = (actor: Runner): boolean =>
  (tokensOf(actor)[0] ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;

/** Those who are named, all ticked. With nobody named, this user's runners of the party; the dead and the hostile unticked. */
export function teamFor(who: Several): { offered: Runner[]; ticked: string[] } {
  if (who) {
    const named = actorsOrParty(who).map(ownedRunner);
    return { offered: named, ticked: uuidsOf(named) };
  }
  const offered = party("pools")
    .filter(({ isOwner }) => isOwner)
    .map(ownedRunner);
  const inPlay = offered.filter((actor) => actor.system.stats.state !== "dead" && !isHostile(actor));
  return { offered, ticked: uuidsOf(inPlay) };
}

/** A tick for each of these. One who is deleted under the open dialog drops out of it. */
export const teamField = (
  name: string,
  offered: readonly Runner[],
  hintFor?: (actor: Runner) => string,
): FormField =>
  field("checks", name, {
    options: actorOptions(offered.filter(({ uuid }) => !isGone(uuid))).map((option) => ({
      ...option,
      hint: hintFor?.(ownedRunner(option.value)),
    })),
  });
