// A spell as a procedure: its subjects resist or defend, those who are hit soak, and its caster resists the Drain (M2 to M7).
import { isHit, type Harm } from "../../rules/attack-procedure.ts";
import { exchangeWith, hitsOf, isSmackdown } from "../../rules/board.ts";
import { SMACKDOWN_NET_HITS } from "../../rules/edge.ts";
import { GUARDS } from "../../rules/maneuvers.ts";
import { elementFact, magicFact } from "../../rules/modifiers.ts";
import { leadStep, type Answer, type Board, type Procedure, type Step } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep, thresholdFor } from "../../rules/test-procedure.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { answerIn, type Answered } from "../../rules/answer.ts";
import { drainOutcome, drainStep, type DrainFacts, type DrainOutcome } from "../../rules/drain.ts";
import {
  boxesFrom,
  countedHits,
  damageDealt,
  drainFor,
  isAttack,
  isResisted,
  thresholdOfSpell,
  type Spell,
} from "./spells.ts";

export interface SpellFacts extends Answered {
  resists: DrainFacts["resists"];
  magic: number;
  roll: PoolRoll;
  /** As it was cast: with the Drain of its adjustments, and the caster's own limit on net hits. */
  spell: Spell;
  /** An attack's, before net hits. */
  rating: number;
  damage: number;
  /** The healing threshold of each of `opponents`, who are its subjects. */
  thresholds: readonly number[];
  /** On the card of those who were hidden, the caster's hits. Nobody casts on that card. */
  carried: number | null;
  /** The rolls of the vehicles among its subjects, which oppose as objects do (M6). */
  answers?: readonly Answer[];
}

export interface SpellOutcome extends DrainOutcome {
  /** For a spell that is no attack, `netHits` are those that count. */
  harms: Harm[];
  /** The most on anyone so far, or with no subject its own. */
  netHits: number;
}

const DEFENCES: Record<string, Spell["against"]> = {
  direct: { attribute: "willpower", second: "intuition" },
  indirect: { attribute: "reaction", second: "willpower" },
};

/** What modifiers know a defence, a soak or a Defense Rating against it by. */
export const factsAgainstSpell = ({ test, element }: Pick<Spell, "test" | "element">): string[] => [
  "against:spell",
  magicFact(true),
  ...(test === "indirect" ? ["against:ranged"] : []),
  ...(element ? [elementFact(element)] : []),
];

export function spellProcedure(facts: SpellFacts): Procedure<SpellOutcome> {
  const { roll, spell, opponents, thresholds, carried, answers } = facts;
  const [answer, attacks] = [answerIn(facts), isAttack(spell)];
  const isOpposed = isResisted(spell) || answer !== undefined;
  // Only what flies through the air can be dodged or soaked. An object's sturdiness is in its dice.
  const isThrown = spell.test === "indirect" && !answer;
  const soaks = (actor: string): boolean => isThrown && !answers?.some((one) => one.actor === actor);

  function overThreshold(board: Board, index: number): number {
    if (isSmackdown(board.lead)) return SMACKDOWN_NET_HITS;
    const asked = thresholdOfSpell(spell, thresholds[index]);
    return (board.exchanges[index] ?? board).hits - (thresholdFor(asked, roll) ?? 0);
  }

  const harmsOn = (board: Board): Harm[] =>
    board.exchanges.map((exchange, index) => {
      const opposed = exchange.netHits === null ? null : exchange.netHits + (carried ?? 0);
      const netHits = isOpposed ? opposed : overThreshold(board, index);
      if (!attacks || netHits === null)
        return { ...exchange, netHits: netHits && countedHits(spell, netHits), damage: null, boxes: null };
      const damage = damageDealt(facts.damage, netHits);
      const soaked = soaks(exchange.opponent.actor) ? hitsOf(board, "soak", exchange.opponent.actor) : 0;
      const boxes = damage === null || soaked === null ? null : boxesFrom(spell.test, damage, soaked);
      return { ...exchange, netHits, damage, boxes };
    });
  const bestOn = (board: Board): number =>
    board.exchanges.length
      ? Math.max(0, ...harmsOn(board).map(({ netHits }) => netHits ?? 0))
      : countedHits(spell, overThreshold(board, 0));

  const ofSubject = {
    facts: factsAgainstSpell(spell),
    isQuick: true,
    earnsEdge: (defenseRating: number) => (attacks ? edgeEarnedBy("defender", facts, defenseRating) : 0),
  };
  const guards = Object.keys(GUARDS).filter((id) => GUARDS[id]?.against !== "melee");
  const resist: Step = {
    ...opposeStep(DEFENCES[spell.test] ?? spell.against),
    ...ofSubject,
    domains: isThrown ? ["defense", "spellDefense"] : ["spellDefense"],
    guards: isThrown ? [...guards, "fullDefense"] : [],
    // A tie hits, but leaves any other spell no net hit to work with.
    needs: (board, actor) => (exchangeWith(board, actor) ?? board).hits + (carried ?? 0) + Number(attacks),
    isOpen: ({ lead }) => attacks && !isSmackdown(lead),
    button: attacks ? "defend" : "resist",
    page: attacks ? "combatSpells" : "spells",
  };
  const soak: Step = {
    ...ofSubject,
    role: "soak",
    who: "opponent",
    pool: { test: "soak" },
    domains: ["resistance"],
    due: (board, actor) =>
      soaks(actor) && isHit(harmsOn(board).find(({ opponent }) => opponent.actor === actor)?.netHits ?? null),
    isFixed: true,
    isOwnTest: true,
    isOpen: ({ lead }) => isSmackdown(lead),
    page: "damage",
  };
  const goesByHits = !attacks && spell.drainPerHit > 0;
  const drain = goesByHits ? (board: Board) => drainFor(spell, bestOn(board)) : spell.drain;
  return {
    steps: [
      ...(carried === null ? [leadStep(roll.choice), drainStep(facts, drain)] : []),
      ...(isOpposed ? [resist] : []),
      ...(isThrown ? [soak] : []),
    ],
    opponents,
    answer,
    answers,
    threshold: null,
    isLeadForAll: goesByHits,
    outcome: (board) => ({
      ...drainOutcome(facts, drain, board),
      harms: harmsOn(board),
      netHits: bestOn(board),
    }),
  };
}
