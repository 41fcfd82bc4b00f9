// The card of a round's end and of surprise: one row for each who must roll (C1, C6). index.ts registers it.
import { nameOn, type CardDraft, type CardView, type Row } from "../../../core/cards/view.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../core/foundry/fields.ts";
import { listed, t, term, worded } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { add, slotOf, type Label } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { damageText } from "../combat/facts.ts";
import { harmTo, SURVIVAL_BUTTONS } from "../combat/harm.ts";
import { withMorale } from "../groups/morale.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { procedureFields, type PoolThread } from "../procedures/facts.ts";
import { opponentsView } from "../procedures/opponents.ts";
import { hazardProcedure, hazardRule, type Befallen } from "../rules/hazards.ts";
import type { Opponent } from "../rules/procedure.ts";
import { repliesBehind } from "../rules/thread.ts";
import { forRunner } from "../runner/model.ts";
import { inflict } from "../statuses/changes.ts";
import { statusName } from "../statuses/words.ts";

const hazardFacts = () => ({
  ...procedureFields(),
  hazards: listField(
    groupField({ actor: textField(), id: textField(), level: integerField(), stun: booleanField() }),
  ),
  /** The round that has ended, or for surprise the one before the first. There is no `encounter` outside a fight. */
  at: groupField({ encounter: textField(), round: integerField() }),
});

type HazardThread = PoolThread<"hazard", Befallen[]>;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    hazard: FactsOf<typeof hazardFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    hazard: HazardThread;
  }
}

export function hazardLabel({ hazards, at }: { hazards: { id: string }[]; at: { round: number } }): Label {
  if (hazards[0]?.id === "surprise") return { key: "term", term: "Role.surprise" };
  return at.round ? { key: "roundEnd", name: String(at.round) } : { key: "ongoing" };
}

/** Under this name, the next round's card finds the earlier ones of an encounter. */
export const hazardFile = (encounter: string): string => `hazards ${encounter}`;

export const struckCounter = (id: string, round: number): string => `struck:${id}:${round}`;

const ownOf = ({ state }: HazardThread, { actor }: Opponent): Befallen[] =>
  state.outcome.filter((one) => one.actor === actor);

function rowOf(thread: HazardThread, victim: Opponent): Row {
  const own = ownOf(thread, victim);
  const ills = own.flatMap(({ boxes, stun, status }) =>
    withoutBlanks([boxes && damageText(boxes, stun), status && term("Status", status)]),
  );
  const isOpen = own.some(({ hits }) => hits === null);
  const waiting = thread.gone.includes(victim.actor) ? t("Card.deleted") : "";
  const spared = t(own[0]?.id === "surprise" ? "Hazard.ready" : "Card.allSoaked");
  return {
    name: nameOn(victim),
    detail: listed(
      own.flatMap(({ id, level, stun }) =>
        id === "surprise" ? [] : statusName({ id, level, isVariant: stun }),
      ),
    ),
    result: isOpen ? waiting : ills.join(" · ") || spared,
    tone: isOpen ? "open" : ills.length ? "bad" : "good",
  };
}

function hazardView(thread: HazardThread, draft: CardDraft): CardView {
  const isSurprise = thread.root.facts.hazards[0]?.id === "surprise";
  return {
    ...opponentsView(thread, draft, (victim) => rowOf(thread, victim)),
    heading: worded(hazardLabel(thread.root.facts)),
    what: t(isSurprise ? "Hazard.unaware" : "Hazard.lingers"),
    outcome: { word: t(thread.awaits.length ? "Outcome.waiting" : "Hazard.rolled"), tone: "open" },
    meaning: withoutBlanks([
      isSurprise &&
        thread.awaits.length &&
        t("Hazard.surprise", { threshold: hazardRule("surprise").threshold ?? 0 }),
    ]),
    page: isSurprise ? "surprise" : "statuses",
  };
}

/** Each one's part is due once they have made all of their rolls. A status that it gives counts from the next round. */
function hazardConsequences(thread: HazardThread, choices: ApplyChoices): Consequence[] {
  const { id: card, facts } = thread.root;
  const from = facts.at.encounter ? { ...facts.at, round: facts.at.round + 1 } : undefined;
  return facts.opponents.flatMap((victim) => {
    const own = ownOf(thread, victim);
    if (own.some(({ hits }) => hits === null)) return [];
    return forRunner(victim, slotOf(card, "apply"), hazardLabel(facts), (actor) => {
      const others = own.flatMap(({ id, status }) => {
        const { wanes } = hazardRule(id);
        return [
          ...(status ? inflict(actor, status, { from }) : []),
          ...(wanes ? inflict(actor, id, { how: "lower", level: wanes }) : []),
        ];
      });
      const harm = harmTo(actor, own, choices, others);
      const isNoted = harm.changes.length > 0 && momentOf(actor)?.encounter === facts.at.encounter;
      const struck = isNoted ? own.map(({ id }) => add(struckCounter(id, facts.at.round), 1)) : [];
      return {
        ...harm,
        changes: [...harm.changes, ...struck],
        closes: repliesBehind(thread.state, victim.actor),
        leadersHits: 0,
      };
    });
  });
}

export const HAZARD_CARD: ProcedureCard<"hazard", Befallen[]> = {
  schema: hazardFacts,
  procedure: hazardProcedure,
  view: hazardView,
  consequences: (thread, choices) => withMorale(hazardConsequences(thread, choices)),
  buttons: SURVIVAL_BUTTONS,
  filedUnder: ({ facts }) => [hazardFile(facts.at.encounter)],
  // A player who ends the round posts it for everyone.
  isAnyones: true,
};
