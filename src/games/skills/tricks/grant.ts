// The card that tells the table when the GM grants a Trick, which is how characters advance (P13).
import { party } from "../../../core/actors/at-hand.ts";
import type { OurActor } from "../../../core/actors/model.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import type { Announcement } from "../../../core/cards/notices.ts";
import { integerField, textField } from "../../../core/foundry/fields.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { appliedReceipts } from "../../../core/ledger/outcomes.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { asSentence } from "../../../core/story/told.ts";
import { isCharacter } from "../character/model.ts";
import { textOfTrick } from "./model.ts";

const grantFacts = () => ({ trick: textField(), trickText: textField(), uses: integerField() });

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    grant: FactsOf<typeof grantFacts>;
  }
}

/** The uses that a copy of this Trick starts with. One from another sheet has those that are left there. */
export const usesOfCopy = (trick: ItemOf<"trick">): number =>
  (isCharacter(trick.actor) && trick.actor.system.usesLeft(trick)) || trick.system.uses;

/** A player who writes down their own Trick, or a GM who equips an opponent, tells nobody. */
export function announceGrant(actor: OurActor, trick: ItemOf<"trick">): Announcement | undefined {
  const isOfParty = party("skills").some(({ id }) => id === actor.id);
  if (!game.user.isGM || !isOfParty) return undefined;
  return {
    type: "grant",
    facts: { trick: trick.name, trickText: textOfTrick(trick), uses: usesOfCopy(trick) },
  };
}

export const GRANT_CARD: CardKind<"grant"> = {
  game: "skills",
  schema: grantFacts,
  isAppliedAsPosted: true,
  view(thread) {
    const { trick, trickText, uses } = thread.root.facts;
    const stands = appliedReceipts(thread).length > 0;
    return {
      what: t("Trick.granted"),
      outcome: { word: trick, sub: uses ? counted("Trick.uses", uses) : "", tone: stands ? "good" : "open" },
      passages: withoutBlanks([stands && trickText && { text: trickText }]),
      page: "tricks",
    };
  },
  tell(thread) {
    const { name, trick, trickText } = thread.root.facts;
    const told = {
      lead: t("Told.granted", { name, trick }),
      sentences: withoutBlanks([asSentence(trickText)]),
    };
    return appliedReceipts(thread).length ? { ...told, isNotable: true } : null;
  },
};
