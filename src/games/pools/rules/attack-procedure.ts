// An attack as a procedure: each target defends, and one who is hit soaks (S13).
import { exchangeWith, hitsOf, isSmackdown, netHitsAgainst } from "./board.ts";
import { GUARDS } from "./maneuvers.ts";
import { ASTRAL, elementFact, magicFact, rangeFact } from "./modifiers.ts";
import {
  assistStep,
  leadStep,
  type Exchange,
  type Opponent,
  type Procedure,
  type Step,
} from "./procedure.ts";
import type { PoolRoll } from "./score.ts";
import { opposeStep } from "./test-procedure.ts";
import { edgeEarnedBy } from "./weapons.ts";

declare module "./procedure.ts" {
  interface Roles {
    soak: true;
  }
}

export interface AttackFacts {
  roll: PoolRoll;
  opponents: readonly Opponent[];
  range: string;
  /** The Attack Rating. */
  rating: number;
  /** Before net hits. */
  damage: number;
  /** Where it is not known, the skill that was rolled decides. */
  isMelee?: boolean | null;
  element?: string;
  /** It ignores a spirit's immunity (M13). */
  isMagical?: boolean;
  /** It is made on the astral plane (M16). */
  isAstral?: boolean;
  /** The side that the environment favours, or "" (C5). */
  favours?: string;
  /** In Multiple Attacks, the dice against each target after the first (C2). */
  moreFaces?: readonly PoolRoll["faces"][];
  /** The targets that its kind of damage cannot harm (V1). */
  immune?: readonly string[];
}

/** How it went against one target. */
export interface Harm extends Exchange {
  /** Before the soak, and after it. Each is null until it is known, and for a miss. */
  damage: number | null;
  boxes: number | null;
}

/** A tie goes to the attacker (S1). */
export const isHit = (netHits: number | null): netHits is number => netHits !== null && netHits >= 0;

/** What modifiers know a defence and a soak against it by. */
export const factsAgainst = ({
  range,
  isMelee,
  element,
  isMagical,
  isAstral,
}: Pick<AttackFacts, "range" | "isMelee" | "element" | "isMagical" | "isAstral">): string[] => [
  rangeFact(range),
  isMelee ? "against:melee" : "against:ranged",
  magicFact(isMagical),
  ...(element ? [elementFact(element)] : []),
  ...(isAstral ? [ASTRAL] : []),
];

export function attackProcedure(facts: AttackFacts): Procedure<Harm[]> {
  const { roll, opponents, damage, moreFaces = [], immune = [] } = facts;
  const isMelee = facts.isMelee ?? roll.choice.test === "closeCombat";
  // A hit that disarms does no damage (C10).
  const wounds = (netHits: number | null, actor: string): netHits is number =>
    isHit(netHits) && roll.boost !== "disarm" && !immune.includes(actor);
  const ofTarget = {
    facts: factsAgainst({ ...facts, isMelee }),
    isQuick: true,
    earnsEdge: (defenseRating: number) => edgeEarnedBy("defender", facts, defenseRating),
  };
  // These are moves of the body, and so are of no use against an astral attack.
  const guards = Object.entries(GUARDS).flatMap(([id, { against }]) =>
    facts.isAstral || against === (isMelee ? "ranged" : "melee") ? [] : id,
  );
  const defend: Step = {
    ...opposeStep({ test: "defense" }),
    ...ofTarget,
    guards: [...guards, "fullDefense"],
    needs: (board, actor) => (exchangeWith(board, actor) ?? board).hits + 1,
    isOpen: ({ lead }) => !isSmackdown(lead),
    domains: ["defense"],
    button: "defend",
    page: "defending",
  };
  const soak: Step = {
    ...ofTarget,
    role: "soak",
    who: "opponent",
    pool: { test: "soak" },
    domains: ["resistance"],
    due: (board, actor) => wounds(netHitsAgainst(board, actor), actor),
    isFixed: true,
    isOwnTest: true,
    // There is no defence against a Smackdown, so whoever steps in goes straight to soaking.
    isOpen: ({ lead }) => isSmackdown(lead),
    page: "damage",
  };
  return {
    steps: [leadStep(roll.choice), defend, soak, assistStep(roll.choice)],
    opponents,
    threshold: null,
    // What was paid for once, such as an automatic hit, goes to the first roll.
    alsoRolled: moreFaces.map((faces) => ({ ...roll, faces, boost: "" })),
    outcome: (board) =>
      board.exchanges.map((exchange) => {
        const { opponent, netHits } = exchange;
        const dealt = wounds(netHits, opponent.actor) ? damage + netHits : null;
        const soaked = hitsOf(board, "soak", opponent.actor);
        return {
          ...exchange,
          damage: dealt,
          boxes: dealt === null || soaked === null ? null : Math.max(0, dealt - soaked),
        };
      }),
  };
}
