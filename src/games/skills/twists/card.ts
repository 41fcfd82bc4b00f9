// What a Twist's card offers the GM: three ideas, any of which begins the narration (P1, P8).
import type { CardKind } from "../../../core/cards/kinds.ts";
import { button, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/language.ts";
import { editTwistIdeas, twistIdeas } from "./ideas.ts";

declare module "../../../core/cards/view.ts" {
  interface CardDraft {
    /** How often the GM has asked this card for other ideas. */
    ideasRound?: number;
  }
}

/** `seed` is the card's id, so that its ideas stay the same from one drawing to the next. */
export function twistOpenings(
  seed: string,
  { category, longShot }: { category: string; longShot: boolean },
  { ideasRound: round = 0 }: CardDraft,
): CardView["openings"] {
  const ideas = twistIdeas({ category, isMajor: longShot, seed, round });
  if (!ideas.length) return undefined;
  return {
    label: t("Twist.ideas"),
    ideas: ideas.map(({ kind, text }) => ({ label: t(`Ideas.kind.${kind}`), text })),
    links: [
      button("otherIdeas", {}, { label: t("Twist.others") }),
      button("editIdeas", { category }, { label: t("Twist.edit") }),
    ],
  };
}

export const TWIST_BUTTONS: CardKind["buttons"] = {
  otherIdeas: ({ draft }) => (draft.ideasRound = (draft.ideasRound ?? 0) + 1),
  editIdeas: ({ data }) => editTwistIdeas(data.category ?? ""),
};
