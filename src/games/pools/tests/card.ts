// The card of a test: against a threshold or an opponent, in teamwork, or extended. index.ts registers it.
import { actsFor } from "../../../core/actors/rights.ts";
import { button, type Button, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { counted, t, worded } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { isUnfollowed } from "../../../core/threads/follow-up.ts";
import { followUps } from "../../../core/threads/verdicts.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { leadersGlitch, nameInThread, rollsView, waitingLines } from "../procedures/view.ts";
import { assistHits } from "../rules/board.ts";
import { RETRY_DICE } from "../rules/pool.ts";
import { testProcedure, thresholdFor, type TestOutcome } from "../rules/test-procedure.ts";
import { letTimePass } from "../runner/time.ts";
import { tryAgain } from "./commands.ts";
import { triesFile } from "./earlier-try.ts";
import { testFacts, type TestThread } from "./facts.ts";
import { triesBefore } from "./post.ts";
import { testLabel } from "./prepare.ts";

/** A test that failed can be tried again, with fewer dice (S6). */
function retryButton(thread: TestThread, known: boolean): Button[] {
  const { root, awaits, state } = thread;
  const tries = triesBefore(root);
  const [next] = followUps(root, "retry");
  if (next) return [button("showCard", { id: next.id }, { label: t("Card.nextTry") })];
  if (tries === null || awaits.length || !actsFor(root.facts.actor) || (known && state.outcome.success))
    return [];
  if (thread.gone.length || !isUnfollowed({ card: root, as: "retry" }, root.facts.actor)) return [];
  const label = tries ? t("Button.tryAgainAt", { dice: -RETRY_DICE * tries }) : t("Button.tryAgain");
  return [
    button("tryAgain", {}, { label }),
    ...(tries ? [button("timePasses", { actor: root.facts.actor })] : []),
  ];
}

function testView(thread: TestThread, draft: CardDraft): CardView {
  const { root, state } = thread;
  const { roll, hidden, opponents, extended, teamwork } = root.facts;
  const threshold = thresholdFor(root.facts.threshold, roll);
  const { lead, hits, netHits } = state;
  const { success } = state.outcome;
  const smackdown = thread.state.rolls.some((rolled) => rolled.roll.method === "smackdown");
  // Whether a hidden threshold was met would give it away. A Smackdown meets any.
  const known = !hidden || game.user.isGM || smackdown;
  const glitch = leadersGlitch(thread);
  const verdict = known && success !== null;
  const test = withoutBlanks([
    worded(testLabel(roll.choice)),
    extended && t("Field.extended"),
    teamwork && t("Field.teamwork"),
  ]).join(" · ");
  const card = rollsView(thread, draft);

  const sub = withoutBlanks([
    verdict && (success ? counted("Card.netHits", netHits ?? 0) : counted("Card.hits", hits)),
    glitch.word,
  ]).join(" · ");
  const tone = verdict ? (success ? (glitch.word ? "mixed" : "good") : "bad") : glitch.word ? "bad" : "open";
  const word = verdict
    ? t(success ? "Outcome.success" : "Outcome.failure")
    : lead
      ? counted("Card.hits", hits)
      : t("Outcome.waiting");
  return {
    ...card,
    what: opponents[0]
      ? t("Card.against", { what: test, name: nameInThread(thread, opponents[0].actor) })
      : test,
    outcome: { word, sub, tone },
    meaning: withoutBlanks([
      threshold !== null &&
        !smackdown &&
        (known
          ? t(hidden ? "Card.secretThreshold" : "Card.threshold", { hits, threshold })
          : t("Card.hiddenThreshold")),
      !lead && t("Card.assists", { count: assistHits(thread.state) }),
      glitch.means,
      ...waitingLines(thread),
    ]),
    buttons: [...card.buttons, ...retryButton(thread, known)],
    isOutcomeSecret: hidden && !smackdown,
    page: teamwork ? "teamwork" : extended ? "extendedTests" : "tests",
  };
}

export const TEST_CARD: ProcedureCard<"test", TestOutcome> = {
  schema: testFacts,
  procedure: testProcedure,
  followUps: { retry: {} },
  filedUnder: ({ facts }) => [triesFile(facts.actor, facts.roll.choice)],
  view: testView,
  buttons: {
    tryAgain: ({ message, dialog }) => tryAgain(message, { dialog }),
    timePasses: ({ data }) => letTimePass(data.actor),
  },
};
