// What a Matrix action's card says that it means, and what only its hacker learns by it.
import { counted, signed, t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { mayInspect } from "../../../../core/threads/audience.ts";
import { leadersGlitch, waitingLines } from "../../procedures/view.ts";
import { leadersRolls } from "../../rules/board.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import { runnerOf } from "../../runner/model.ts";
import { isHost } from "../hosts/model.ts";
import { overwatchFrom, seesOverwatch } from "../overwatch/score.ts";
import { actionOf, type Blow } from "../rules/action-procedure.ts";
import { freeEdgeFrom } from "../rules/action-programs.ts";
import { HACKING } from "../rules/actions.ts";
import { OVERWATCH } from "../rules/overwatch.ts";
import { actionRule, opensFile } from "./choices.ts";
import { type ActionThread } from "./facts.ts";
import { isNoticed } from "./post.ts";
import { targetAt } from "./targets.ts";
import { depthText, figuresText, resultText } from "./words.ts";

/** The damage as it stands: before it is resisted, and then what is left. */
export function blowText({ dealt, suffered }: Blow): string {
  if (!dealt.feedback) return counted("Hacking.boxes", suffered?.boxes ?? dealt.matrix);
  const boxes = suffered?.biofeedback.boxes ?? dealt.feedback;
  return t(dealt.biofeedback === "physical" ? "Hacking.feltPhysical" : "Hacking.feltStun", { count: boxes });
}

/** What only the hacker and the GM learn by it. */
function findings({ root: { facts }, state: { outcome } }: ActionThread): (string | false | undefined)[] {
  if (!mayInspect(facts.actor)) return [];
  const won = facts.targets.filter((_, index) => outcome.parts[index]?.success);
  const host = runnerOf({ actor: won[0]?.network ?? "" });
  const file = opensFile(facts.action) && isHost(host) ? host.system.files[facts.subject.id] : undefined;
  const examined = facts.action === "matrixPerception" && !facts.onlyFind ? won : [];
  return [
    file?.text && t("Hacking.reads", { name: file.name, text: file.text }),
    ...examined.flatMap(({ actor, network }) => targetAt(actor || network) ?? []).map(figuresText),
    facts.action === "checkOS" &&
      outcome.parts[0]?.success === true &&
      t("Overwatch.checked", { score: facts.score + outcome.overwatch, most: OVERWATCH.convergence }),
  ];
}

export function meaningOf(thread: ActionThread): string[] {
  const { root, state } = thread;
  const { facts } = root;
  const { parts, blast } = state.outcome;
  const rule = actionRule(actionOf(facts));
  const threshold = thresholdFor(facts.threshold, facts.roll);
  const hacker = runnerOf(facts);
  const added = hacker && seesOverwatch(hacker) && overwatchFrom(thread);
  return withoutBlanks([
    threshold !== null && t("Card.threshold", { hits: state.hits, threshold }),
    facts.action === "matrixSearch" &&
      t("Hacking.searched", {
        minutes: leadersRolls(state).length * HACKING.searchMinutes,
        found: depthText(state.hits),
      }),
    ...parts.map((part, index) => resultText(facts, part, index)),
    ...facts.targets.map(
      ({ name, hasMonitor }) => rule.damage && !hasMonitor && t("Hacking.noMonitor", { name }),
    ),
    ...findings(thread),
    blast && t("Hacking.blast", { damage: blowText(blast) }),
    ...(isNoticed(facts) ? facts.targets : []).map(
      ({ name, actor }) => actor && t("Hacking.noticed", { name }),
    ),
    added && `${t("Counter.overwatch")} ${signed(added)}.`,
    freeEdgeFrom(facts.programs) &&
      !facts.roll.boost &&
      !state.boosts.length &&
      !thread.closed &&
      t("Hacking.freeEdge"),
    leadersGlitch(thread).means,
    ...waitingLines({ ...thread, awaits: [] }),
  ]);
}
