// The part that every card shares: what it cost, has done and has yet to do, with Apply, Undo and Take back. drawing.ts
// adds it to the kind's own view.
import { actsFor, requireActor } from "../actors/rights.ts";
import { t, term, worded } from "../foundry/language.ts";
import type { Consequence } from "../ledger/consequence.ts";
import { whenIs } from "../ledger/counters.ts";
import { describeChanges } from "../ledger/describe.ts";
import {
  isConsequence,
  pendingConsequences,
  promiseOf,
  receiptsOf,
  type ThreadReceipt,
} from "../ledger/outcomes.ts";
import { isUnfinished } from "../ledger/receipt-writes.ts";
import { foresee } from "../ledger/receipts.ts";
import { previewChanges } from "../ledger/rules/changes.ts";
import { idOf, isUndo, stepOf } from "../ledger/rules/receipt.ts";
import { isBehindApply } from "../ledger/take-back.ts";
import { certain, withoutBlanks } from "../rules/common.ts";
import { mayRead } from "../threads/audience.ts";
import { costSlot, costStands } from "../threads/refunds.ts";
import type { CardThread } from "../threads/thread.ts";
import { isTooOld, receiptAt } from "../threads/verdicts.ts";
import { cardAt, type Card } from "./card.ts";
import { kindOf } from "./kinds.ts";
import { button, type Button, type CardDraft } from "./view.ts";

/** How one line of changes stands. Its tag is `LE.Card.<state>`. */
type ChangeState = "withdrawn" | "paid" | "applied" | "undone" | "pending" | "closed";

interface LedgerView {
  /** One that `folds` is among the card's workings. */
  changes: { state: ChangeState; tag: string; actor: string; name: string; text: string; folds?: boolean }[];
  offers: { label: string; buttons: Button[] }[];
  buttons: Button[];
  links: Button[];
}

const linesOf = ({ movements, entry }: ThreadReceipt): string[] => describeChanges(movements, entry.plan);

/** A name must not stand with nothing after it. */
const orNoChange = (lines: string[]): string[] => (lines.length ? lines : [t("Effect.none")]);

/** What a consequence would do now, in words, after those that come before it among `all`. */
export function foreseen(consequence: Consequence, all: readonly Consequence[]): string[] {
  const actor = requireActor(consequence.to.actor);
  const earlier = all.slice(0, all.indexOf(consequence)).filter(({ to }) => to.actor === actor.uuid);
  const before = earlier.flatMap(({ changes }) => changes);
  const { at, session } = whenIs(actor);
  const { movements } = previewChanges(foresee(actor, before).after, consequence.changes, at, session);
  return orNoChange([...describeChanges(movements, consequence.plan), ...(consequence.warnings ?? [])]);
}

/** A player's deleted answer. It is no secret that there was one, but its dice may be. */
const withdrawalText = ({ entry }: ThreadReceipt): string =>
  worded(mayRead(entry.audience) ? entry.label : { key: "withdrew" });

/** All that Apply does, if that is short and plain enough to go on its button. */
function amountOf([line = "", more]: string[]): string {
  return more || line.length > 32 || line.includes(":") || line === t("Effect.none") ? "" : line;
}

function applyButtons(thread: CardThread, ownDue: Consequence[], amount: string): Button[] {
  const blind = thread.root.message.blind && !thread.voided;
  if (!ownDue.length) return blind ? [button("apply", {}, { label: t("Button.reveal"), main: true })] : [];
  const label = t(blind ? "Button.revealApply" : amount ? "Button.applyThis" : "Button.apply", {
    what: amount,
  });
  const others = ownDue.flatMap(({ to, alternative }) => (alternative ? { to, alternative } : []));
  const alternatives = others.map(({ to, alternative }) =>
    others.length > 1 ? { ...alternative, label: `${alternative.label}: ${to.name}` } : alternative,
  );
  return [
    button("apply", { promised: ownDue.map(promiseOf).join() }, { label, main: true }),
    ...alternatives,
  ];
}

/** `named` puts the cost's name on the button, for a thread that has several. */
function takeBackButton(card: Card, named: boolean): Button {
  const { label } = certain(receiptAt(card.facts.actor, costSlot(card)), "the receipt of a cost that stands");
  return button(
    "takeBack",
    { id: card.id },
    named ? { label: `${t("Button.takeBack")}: ${worded(label)} (${card.facts.name})` } : {},
  );
}

export function ledgerView(thread: CardThread, { choices }: CardDraft): LedgerView {
  const { root } = thread;
  const { isAppliedAsPosted, forEveryone } = kindOf(root);
  const due = pendingConsequences(thread, choices);
  const ownDue = due.filter(({ to }) => actsFor(to.actor));
  const pending = due.map((consequence) => ({ consequence, lines: foreseen(consequence, due) }));
  const ownLines = pending.flatMap(({ consequence, lines }) => (ownDue.includes(consequence) ? lines : []));
  const isNamedByFirst = ownDue.length === 1 && ownDue[0]?.hasSideEffects;
  const amount = root.message.blind ? "" : amountOf(isNamedByFirst ? ownLines.slice(0, 1) : ownLines);
  const receipts = receiptsOf(thread);
  const activeIn = (wanted: "cost" | "withdrawn"): ThreadReceipt[] =>
    receipts.filter(({ entry }) => stepOf(entry.slot) === wanted && !isUndo(entry));
  const standing = receipts.filter((receipt) => isConsequence(receipt) && !isUndo(receipt.entry));
  // A reply that an Apply has kept still counts, and a deletion may have failed.
  const withdrawn = activeIn("withdrawn").filter(({ entry }) => {
    const id = idOf(entry.slot);
    return !cardAt(id) && !thread.counted.some((reply) => reply.id === id);
  });
  const line = (
    state: ChangeState,
    to: ThreadReceipt["to"],
    lines: string[],
  ): LedgerView["changes"][number] => ({
    state,
    tag: t(`Card.${state}`),
    actor: to.actor,
    name: to.actor === root.facts.actor ? "" : to.name,
    text: lines.join(" · "),
  });
  const undone = receipts.filter(
    (receipt) => isConsequence(receipt) && isUndo(receipt.entry) && isAppliedAsPosted,
  );
  const unfinished = receipts.some(
    ({ to, entry, isInLedger }) =>
      isInLedger && actsFor(to.actor) && isUnfinished(requireActor(to.actor), entry),
  );
  const mayUndo =
    (!forEveryone || game.user.isGM) &&
    standing.some(({ to, isInLedger }) => isInLedger && actsFor(to.actor));
  const mistaken = [root, ...thread.replies].filter(
    (card) => actsFor(card.facts.actor) && costStands(card) && !isBehindApply(thread, standing, card.id),
  );

  return {
    changes: [
      ...withdrawn.map((receipt) => line("withdrawn", receipt.to, [withdrawalText(receipt)])),
      ...activeIn("cost")
        // Once the card has been answered, its cost is old news.
        .map((cost) => ({ ...line("paid", cost.to, linesOf(cost)), folds: thread.counted.length > 0 }))
        .filter(({ text }) => text),
      // A deed for everyone has named them already, so one whom it did not change needs no line.
      ...standing
        .filter((receipt) => !forEveryone || linesOf(receipt).length)
        .map((receipt) => line("applied", receipt.to, orNoChange(linesOf(receipt)))),
      ...undone.map(({ to }) => line("undone", to, [t("Effect.asBefore")])),
      ...pending.map(({ consequence, lines }) => ({
        ...line("pending", consequence.to, lines),
        // The button says as much, and it is for the roller, or for a target whose own row says so.
        folds:
          !!amount &&
          due.length === 1 &&
          lines.length === 1 &&
          (consequence.to.actor === root.facts.actor || "leadersHits" in consequence),
      })),
      ...(isTooOld(root, root.facts.actor) && !standing.length && !thread.voided
        ? [line("closed", root.facts, [t("Card.tooOld")])]
        : []),
    ],
    offers: ownDue
      .flatMap(({ offers = [] }) => offers)
      .map(({ name, terms, options, chosen }) => ({
        label: t(`Offer.${name}`),
        buttons: options.map((value) =>
          button("choose", { name, value }, { label: term(terms, value), pressed: value === chosen }),
        ),
      })),
    buttons: withoutBlanks([
      unfinished && button("finish", {}, { main: true }),
      ...applyButtons(thread, ownDue, amount),
      mayUndo && button("undo"),
    ]),
    links: mistaken.map((card) => takeBackButton(card, mistaken.length > 1)),
  };
}
