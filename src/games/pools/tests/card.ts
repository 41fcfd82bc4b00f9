// The card of a test: against a threshold or an opponent, in teamwork, or extended. index.ts registers it.
import { actsFor } from "../../../core/actors/rights.ts";
import { button, type Button, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { counted, t, worded } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { isUnfollowed } from "../../../core/threads/follow-up.ts";
import { followUps } from "../../../core/threads/verdicts.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { leadersGlitch, nameInThread, rollsView, waitingLines } from "../procedures/view.ts";
import { assistHits, isSmackdown } from "../rules/board.ts";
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

/** Success or failure, once there is one and it is `known` to this user. Until then, the hits. */
function testOutcome(thread: TestThread, known: boolean): CardView["outcome"] {
  const { lead, hits, netHits, outcome } = thread.state;
  const glitch = leadersGlitch(thread).word;
  const withGlitch = (text: string): string => withoutBlanks([text, glitch]).join(" · ");
  if (!known || outcome.success === null)
    return {
      word: lead ? counted("Card.hits", hits) : t("Outcome.waiting"),
      sub: glitch,
      tone: glitch ? "bad" : "open",
    };
  if (!outcome.success)
    return { word: t("Outcome.failure"), sub: withGlitch(counted("Card.hits", hits)), tone: "bad" };
  const sub = withGlitch(counted("Card.netHits", netHits ?? 0));
  return { word: t("Outcome.success"), sub, tone: glitch ? "mixed" : "good" };
}

function testView(thread: TestThread, draft: CardDraft): CardView {
  const { root, state } = thread;
  const { roll, hidden, opponents, extended, teamwork } = root.facts;
  const threshold = thresholdFor(root.facts.threshold, roll);
  const { lead, hits } = state;
  const smackdown = state.rolls.some(isSmackdown);
  // Whether a hidden threshold was met would give it away. A Smackdown meets any.
  const known = !hidden || game.user.isGM || smackdown;
  const test = withoutBlanks([
    worded(testLabel(roll.choice)),
    extended && t("Field.extended"),
    teamwork && t("Field.teamwork"),
  ]).join(" · ");
  const card = rollsView(thread, draft);

  return {
    ...card,
    what: opponents[0]
      ? t("Card.against", { what: test, name: nameInThread(thread, opponents[0].actor) })
      : test,
    outcome: testOutcome(thread, known),
    meaning: withoutBlanks([
      threshold !== null &&
        !smackdown &&
        (known
          ? t(hidden ? "Card.secretThreshold" : "Card.threshold", { hits, threshold })
          : t("Card.hiddenThreshold")),
      !lead && t("Card.assists", { count: assistHits(state) }),
      leadersGlitch(thread).means,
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
