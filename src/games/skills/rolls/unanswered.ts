// A player whom the GM has asked for a roll often clicks the skill on their sheet, which answers nothing.
import { t } from "../../../core/foundry/language.ts";
import { maySee } from "../../../core/threads/audience.ts";
import { newestRoots } from "../../../core/threads/card-index.ts";
import { isUnfollowed } from "../../../core/threads/follow-up.ts";

/** The table has moved on from a request that lies further back than this many cards. */
const RECENT = 10;

/** For the dialog of any other roll: a warning of the newest request that still waits for this character. */
export function unansweredBy(uuid: string): { text: string; card: string } | undefined {
  const request = newestRoots(RECENT)
    .filter((card) => card.type === "request")
    .findLast(
      (card) =>
        maySee(card) &&
        card.facts.asked.some(({ actor }) => actor === uuid) &&
        isUnfollowed({ card, as: "request" }, uuid),
    );
  return request && { text: t("Dialog.unanswered", { skill: request.facts.skill }), card: request.id };
}
