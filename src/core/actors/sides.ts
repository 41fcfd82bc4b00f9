// Who stands with whom. No rule goes by it: it only tells a dialog whom it makes sense to preselect.
import { actorAt, typeOf } from "../foundry/documents.ts";
import { gameIdOf, isPlayerType } from "../games.ts";
import { party, targeted, tokensOf } from "./at-hand.ts";
import { isOurs, type OurActor } from "./model.ts";

function isWithParty(actor: OurActor): boolean {
  const { disposition } = tokensOf(actor)[0] ?? actor.prototypeToken;
  // A rival whom the GM built as a runner is friendly only by default.
  const isRival = isPlayerType(typeOf(actor)) && !party(gameIdOf(actor)).includes(actor);
  return actor.hasPlayerOwner || (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY && !isRival);
}

/** A test of whether an actor is on the same side as this one. Someone made up is against the party. */
export function sidesWith(uuid: string): (other: OurActor) => boolean {
  const actor = actorAt(uuid);
  const side = isOurs(actor) && isWithParty(actor);
  return (other) => isWithParty(other) === side;
}

/** Those of this user's targets who are this actor's allies, or their foes. */
export const targetedBy = (actor: OurActor, as: "ally" | "foe"): OurActor[] =>
  targeted(gameIdOf(actor)).filter(
    (other) => other.uuid !== actor.uuid && sidesWith(actor.uuid)(other) === (as === "ally"),
  );
