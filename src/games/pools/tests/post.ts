// Rolls and posts a test for its commands, and counts the tries at it.
import { someone } from "../../../core/actors/rights.ts";
import type { Card, Someone } from "../../../core/cards/card.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { flag, wholeNumber } from "../../../core/rules/input.ts";
import { settings } from "../../../core/settings.ts";
import { startThread, type Origin } from "../../../core/threads/follow-up.ts";
import { post } from "../../../core/threads/post.ts";
import { ledgerAt } from "../../../core/threads/verdicts.ts";
import { COMBAT_TESTS } from "../rules/tables.ts";
import type { Runner } from "../runner/model.ts";
import {
  prepareTest,
  requireTestReady,
  testLabel,
  type TestChoices,
  type TestContext,
  testNamed,
} from "./prepare.ts";
import { rollTest, type RolledTest } from "./roll.ts";

export const MOST_THRESHOLD = 999;

/** What a test is rolled against, and with whom. */
export interface TestTerms {
  threshold: number | null;
  /** Only a GM sees the threshold, and so whether it was met. */
  hidden: boolean;
  /** With no actor, one whom the GM makes up. */
  opponent: Someone | null;
  against: string;
  extended: boolean;
  teamwork: boolean;
}

export function requireTeamwork(teamwork: boolean, { boost, method }: TestChoices): void {
  if (flag("teamwork", teamwork) && (boost || method !== "roll")) throw new Refusal("leaderRollsLater");
}

/** In teamwork the card goes up with no dice, and the leader rolls after the assistants (S15). */
export function unrolledTest(actor: Runner, choices: TestChoices, context: TestContext): RolledTest {
  const prepared = prepareTest(actor, choices, context);
  requireTestReady(actor, prepared);
  const roll = { ...prepared.roll, faces: { dice: [], wild: [], exploded: [] } };
  return { label: testLabel(roll.choice), cost: { changes: [] }, rolls: [], roll };
}

export function requireTerms(actor: Actor, terms: TestTerms, choices: TestChoices): void {
  const { threshold, opponent, extended, teamwork } = terms;
  if (threshold !== null) wholeNumber("threshold", threshold, 0, MOST_THRESHOLD);
  if (flag("extended", extended) && threshold === null) throw new Refusal("noThreshold");
  if (opponent && threshold !== null) throw new Refusal("thresholdOrOpponent");
  if (opponent?.actor === actor.uuid) throw new Refusal("self");
  requireTeamwork(teamwork, choices);
}

export const testContext = ({
  threshold,
  opponent,
}: {
  threshold: number | null;
  opponent: Someone | string | null;
}): TestContext => ({
  opposed: Boolean(opponent),
  facing: typeof opponent === "string" ? { actor: opponent } : (opponent ?? undefined),
  targets: threshold === null ? [] : ["threshold"],
});

const timesPassed = (uuid: string): number => {
  const ledger = ledgerAt(uuid);
  return ledger ? countIn(ledger.tally, "time") : 0;
};

/** Rolls a test and posts its card. */
export function postTest(
  actor: Runner,
  choices: TestChoices,
  terms: TestTerms,
  mode: Mode,
  origin?: Origin,
): Promise<ChatMessage> {
  const by = someone(actor);
  const { opponent, against, ...rest } = terms;
  requireTerms(actor, terms, choices);
  const opponents = opponent ? [{ ...opponent, defenseRating: 0 }] : [];
  const facts = {
    ...rest,
    opponents,
    against: testNamed("against", against),
    time: timesPassed(by.actor),
  };
  return startThread(
    { actor: by.actor, mode, origin, others: opponents.map((other) => other.actor) },
    async (address, follows) => {
      const { roll, ...rolled } = terms.teamwork
        ? unrolledTest(actor, choices, testContext(terms))
        : await rollTest(actor, choices, testContext(terms), address);
      return post({ type: "test", by, facts: { ...facts, ...follows, roll }, ...rolled }, address);
    },
  );
}

/** The tries so far that the next one pays for; null for a test that is never tried again (S6). */
export function triesBefore(root: Card<"test">): number | null {
  const { test, tries } = root.facts.roll.choice;
  if (COMBAT_TESTS.includes(test)) return null;
  const fresh =
    root.facts.time !== timesPassed(root.facts.actor) || root.facts.session !== settings.session.get();
  return fresh ? 0 : tries + 1;
}
