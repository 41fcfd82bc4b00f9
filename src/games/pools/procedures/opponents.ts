// The rows of a card that has one for each opponent, such as an attack's: each with its buttons, and its rolls folded
// away under it.
import type { CardDraft, CardView, Row } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/language.ts";
import { appliedReceipts } from "../../../core/ledger/outcomes.ts";
import { certain, withoutBlanks } from "../../../core/rules/common.ts";
import { resultOf, stepFor } from "../rules/board.ts";
import type { Opponent, Role, Rolled } from "../rules/procedure.ts";
import { rollLineText } from "../tests/lines.ts";
import type { PoolThread } from "./facts.ts";
import { glitchText } from "./rows.ts";
import { rollsView, settleButtons } from "./view.ts";

/**
 * The leader's rolls, and then the row that `rowOf` gives for each opponent, if any. Last come the rows that head the
 * rolls which are `apart`, by role.
 */
export function opponentsView(
  thread: PoolThread,
  draft: CardDraft,
  rowOf: (opponent: Opponent, index: number) => Row | undefined,
  apart: Partial<Record<Role, Row>> = {},
): Required<Pick<CardView, "rows" | "buttons">> {
  const { state } = thread;
  const { rows, buttons } = rollsView(thread, draft);
  const opponents = state.exchanges.map(({ opponent }) => opponent);
  const underWhom = (rolled: Rolled): string | undefined => {
    if (rolled.role in apart) return rolled.role;
    if (stepFor(state, rolled.role).who === "opponent") return rolled.actor;
    return state.isSplit && rolled.role === "lead" ? opponents[rolled.interval]?.actor : undefined;
  };
  const rollsUnder = (opponent?: string): Row[] =>
    rows.flatMap((row, index) => {
      const rolled = certain(state.rolls[index], "the roll of a row");
      const { who } = stepFor(state, rolled.role);
      if (underWhom(rolled) !== opponent) return [];
      // A Smackdown, bought hits and an opponent's glitch are news. A pool of no dice is not.
      const isNews =
        rolled.roll.method !== "roll" || (who !== "leader" && glitchText(resultOf(state, rolled)));
      return { ...row, name: who === "ally" ? row.name : "", folded: !isNews };
    });
  // Hits that no die shows would look like a mistake.
  const freeHitsOf = (opponent: string): string[] =>
    state.rolls
      .flatMap(({ actor, roll }) => (actor === opponent ? roll.lines : []))
      .filter(({ target }) => target === "autoHits")
      .map(rollLineText);
  const survivors = appliedReceipts(thread).flatMap(({ to, entry }) =>
    entry.label.key === "notDeadYet" ? to.actor : [],
  );
  const isCrowd = opponents.length > 1;
  // A lone opponent's button is the card's main one.
  const inRows = isCrowd ? buttons.filter(({ data }) => data?.actor && !(String(data.role) in apart)) : [];
  return {
    rows: [
      ...rollsUnder(),
      ...opponents.flatMap((opponent, index) => {
        const row = rowOf(opponent, index);
        if (!row) return [];
        const own = {
          about: isCrowd ? opponent.actor : undefined,
          notes: withoutBlanks([
            ...(row.notes ?? []),
            ...freeHitsOf(opponent.actor),
            survivors.includes(opponent.actor) && t("Label.notDeadYet"),
          ]),
          buttons: [...inRows.filter(({ data }) => data?.actor === opponent.actor), ...(row.buttons ?? [])],
        };
        return [{ ...row, ...own }, ...rollsUnder(opponent.actor)];
      }),
      ...Object.entries(apart).flatMap(([role, row]) => [row, ...rollsUnder(role)]),
    ],
    buttons: [...buttons.filter((offered) => !inRows.includes(offered)), ...settleButtons(thread, isCrowd)],
  };
}
