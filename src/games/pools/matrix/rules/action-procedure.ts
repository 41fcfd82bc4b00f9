// Any Matrix action as one procedure: the hacker rolls, each target defends, and whoever is harmed resists (X6, X8).
import { termLine, type Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { isIn, sum } from "../../../../core/rules/common.ts";
import { exchangeWith, hitsOf, isSmackdown, rollOf } from "../../rules/board.ts";
import { SMACKDOWN_NET_HITS } from "../../rules/edge.ts";
import {
  leadStep,
  type Answer,
  type Board,
  type Opponent,
  type Procedure,
  type Step,
} from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep, testProcedure, thresholdFor } from "../../rules/test-procedure.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { DATA_BOMB } from "../../rules/modifiers.ts";
import { freeEdgeFrom, isHacking } from "./action-programs.ts";
import { HACKING, MATRIX_ACTIONS, type ActionRule, type MatrixActionId } from "./actions.ts";
import { dealtByBomb, harmSteps, sufferedBy, type Dealt, type Exposure, type Suffered } from "./harm.ts";
import { resolveMatrixAction, type MatrixActionResult } from "./overwatch.ts";

export interface ActionFacts {
  roll: PoolRoll;
  action: string;
  opponents: readonly Opponent[];
  /** In the order of the opponents. */
  targets: readonly (Exposure & { hasMonitor: boolean })[];
  defense: { attribute: string; second: string };
  answers: readonly Answer[];
  threshold: number | null;
  attack: number;
  /** The Attack Rating; null where the ratings are not compared. */
  rating: number | null;
  programs: readonly string[];
  isLicensed: boolean;
  toAdmin: boolean;
  /** The data bomb on its file, and how the hacker would take that. */
  bomb: { rating: number };
  exposure: Exposure;
}

/** Damage on its way to someone. `suffered` is null until they have resisted it. */
export interface Blow {
  dealt: Dealt;
  suffered: Suffered | null;
}

/** How it went against one opponent, or against none. `success` is null while that is open. */
export interface Part {
  hits: number;
  netHits: number;
  success: boolean | null;
  blow: Blow | null;
}

export interface ActionOutcome {
  parts: Part[];
  /** What it adds to the Overwatch Score. */
  overwatch: number;
  /** The data bomb, if it goes off. */
  blast: Blow | null;
}

/** A card with an action that this release lacks reads as the most harmless one. */
export const actionOf = ({ action }: { action: string }): MatrixActionId =>
  isIn(MATRIX_ACTIONS, action) ? action : "matrixPerception";

/** Whether it has a part in the Overwatch Score, if only one of 0. */
export function isWatched(facts: Pick<ActionFacts, "action" | "programs" | "isLicensed">): boolean {
  const { isIllegal = false }: ActionRule = MATRIX_ACTIONS[actionOf(facts)];
  return !facts.isLicensed && (isIllegal || facts.programs.some(isHacking));
}

export const MATRIX_DEFENSE = "matrixDefense";

export const defenseModifiers = ({ toAdmin }: Pick<ActionFacts, "toAdmin">): Modifier[] =>
  toAdmin ? [termLine("dice", "Field.toAdmin", HACKING.adminDice)] : [];

/** Null until this opponent has defended. With no opponent, it is the result of the hacker's roll alone. */
function resultAgainst(facts: ActionFacts, board: Board, actor?: string): MatrixActionResult | null {
  const exchange = actor === undefined ? undefined : exchangeWith(board, actor);
  if (exchange?.netHits === null) return null;
  const rolled = {
    hits: exchange?.hits ?? board.hits,
    defenseHits: (actor !== undefined && hitsOf(board, "oppose", actor)) || 0,
    threshold: thresholdFor(facts.threshold, facts.roll) ?? 0,
  };
  // A Smackdown wins by a fixed margin, and leaves the other side no hits to count (S11).
  const won = isSmackdown(board.lead) && { hits: SMACKDOWN_NET_HITS, threshold: 0 };
  const lost = exchange &&
    isSmackdown(rollOf(board, "oppose", exchange.opponent.actor)) && {
      hits: 0,
      threshold: SMACKDOWN_NET_HITS,
    };
  return resolveMatrixAction({ action: actionOf(facts), attack: facts.attack, ...(won || lost || rolled) });
}

/** With Biofeedback or Blackout, a target in virtual reality takes it in the body instead (X9). */
export function dealtAs(
  { programs }: Pick<ActionFacts, "programs">,
  { biofeedback, extraBoxes }: Exposure,
  damage: number,
): Dealt {
  const isFelt = biofeedback !== "" && (programs.includes("biofeedback") || programs.includes("blackout"));
  return {
    biofeedback: isFelt && programs.includes("blackout") ? "stun" : biofeedback,
    extraBoxes,
    matrix: isFelt ? 0 : damage,
    feedback: isFelt ? damage : 0,
  };
}

/** A data bomb goes off when it is not disarmed, or when its file is opened (ruling). */
function blastOf(facts: ActionFacts, board: Board): Dealt | null {
  const success = resultAgainst(facts, board, facts.opponents[0]?.actor)?.success;
  const goesOff = facts.bomb.rating > 0 && success === (facts.action !== "disarmDataBomb");
  return goesOff ? dealtByBomb(facts) : null;
}

export function actionProcedure(facts: ActionFacts): Procedure<ActionOutcome> {
  const { roll, opponents, targets, answers, rating, programs } = facts;
  const dealtTo = (board: Board, actor: string): Dealt | null => {
    const target = targets[opponents.findIndex((opponent) => opponent.actor === actor)];
    const damage = resultAgainst(facts, board, actor)?.damage ?? null;
    return damage === null || !target?.hasMonitor ? null : dealtAs(facts, target, damage);
  };
  const defend: Step = {
    ...opposeStep(facts.defense),
    domains: [MATRIX_DEFENSE],
    modifiers: () => defenseModifiers(facts),
    earnsEdge: (defenseRating) => (rating === null ? 0 : edgeEarnedBy("defender", { rating }, defenseRating)),
    isQuick: true,
    button: "defend",
    page: "matrixActions",
  };
  const [soakBomb] = harmSteps((board) => blastOf(facts, board), [DATA_BOMB]);
  const harms: Step[] = facts.bomb.rating ? [{ ...soakBomb, who: "leader" }] : harmSteps(dealtTo);
  const isSearch = facts.action === "matrixSearch";
  const search = testProcedure({ ...facts, hidden: false, against: "", extended: true, teamwork: false });
  const intervals = search.steps.flatMap((step) => (step.repeats ? { ...step, domains: ["matrix"] } : []));
  const lead = { ...leadStep(roll.choice), freeEdge: freeEdgeFrom(programs) };

  const blowOn = (dealt: Dealt | null, board: Board, actor: string): Blow | null =>
    dealt && { dealt, suffered: sufferedBy(dealt, board, actor) };
  function outcome(board: Board): ActionOutcome {
    const actors = opponents.length ? opponents.map(({ actor }) => actor) : [undefined];
    const results = actors.map((actor) => resultAgainst(facts, board, actor));
    const goesOn = isSearch && search.outcome(board).goesOn;
    const forPrograms = resolveMatrixAction({
      action: actionOf(facts),
      hits: 0,
      hackingProgram: programs.some(isHacking),
    });
    return {
      parts: actors.map((actor, index) => ({
        hits: board.exchanges[index]?.hits ?? board.hits,
        netHits: results[index]?.netHits ?? 0,
        success: goesOn ? null : (results[index]?.success ?? null),
        blow: actor === undefined ? null : blowOn(dealtTo(board, actor), board, actor),
      })),
      overwatch:
        roll.boost === "underTheRadar" || facts.isLicensed
          ? 0
          : sum([forPrograms, ...results].map((one) => one?.overwatch ?? 0)),
      blast: blowOn(blastOf(facts, board), board, board.leader),
    };
  }

  return {
    steps: [lead, ...(isSearch ? intervals : [defend, ...harms])],
    opponents,
    answers,
    threshold: search.threshold,
    isLeadForAll: true,
    outcome,
  };
}
