// The complex forms as one table, and threading any of them as a procedure (X14).
import { clamp, isIn } from "../../../../core/rules/common.ts";
import { answerIn, type Answered } from "../../rules/answer.ts";
import { isSmackdown } from "../../rules/board.ts";
import { drainOutcome, drainStep, type DrainFacts, type DrainOutcome } from "../../rules/drain.ts";
import { DATA_BOMB } from "../../rules/modifiers.ts";
import type { PoolChoice } from "../../rules/pool.ts";
import { leadStep, type Board, type Procedure, type Step } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep, thresholdFor } from "../../rules/test-procedure.ts";
import { MATRIX_ACTIONS, type Defense } from "./actions.ts";
import { dealtByBomb, harmSteps, sufferedBy, type Dealt, type Exposure, type Suffered } from "./harm.ts";

export interface FormRule {
  fading: number;
  isSustained?: boolean;
  /** In place of Electronics. */
  skill?: "cracking";
  /**
   * What it is threaded on: one who has an Overwatch Score, any persona, anything with a monitor, a sprite, a host's
   * file, or any target of a Matrix action. With none, it is on its threader.
   */
  aim?: "hacker" | "persona" | "monitor" | "sprite" | "file" | "device";
  /** The target defends with the larger of these. */
  against?: readonly Defense[];
  threshold?: number;
  /** What each net hit does to a Matrix attribute that is chosen. */
  shifts?: 1 | -1;
  /** It stands for a Matrix action, which a tie wins, and which net hits do not improve. */
  isAction?: boolean;
}

const GUARDED: Defense[] = [["willpower", "firewall"]];

export const FORMS = {
  cleaner: { fading: 2 },
  tattletale: { fading: 3, aim: "hacker" },
  resonanceChannel: { fading: 2, isSustained: true },
  pulseStorm: { fading: 3, aim: "persona", against: [["logic", "dataProcessing"]] },
  diffusion: { fading: 4, isSustained: true, aim: "persona", against: GUARDED, shifts: -1 },
  infusion: { fading: 4, isSustained: true, aim: "persona", threshold: 4, shifts: 1 },
  resonanceSpike: { fading: 4, skill: "cracking", aim: "monitor", against: GUARDED },
  stitches: { fading: 4, aim: "sprite" },
  editor: { fading: 3, aim: "file", against: MATRIX_ACTIONS.editFile.against, isAction: true },
  puppeteer: {
    fading: 5,
    isSustained: true,
    aim: "device",
    against: MATRIX_ACTIONS.controlDevice.against,
    isAction: true,
  },
} satisfies Record<string, FormRule>;

/** That of a form whose effect the table decides. */
const USUAL_FADING = 3;
const MOST_FADING = 99;

/** What an Item says. With no `fading` of its own, it has the usual one for its effect. */
export interface WrittenForm {
  effect: string;
  fading: number | null;
  isSustained: boolean;
}

export function formRule({ effect, fading, isSustained }: WrittenForm): FormRule {
  const usual: FormRule = isIn(FORMS, effect) ? FORMS[effect] : { fading: USUAL_FADING, isSustained };
  return { ...usual, fading: clamp(fading ?? usual.fading, 0, MOST_FADING) };
}

/** The net hits that can count: an attribute goes no lower than 1, and no higher than double. */
export const mostShift = (shifts: number, attribute: number): number =>
  Math.max(0, attribute + Math.min(0, shifts));

export type ThreadingFacts = Answered &
  DrainFacts & {
    roll: PoolRoll;
    form: WrittenForm;
    /** The pool that a target who rolls for themselves is asked for. */
    defense: Partial<PoolChoice>;
    /** The most net hits that count; null for all. */
    most: number | null;
    /** A data bomb on the file that an Editor opens, and how its threader stands to take it. */
    bomb: { rating: number };
    exposure: Exposure;
  };

export interface Threaded extends DrainOutcome {
  /** Those that count, so 0 if it does nothing; null until the target has rolled. A won action counts as 1. */
  netHits: number | null;
  /** What that bomb does, once it has been soaked. */
  blast: Suffered | null;
}

export function threadingProcedure(facts: ThreadingFacts): Procedure<Threaded> {
  const { roll, opponents, most } = facts;
  const { fading, against, threshold = null, isAction } = formRule(facts.form);
  const answer = answerIn(facts);
  function netHitsOn({ netHits, hits, lead }: Board): number | null {
    const net = against || threshold !== null || isSmackdown(lead) ? netHits : hits;
    if (net === null) return null;
    return isAction ? Number(net >= 0) : Math.max(0, Math.min(net, most ?? net));
  }
  const blastOn = (board: Board): Dealt | null =>
    facts.bomb.rating && netHitsOn(board) ? dealtByBomb(facts) : null;
  const [soak] = harmSteps(blastOn, [DATA_BOMB]);
  const resist: Step = {
    ...opposeStep(facts.defense),
    domains: ["matrixDefense"],
    needs: ({ hits }) => hits + Number(isAction === true),
    isQuick: true,
    button: "resist",
    page: "complexForms",
  };
  return {
    steps: [
      leadStep(roll.choice),
      drainStep(facts, fading),
      ...(against ? [resist] : []),
      ...(facts.bomb.rating ? [{ ...soak, who: "leader" as const }] : []),
    ],
    opponents,
    answer,
    // Such a target is no opponent whose Apply could end the boosts, so the first Apply does.
    isLeadForAll: answer !== undefined,
    threshold: thresholdFor(threshold, roll),
    outcome(board) {
      const dealt = blastOn(board);
      return {
        ...drainOutcome(facts, fading, board),
        netHits: netHitsOn(board),
        blast: dealt && sufferedBy(dealt, board, board.leader),
      };
    },
  };
}
