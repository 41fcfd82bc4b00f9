// The Recent changes of an actor's sheet: its newest receipts in words, with Undo and Finish where they apply.
import type { OurActor } from "../actors/model.ts";
import { cardAt } from "../cards/card.ts";
import { deedForEveryone } from "../cards/kinds.ts";
import { t, worded } from "../foundry/language.ts";
import { describeChanges } from "../ledger/describe.ts";
import { isUnfinished } from "../ledger/receipt-plans.ts";
import { ACCOUNT_LINES, accountLine, type AccountLine } from "../ledger/rules/accounts.ts";
import { inOrder } from "../ledger/rules/fold.ts";
import { isInReach } from "../ledger/rules/ledger.ts";
import { idOf, isUndo, stepOf, type Entry } from "../ledger/rules/receipt.ts";
import { withoutBlanks } from "../rules/common.ts";
import { mayRead, maySee } from "../threads/audience.ts";

const RECENT_CHANGES = 12;

/** "Undone", and what the change had been. */
function undoneText({ system }: OurActor, undo: Entry): string {
  const made = system.folded.entries.find(
    ({ slot, revision }) => slot === undo.slot && revision === undo.revision - 1,
  );
  const was = describeChanges(
    made?.changes.filter((change) => change.kind === "add" || change.kind === "typed") ?? [],
    made?.plan,
  ).join(" · ");
  return was ? `${t("Card.undone")}: ${was}` : t("Card.undone");
}

/** A blind roll's Apply is written for everyone, but stays secret until its card has been revealed. */
function isSecret({ audience, card }: Entry): boolean {
  const root = cardAt(card?.id ?? "");
  return !mayRead(audience) || (root?.message.blind === true && !maySee(root));
}

function offersUndo(entry: Entry): boolean {
  const forEveryone = deedForEveryone(entry);
  if (forEveryone) return game.user.isGM && forEveryone.mayUndo(idOf(entry.slot));
  return stepOf(entry.slot) !== "withdrawn";
}

/** The newest changes, and any older one whose plan was cut off. */
export function historyView(actor: OurActor): { unfinished: boolean }[] {
  const { latest, movements, short } = actor.system.folded;
  // A secret that no card stands behind is the GM's own bookkeeping, and gets no line.
  const isListed = (entry: Entry): boolean => !!entry.card || !isSecret(entry) || isUnfinished(actor, entry);
  const entries = [...latest.values()].filter(isListed).sort(inOrder).reverse();
  return entries
    .filter((entry, index) => index < RECENT_CHANGES || isUnfinished(actor, entry))
    .map((entry) => {
      const unfinished = isUnfinished(actor, entry);
      // Finishing gives nothing away that the sheet will not show.
      if (isSecret(entry)) return { label: t("Card.private"), slot: entry.slot, unfinished };
      const undone = isUndo(entry);
      return {
        slot: entry.slot,
        label: worded(entry.label),
        text: undone
          ? undoneText(actor, entry)
          : withoutBlanks([
              ...describeChanges(movements.get(entry) ?? [], entry.plan),
              short.includes(entry) && t("Cut.uncovered"),
            ]).join(" · "),
        undone,
        undoable: movements.has(entry) && offersUndo(entry),
        unfinished,
      };
    });
}

/** What has moved the counters that keep accounts, newest first. Only the recent ones still have an Undo. */
export function accountsView({ system: { folded } }: OurActor): object[] {
  const row = ({ label, session, movements }: AccountLine, slot?: string | false): object => ({
    label: worded(label),
    text: withoutBlanks([
      ...describeChanges(movements),
      // What an actor has brought from another world is of none of our game sessions.
      session > 0 && t("Card.session", { number: session }),
    ]).join(" · "),
    slot,
  });
  const old = (folded.base.accounts ?? [])
    .filter(({ audience }) => mayRead(audience))
    .map((line) => row(line));
  const recent = [...folded.movements].flatMap(([entry, moved]) => {
    const line = accountLine(entry, moved);
    return line && !isSecret(entry)
      ? row(line, isInReach(folded, entry) && offersUndo(entry) && entry.slot)
      : [];
  });
  return [...old, ...recent].slice(-ACCOUNT_LINES).reverse();
}
