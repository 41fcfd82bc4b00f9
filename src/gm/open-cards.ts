// What a card still waits for: a roll, or Apply. The desk lists this, and so does the dialog that ends a game session.
import type { Card } from "../core/cards/card.ts";
import { viewOf } from "../core/cards/drawing.ts";
import { kindOf } from "../core/cards/kinds.ts";
import { foreseen } from "../core/cards/ledger-view.ts";
import { nameOn } from "../core/cards/view.ts";
import { listed, t } from "../core/foundry/language.ts";
import { unlessRefused } from "../core/foundry/refusal.ts";
import { pendingConsequences } from "../core/ledger/outcomes.ts";
import { withoutBlanks } from "../core/rules/common.ts";
import { maySee } from "../core/threads/audience.ts";
import { partiesTo, threadOf } from "../core/threads/thread.ts";

export interface OpenCard {
  id: string;
  what: string;
  /** Whom it waits for, and to do what. */
  who: string;
  /** What Apply would do now, or "". */
  does: string;
  /** Someone has yet to roll or to choose, whatever Apply would do. */
  isUnfinished: boolean;
  isBlind: boolean;
}

function openCard(card: Card): OpenCard | null {
  const thread = maySee(card) && threadOf(card);
  if (!thread || thread.voided) return null;
  const { id, facts, message } = card;
  // The replies name an opponent whom the GM made up, who is no party.
  const sides = [...partiesTo(card, thread.replies), ...thread.replies.map((reply) => reply.facts)];
  const awaited = thread.awaits.map((uuid) =>
    nameOn(sides.find(({ actor }) => actor === uuid) ?? { name: "" }),
  );
  const asked = kindOf(card).waitsFor?.(card) ?? [];
  const rolling = [...new Set([...awaited, ...asked.map(nameOn)])];
  const due = pendingConsequences(thread);
  if (!rolling.length && !due.length) return null;
  const { what, outcome, task } = viewOf(thread);
  const title = withoutBlanks(facts.name ? [facts.name, what] : [what, outcome?.word]).join(": ");
  const applying = listed([...new Set(due.map(({ to }) => nameOn(to)))]);
  // The players cannot see a blind roll, so it is always the GM's to apply.
  const toApply = t(message.blind ? "Desk.toReveal" : "Desk.toApply", { names: applying });
  return {
    id,
    // The task tells one roll of a skill from the next.
    what: task ? `${title} (${task})` : title,
    who: rolling.length ? t("Card.waitingFor", { names: listed(rolling) }) : toApply,
    does: due
      .map((one) =>
        withoutBlanks([one.to.actor !== facts.actor && one.to.name, foreseen(one, due).join(", ")]).join(
          ": ",
        ),
      )
      .join(" · "),
    isUnfinished: rolling.length > 0,
    isBlind: message.blind,
  };
}

export const openAmong = (cards: readonly Card[]): OpenCard[] =>
  withoutBlanks(cards.map((card) => unlessRefused(() => openCard(card))));
