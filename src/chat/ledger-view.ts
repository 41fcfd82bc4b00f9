import { t, term, worded } from "../compat/language.ts";
import { isRunner, type OurActor } from "../data/actors.ts";
import type { Card } from "../data/cards.ts";
import { isTooOld, receiptAt } from "../data/standing.ts";
import type { CardThread } from "../data/threads.ts";
import { describe } from "../dialogs/effects.ts";
import { present } from "../dialogs/fields.ts";
import { applied, pending, receiptsOf, type Done } from "../play/apply.ts";
import type { Consequence } from "../play/consequence.ts";
import { wouldKill } from "../play/pools/consequences.ts";
import { isUnfinished } from "../play/receipt-writes.ts";
import { foresee } from "../play/receipts.ts";
import { costSlot, costStands } from "../play/refunds.ts";
import { actsFor, existing } from "../play/rights.ts";
import { isUndo } from "../rules/ledger/receipt.ts";
import { button, type Button, type Local } from "./view.ts";

/** What a thread has cost and done, and has yet to do. */
export interface LedgerView {
  changes: { state: string; tag: string; name: string; text: string }[];
  offers: { label: string; buttons: Button[] }[];
  buttons: Button[];
  links: Button[];
}

const linesOf = ({ to, entry }: Done): string[] =>
  describe(existing(to.actor).system.folded.effects.get(entry) ?? [], entry.plan);

function foreseen({ to, changes, plan }: Consequence): string[] {
  const actor = existing(to.actor);
  const lethal =
    isRunner(actor) && changes.some(({ kind }) => kind === "damage") && wouldKill(actor, changes);
  return present([...describe(foresee(actor, changes).effects, plan), lethal && t("Card.lethal")]);
}

/** S11: offered where the damage would kill someone who has Edge to burn. */
const maySurvive = (actor: OurActor, { changes }: Consequence): boolean =>
  isRunner(actor) &&
  actor.system.edge.rank > 0 &&
  changes.some(({ kind }) => kind === "damage") &&
  wouldKill(actor, changes);

function applyButtons(thread: CardThread, mine: Consequence[]): Button[] {
  const blind = thread.root.message.blind && !thread.takenBack;
  if (!mine.length) return blind ? [button("apply", {}, { label: t("Button.reveal"), main: true })] : [];
  // The amount goes on the button, while it is short.
  const [line, more] = mine.flatMap(foreseen);
  const label = blind
    ? t("Button.revealApply")
    : line && !more && line.length < 28
      ? t("Button.applyThis", { what: line })
      : t("Button.apply");
  const dying = mine.filter((step) => maySurvive(existing(step.to.actor), step));
  const survivals = dying.map(({ to }) =>
    button(
      "notDeadYet",
      { actor: to.actor },
      dying.length > 1 ? { label: `${t("Button.notDeadYet")}: ${to.name}` } : {},
    ),
  );
  return [button("apply", {}, { label, main: true }), ...survivals];
}

/** `named` tells it from the thread's other costs. */
function takeBackButton(card: Card, named: boolean): Button {
  const { label } = receiptAt(card.facts.actor, costSlot(card))!;
  return button(
    "takeBack",
    { id: card.id },
    named ? { label: `${t("Button.takeBack")}: ${worded(label)} (${card.facts.name})` } : {},
  );
}

export function ledgerView(thread: CardThread, { choices }: Local): LedgerView {
  const { root } = thread;
  const due = pending(thread, choices);
  const mine = due.filter(({ to }) => actsFor(to.actor));
  const receipts = receiptsOf(thread);
  const done = applied(thread);
  const paid = receipts.filter(({ entry, isCost }) => isCost && !isUndo(entry));
  const line = (state: string, to: Done["to"], lines: string[]): LedgerView["changes"][number] => ({
    state,
    tag: t(`Card.${state}`),
    name: to.actor === root.facts.actor ? "" : to.name,
    text: lines.join(" · "),
  });
  const undone = receipts.filter(({ entry, isCost }) => !isCost && isUndo(entry) && root.type === "notice");
  const unfinished = receipts.some(
    ({ to, entry }) => actsFor(to.actor) && isUnfinished(existing(to.actor), entry),
  );
  const mayUndo =
    root.type === "session" ? game.user.isGM && done.length > 0 : done.some(({ to }) => actsFor(to.actor));
  const mistaken = done.length
    ? []
    : [root, ...thread.replies].filter((card) => actsFor(card.facts.actor) && costStands(card));

  return {
    changes: [
      ...paid.map((cost) => line("paid", cost.to, linesOf(cost))).filter(({ text }) => text),
      ...done.map((step) => line("applied", step.to, linesOf(step))),
      ...undone.map(({ to }) => line("undone", to, [])),
      ...due.map((step) => line("pending", step.to, foreseen(step))),
      ...(isTooOld(root, root.facts.actor) && !done.length
        ? [line("closed", root.facts, [t("Card.tooOld")])]
        : []),
    ],
    offers: mine
      .flatMap(({ offers = [] }) => offers)
      .map(({ name, options, chosen }) => ({
        label: t(`Offer.${name}`),
        buttons: options.map((value) =>
          button(
            "choose",
            { name, value },
            { label: term(name === "bonus" ? "Bonus" : "Condition", value), pressed: value === chosen },
          ),
        ),
      })),
    buttons: present([
      unfinished && button("finish", {}, { main: true }),
      ...applyButtons(thread, mine),
      mayUndo && button("undo"),
    ]),
    links: mistaken.map((card) => takeBackButton(card, mistaken.length > 1)),
  };
}
