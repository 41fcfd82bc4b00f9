// The card of a handling test: the test, a second after a failure, and the crash after that (V3, V8).
import { someoneFields } from "../../../../core/cards/card.ts";
import type { CardDraft, CardView } from "../../../../core/cards/view.ts";
import { groupField, integerField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { glitchText } from "../../procedures/rows.ts";
import { rollsView, settleButtons, waitingLines } from "../../procedures/view.ts";
import { isSmackdown, resultOf, rollOf } from "../../rules/board.ts";
import { handlingProcedure, type HandlingOutcome } from "../rules/crashes.ts";
import { crashConsequences, crashText, joltRow, riskText } from "./crash-view.ts";
import { drivenText } from "./post.ts";

const handlingFacts = () => ({
  ...procedureFields(),
  driver: groupField(someoneFields()),
  speed: integerField(),
  /** The vehicle's own figure, and the threshold that was set in its place. */
  handling: integerField(),
  threshold: integerField(),
});

type HandlingThread = PoolThread<"handling", HandlingOutcome>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    handling: FactsOf<typeof handlingFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    handling: HandlingThread;
  }
}

const TONES = { held: "good", skidding: "open", recovered: "mixed", crashed: "bad" } as const;

function rowsOf(thread: HandlingThread, draft: CardDraft): Pick<CardView, "rows" | "buttons"> {
  const { jolts } = thread.state.outcome;
  const { rows, buttons } = jolts.length
    ? opponentsView(thread, draft, (_victim, index) => joltRow(thread, jolts[index]))
    : rollsView(thread, draft);
  if (!rollOf(thread.state, "regain", thread.state.leader))
    return { rows, buttons: [...buttons, ...settleButtons(thread, false)] };
  // The two tests are the first two rows, and are of one pool.
  const names = ["Driving.firstTest", "Role.regain"].map((key) => ({ name: t(key), detail: "" }));
  return { rows: rows.map((row, index) => ({ ...row, ...names[index] })), buttons };
}

function view(thread: HandlingThread, draft: CardDraft): CardView {
  const { state, root } = thread;
  const { driver, speed, handling } = root.facts;
  const { result, threshold } = state.outcome;
  const latest = (result !== "held" && rollOf(state, "regain", state.leader)) || state.lead;
  const scored = latest && resultOf(state, latest);
  const glitch = scored && glitchText(scored);
  return {
    ...rowsOf(thread, draft),
    what: withoutBlanks([t("Driving.handlingTest"), drivenText(driver)]).join(" · "),
    outcome: {
      word: t(`Handling.${result}`),
      sub: glitch,
      tone: glitch && result === "held" ? "mixed" : TONES[result],
    },
    meaning: withoutBlanks([
      result === "crashed"
        ? t("Driving.bothFailed", { threshold })
        : scored && !isSmackdown(latest) && t("Card.threshold", { hits: scored.hits, threshold }),
      handling !== root.facts.threshold &&
        t("Driving.shifted", { handling, threshold: root.facts.threshold }),
      result === "skidding" && `${t("Driving.skids")} ${riskText(speed)}`,
      result === "recovered" && t("Driving.recovers"),
      result === "crashed" && crashText(speed),
      glitch && t(`Means.${scored.glitch}`),
      // In a crash, each one's row says what it waits for.
      ...(result === "skidding" ? waitingLines(thread) : []),
    ]),
    page: result === "crashed" ? "crashes" : "driving",
  };
}

export const HANDLING_CARD: ProcedureCard<"handling", HandlingOutcome> = {
  schema: handlingFacts,
  procedure: handlingProcedure,
  parties: ({ driver }) => [driver],
  view,
  consequences: (thread, choices) => crashConsequences(thread, thread.state.outcome.jolts, choices),
  buttons: SURVIVAL_BUTTONS,
};
