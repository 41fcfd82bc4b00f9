// The card of a blast: where it burst, and one row for each who was in it (C9). index.ts registers it.
import { button, nameOn, type CardDraft, type CardView, type Row } from "../../../core/cards/view.ts";
import { counted, listed, t, term } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { threadOfKind } from "../../../core/threads/lookup.ts";
import { damageText } from "../combat/facts.ts";
import { hitOn, SURVIVAL_BUTTONS } from "../combat/harm.ts";
import { withMorale } from "../groups/morale.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { opponentsView } from "../procedures/opponents.ts";
import { leadersGlitch } from "../procedures/view.ts";
import { blastProcedure, DIRECTIONS, scatterAfter, type Caught } from "../rules/blasts.ts";
import { repliesBehind } from "../rules/thread.ts";
import { forRunner } from "../runner/model.ts";
import { inflict } from "../statuses/changes.ts";
import { askDistances, correctable } from "./corrections.ts";
import { blastFacts, chargeText, metresText, type BlastThread } from "./facts.ts";
import { unseenCard, unseenIn } from "./unseen.ts";

function verdictOn(
  { root, gone }: BlastThread,
  { opponent, zone, damage, boxes }: Caught,
): Pick<Row, "result" | "tone"> {
  const { stun } = root.facts;
  if (!zone) return { result: t("Blast.clear"), tone: "bad" };
  if (boxes === null)
    return {
      result: gone.includes(opponent.actor)
        ? t("Card.deleted")
        : t("Card.soaking", { damage: damageText(damage, stun) }),
      tone: "open",
    };
  if (boxes) return { result: damageText(boxes, stun), tone: "good" };
  return { result: t(damage ? "Card.allSoaked" : "Blast.caught"), tone: "mixed" };
}

/** Those who only stood near have no row. */
function victimRow(thread: BlastThread, caught?: Caught): Row | undefined {
  const { charge, stun } = thread.root.facts;
  if (!caught || caught.from > charge.radius) return undefined;
  const { opponent, from, metres, damage, boxes } = caught;
  const soak = boxes !== null && damage && { damage, soaked: damage - boxes, left: damageText(boxes, stun) };
  return {
    name: nameOn(opponent),
    detail: [...new Set([from, metres])].map(metresText).join(" → "),
    ...verdictOn(thread, caught),
    workings: withoutBlanks([soak && t("Blast.soaked", soak)]),
  };
}

function blastView(thread: BlastThread, draft: CardDraft): CardView {
  const { facts } = thread.root;
  const { weapon, aim, scatter, isUnseen } = facts;
  const { hits, outcome: all } = thread.state;
  const { rows, buttons } = opponentsView(thread, draft, (_victim, index) => victimRow(thread, all[index]));
  const metres = scatterAfter(scatter, hits);
  const glitch = leadersGlitch(thread);
  const direction = term("Direction", DIRECTIONS[scatter.direction] ?? "");
  const landed = metres ? t("Blast.scatters", { metres }) : t("Blast.lands");
  const unseen = unseenIn(thread).map(({ name }) => name);
  const sums = t("Blast.scatter", {
    faces: scatter.faces.join(" + "),
    hits: counted("Card.hits", hits),
    metres,
  });
  return {
    what: aim ? t("Blast.at", { weapon, name: aim }) : weapon,
    outcome: {
      word: isUnseen ? t("Blast.unseen") : landed,
      sub: withoutBlanks([metres && direction, !isUnseen && counted("Card.hits", hits), glitch.word]).join(
        " · ",
      ),
      tone: "open",
    },
    meaning: withoutBlanks([
      // Once the rows have their verdicts, it would only repeat them.
      !all.some(({ boxes }) => boxes) && chargeText(facts),
      glitch.means,
      !all.some(({ from }) => from <= facts.charge.radius) && t("Blast.nobody"),
    ]),
    rows: rows.map((row, index) =>
      index || isUnseen ? row : { ...row, notes: [...(row.notes ?? []), sums] },
    ),
    buttons: withoutBlanks([
      ...buttons,
      unseen.length && button("unseen", {}, { label: t("Button.unseen", { names: listed(unseen) }) }),
    ]),
    links: withoutBlanks([correctable(thread).length && button("distances")]),
    page: "blasts",
  };
}

/** Each victim's part is due once they have soaked. The statuses come with the blast, whatever was soaked. */
function blastConsequences({ root, state }: BlastThread, choices: ApplyChoices): Consequence[] {
  const { weapon, charge, stun, element } = root.facts;
  const lasting = { level: charge.level, rounds: charge.rounds || undefined };
  return state.outcome.flatMap(({ opponent, hits, zone, damage, boxes }) =>
    zone && boxes !== null
      ? forRunner(opponent, slotOf(root.id, "apply"), { key: "attack", name: weapon }, (actor) => {
          const statuses = charge.statuses.flatMap((id) => inflict(actor, id, lasting));
          return {
            ...hitOn(actor, { boxes, stun, damage, element }, choices, statuses),
            // The thrower can be a victim too, and the throw is no reply.
            closes: repliesBehind(state, opponent.actor),
            leadersHits: hits,
          };
        })
      : [],
  );
}

export const BLAST_CARD: ProcedureCard<"blast", Caught[]> = {
  schema: blastFacts,
  procedure: blastProcedure,
  view: blastView,
  consequences: (thread, choices) => withMorale(blastConsequences(thread, choices)),
  followUps: { unseen: { byEachActor: true } },
  sequel: unseenCard,
  buttons: {
    ...SURVIVAL_BUTTONS,
    distances: ({ message }) => askDistances(message),
    unseen: ({ message }) => unseenCard(threadOfKind(message, "blast")),
  },
};
