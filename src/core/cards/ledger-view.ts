// The part that every card shares: what it cost, has done and has yet to do, with Apply, Undo and Take back. drawing.ts
// adds it to the kind's own view.
import { actsFor, requireActor } from "../actors/rights.ts";
import { t, term, worded } from "../foundry/language.ts";
import type { ApplyChoices, Consequence } from "../ledger/consequence.ts";
import { whenIs } from "../ledger/counters.ts";
import { describeChanges } from "../ledger/describe.ts";
import {
  isConsequence,
  pendingConsequences,
  promiseOf,
  receiptsOf,
  standsApplied,
  type ThreadReceipt,
} from "../ledger/outcomes.ts";
import { isUnfinished } from "../ledger/receipt-plans.ts";
import { foresee } from "../ledger/receipts.ts";
import { previewChanges } from "../ledger/rules/changes.ts";
import { idOf, isUndo, stepOf } from "../ledger/rules/receipt.ts";
import { isBehindApply } from "../ledger/take-back.ts";
import { certain, withoutBlanks } from "../rules/common.ts";
import { mayRead } from "../threads/audience.ts";
import { costSlot, costStands } from "../threads/refunds.ts";
import type { CardThread } from "../threads/thread.ts";
import { isTooOld, receiptAt } from "../threads/verdicts.ts";
import { cardAt, type Card, type Someone } from "./card.ts";
import { kindOf } from "./kinds.ts";
import { button, type Button, type CardDraft } from "./view.ts";

/** How one line of changes stands. Its tag is `LE.Card.<state>`. */
type ChangeState = "withdrawn" | "paid" | "applied" | "undone" | "pending" | "closed";

interface ChangeLine {
  state: ChangeState;
  tag: string;
  actor: string;
  name: string;
  text: string;
  /** It is among the card's workings. */
  folds?: boolean;
}

interface LedgerView {
  changes: ChangeLine[];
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

const changeLine = ({ root }: CardThread, state: ChangeState, to: Someone, lines: string[]): ChangeLine => ({
  state,
  tag: t(`Card.${state}`),
  actor: to.actor,
  name: to.actor === root.facts.actor ? "" : to.name,
  text: lines.join(" · "),
});

/** What the receipts say has happened: deleted answers, costs, and then what was applied or undone. */
function pastLines(thread: CardThread, receipts: readonly ThreadReceipt[]): ChangeLine[] {
  const { isAppliedAsPosted, forEveryone } = kindOf(thread.root);
  const activeIn = (step: "cost" | "withdrawn"): ThreadReceipt[] =>
    receipts.filter(({ entry }) => stepOf(entry.slot) === step && !isUndo(entry));
  // A reply that an Apply has kept still counts, and a deletion may have failed.
  const withdrawn = activeIn("withdrawn").filter(({ entry }) => {
    const id = idOf(entry.slot);
    return !cardAt(id) && !thread.counted.some((reply) => reply.id === id);
  });
  // Once the card has been answered, its cost is old news.
  const folds = thread.counted.length > 0;
  const paid = activeIn("cost").map((cost) => ({
    ...changeLine(thread, "paid", cost.to, linesOf(cost)),
    folds,
  }));
  // A deed for everyone has named them already, so one whom it did not change needs no line.
  const applied = receipts.filter((one) => standsApplied(one) && (!forEveryone || linesOf(one).length));
  const undone = receipts.filter((one) => isAppliedAsPosted && isConsequence(one) && isUndo(one.entry));
  return [
    ...withdrawn.map((one) => changeLine(thread, "withdrawn", one.to, [withdrawalText(one)])),
    ...paid.filter(({ text }) => text),
    ...applied.map((one) => changeLine(thread, "applied", one.to, orNoChange(linesOf(one)))),
    ...undone.map(({ to }) => changeLine(thread, "undone", to, [t("Effect.asBefore")])),
  ];
}

/** What Apply would do: its lines, the choices that it reads, and its buttons. */
function pendingView(thread: CardThread, choices: ApplyChoices): Omit<LedgerView, "links"> {
  const { root } = thread;
  const due = pendingConsequences(thread, choices);
  const ownDue = due.filter(({ to }) => actsFor(to.actor));
  const pending = due.map((consequence) => ({ consequence, lines: foreseen(consequence, due) }));
  const ownLines = pending.flatMap(({ consequence, lines }) => (ownDue.includes(consequence) ? lines : []));
  const isNamedByFirst = ownDue.length === 1 && ownDue[0]?.hasSideEffects;
  const amount = root.message.blind ? "" : amountOf(isNamedByFirst ? ownLines.slice(0, 1) : ownLines);
  return {
    changes: pending.map(({ consequence, lines }) => {
      const isOnButton = amount !== "" && due.length === 1 && lines.length === 1;
      // The button does not say for whom, which is plain for the roller, and for a target with a row of their own.
      const isPlain = consequence.to.actor === root.facts.actor || "leadersHits" in consequence;
      return { ...changeLine(thread, "pending", consequence.to, lines), folds: isOnButton && isPlain };
    }),
    offers: ownDue
      .flatMap(({ offers = [] }) => offers)
      .map(({ name, terms, options, chosen }) => ({
        label: t(`Offer.${name}`),
        buttons: options.map((value) =>
          button("choose", { name, value }, { label: term(terms, value), pressed: value === chosen }),
        ),
      })),
    buttons: applyButtons(thread, ownDue, amount),
  };
}

export function ledgerView(thread: CardThread, { choices }: CardDraft): LedgerView {
  const { root } = thread;
  const pending = pendingView(thread, choices);
  const receipts = receiptsOf(thread);
  const standing = receipts.filter(standsApplied);
  const own = receipts.filter(({ to, isInLedger }) => isInLedger && actsFor(to.actor));
  const unfinished = own.some(({ to, entry }) => isUnfinished(requireActor(to.actor), entry));
  const mayUndo = (!kindOf(root).forEveryone || game.user.isGM) && own.some(standsApplied);
  const isClosed = isTooOld(root, root.facts.actor) && !standing.length && !thread.voided;
  const mistaken = [root, ...thread.replies].filter(
    (card) => actsFor(card.facts.actor) && costStands(card) && !isBehindApply(thread, standing, card.id),
  );
  return {
    changes: withoutBlanks([
      ...pastLines(thread, receipts),
      ...pending.changes,
      isClosed && changeLine(thread, "closed", root.facts, [t("Card.tooOld")]),
    ]),
    offers: pending.offers,
    buttons: withoutBlanks([
      unfinished && button("finish", {}, { main: true }),
      ...pending.buttons,
      mayUndo && button("undo"),
    ]),
    links: mistaken.map((card) => takeBackButton(card, mistaken.length > 1)),
  };
}
