// What a card shows and offers if it is a Setup, and the Execution's command.
import { actsFor } from "../../../core/actors/rights.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { button, type CardView } from "../../../core/cards/view.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { isUnfollowed } from "../../../core/threads/follow-up.ts";
import { requireThread } from "../../../core/threads/lookup.ts";
import { asThread, type CardThread } from "../../../core/threads/thread.ts";
import { followUps } from "../../../core/threads/verdicts.ts";
import { ownedCharacter } from "../character/model.ts";
import { rollOnTable, type SkillOptions } from "../rolls/commands.ts";
import { funOnceLink } from "../rolls/fun-once.ts";
import { netName } from "../rolls/lines.ts";
import { hasOutcome, SETUP_TYPES, setupAdvantage, type SetupType } from "./setup.ts";

/** Rolls the Execution that a Setup was made for (P21). */
export async function rollExecution(message: ChatMessage, options: SkillOptions = {}): Posted {
  const thread = requireThread(message);
  if (thread.voided) throw new Refusal("takenBack");
  const root = asThread(thread, ...SETUP_TYPES)?.root;
  if (!root?.facts.setupFor.actor) throw new Refusal("noSetup");
  return rollOnTable(ownedCharacter(root.facts.setupFor.actor), options, [], { card: root, as: "execution" });
}

/** The part of a card's kind that lets it be a Setup. */
export const AS_SETUP = {
  parties: ({ setupFor }) => [setupFor],
  followUps: { execution: { rollerOf: ({ setupFor }) => setupFor.actor } },
  buttons: { execution: ({ message }) => rollExecution(message) },
} satisfies Partial<CardKind<SetupType>>;

/** Adds what a Setup offers to any card that can be one. */
export function withSetup(thread: CardThread<SetupType>, view: CardView): CardView {
  const { root } = thread;
  const { setupFor } = root.facts;
  const links = [
    ...(view.links ?? []),
    ...funOnceLink(root, root.type === "skill" ? root.facts.roll : root.facts),
  ];
  if (!setupFor.actor) return { ...view, links };
  if (!hasOutcome(thread))
    return {
      ...view,
      links,
      meaning: [...(view.meaning ?? []), `${t("Field.setupFor")}: ${setupFor.name}.`],
    };
  const [execution] = followUps(root, "execution");
  // Once it has been rolled, this says what it got, even if a helper's card has been deleted since.
  const got =
    execution?.type === "skill"
      ? execution.facts.roll.sources.find(({ kind }) => kind === "setup")
      : undefined;
  const offered =
    actsFor(setupFor.actor) && isUnfollowed({ card: root, as: "execution" }, setupFor.actor)
      ? [button("execution", {}, { main: true })]
      : [];
  return {
    ...view,
    meaning: [
      ...(view.meaning ?? []),
      t("Card.setup", { name: setupFor.name, gives: netName((got ?? setupAdvantage(thread)).by) }),
    ],
    buttons: [...offered, ...(view.buttons ?? [])],
    links: execution
      ? [...links, button("showCard", { id: execution.id }, { label: t("Card.execution") })]
      : links,
  };
}
