// The card of a complex form: what it does to its target, and its threader's Fading (X14).
import { nameOn, type CardDraft, type CardView, type Row } from "../../../../core/cards/view.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { mayInspect } from "../../../../core/threads/audience.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import { drainRow } from "../../drain/card.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { leadersGlitch, waitingLines } from "../../procedures/view.ts";
import { hitsOf } from "../../rules/board.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import { runnerOf } from "../../runner/model.ts";
import { isHost } from "../hosts/model.ts";
import { formRule, threadingProcedure, type Threaded } from "../rules/forms.ts";
import { formConsequences } from "./effects.ts";
import { threadingFacts, type ThreadingThread } from "./form-facts.ts";
import { resultText } from "./words.ts";

function resistedRow({ state, gone }: ThreadingThread, opponent: { actor: string; name: string }): Row {
  const hits = hitsOf(state, "oppose", opponent.actor);
  if (state.outcome.netHits !== null)
    return { name: nameOn(opponent), result: hits === null ? "" : counted("Card.hits", hits) };
  return {
    name: nameOn(opponent),
    result: t(gone.includes(opponent.actor) ? "Card.deleted" : "Drain.toResist"),
    tone: "open",
  };
}

/** What a success has come to. Only the threader and the GM read the file that an Editor opens. */
function resultsOf(
  { root: { facts }, state }: ThreadingThread,
  netHits: number,
): (string | false | undefined)[] {
  const { form, target, file, bomb, most, extraBoxes } = facts;
  const result = resultText(form, netHits);
  const host = runnerOf({ actor: target.network });
  return [
    result ? `${result.charAt(0).toUpperCase()}${result.slice(1)}.` : form.means,
    form.effect === "resonanceSpike" && extraBoxes > 0 && t("Forms.extraBoxes", { count: extraBoxes }),
    netHits === most && t("Forms.atMost"),
    mayInspect(facts.actor) && isHost(host) && host.system.files[file.id]?.text,
    bomb.rating > 0 && t(state.outcome.blast ? "Forms.bombWentOff" : "Forms.bomb"),
  ];
}

function formView(thread: ThreadingThread, draft: CardDraft): CardView {
  const { root, state, awaits } = thread;
  const { form, target, file, roll, actor } = root.facts;
  const { netHits } = state.outcome;
  const rule = formRule(form);
  const glitch = leadersGlitch(thread);
  const threshold = thresholdFor(rule.threshold ?? null, roll);
  const on = withoutBlanks([target.actor !== actor && nameOn(target), mayInspect(actor) && file.name]).join(
    ": ",
  );
  return {
    ...opponentsView(thread, draft, (opponent) => resistedRow(thread, opponent), {
      fading: drainRow(thread, state.outcome),
    }),
    what: on ? `${form.name} → ${on}` : form.name,
    outcome:
      netHits === null
        ? { word: counted("Card.hits", state.hits), sub: glitch.word, tone: "open" }
        : {
            word: t(netHits ? "Outcome.success" : "Healing.noEffect"),
            sub: withoutBlanks([
              netHits && !rule.isAction && counted("Card.netHits", netHits),
              glitch.word,
            ]).join(" · "),
            tone: netHits ? (glitch.word ? "mixed" : "good") : "bad",
          },
    meaning: withoutBlanks([
      threshold && t("Card.threshold", { hits: state.hits, threshold }),
      ...(netHits ? resultsOf(thread, netHits) : []),
      rule.isSustained && awaits.length && t("Forms.waits"),
      glitch.means,
      // Each row says what it waits for.
      ...waitingLines({ ...thread, awaits: [] }),
    ]),
    page: "complexForms",
  };
}

export const THREADING_CARD: ProcedureCard<"threading", Threaded> = {
  schema: threadingFacts,
  apart: ["fading"],
  procedure: threadingProcedure,
  parties: ({ target }) => (target.actor && !target.isStandIn ? [target] : []),
  view: formView,
  consequences: formConsequences,
  buttons: SURVIVAL_BUTTONS,
};
