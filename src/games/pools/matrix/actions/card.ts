// The one card of every Matrix action that is rolled: how it went, what that means, and what comes next (X8).
import { actsFor } from "../../../../core/actors/rights.ts";
import {
  button,
  nameOn,
  type Button,
  type CardDraft,
  type CardView,
  type Row,
} from "../../../../core/cards/view.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { counted, listed, t } from "../../../../core/foundry/language.ts";
import { appliedReceipts } from "../../../../core/ledger/outcomes.ts";
import { certain, isIn, withoutBlanks } from "../../../../core/rules/common.ts";
import { mayInspect } from "../../../../core/threads/audience.ts";
import { threadOfKind } from "../../../../core/threads/lookup.ts";
import { lacksAction } from "../../combat/actions.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { leadersGlitch } from "../../procedures/view.ts";
import type { Opponent } from "../../rules/procedure.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { runnerOf } from "../../runner/model.ts";
import { levelOf } from "../../statuses/changes.ts";
import { isHost } from "../hosts/model.ts";
import { hasMark } from "../overwatch/books.ts";
import {
  actionOf,
  actionProcedure,
  type ActionOutcome,
  type Blow,
  type Part,
} from "../rules/action-procedure.ts";
import { actionName } from "./choices.ts";
import { matrixAction } from "./commands.ts";
import { actionConsequences } from "./consequences.ts";
import { actionFacts, type ActionThread } from "./facts.ts";
import { blowText, meaningOf } from "./meaning.ts";

function blowWorkings({ dealt, suffered }: Blow): string {
  const damage = dealt.matrix + dealt.feedback;
  const left = suffered && suffered.boxes + suffered.biofeedback.boxes;
  return left === null ? "" : t("Hacking.resisted", { damage, left });
}

function verdictOn({ success, netHits, blow }: Part, isGone: boolean): Pick<Row, "result" | "tone"> {
  if (isGone) return { result: t("Card.deleted"), tone: "open" };
  if (success === null) return { result: t("Card.toDefend"), tone: "open" };
  if (!success) return { result: t("Hacking.holds"), tone: "bad" };
  if (!blow) return { result: counted("Card.netHits", netHits), tone: "good" };
  if (!blow.suffered) return { result: t("Card.soaking", { damage: blowText(blow) }), tone: "open" };
  const isHurt = blow.suffered.boxes + blow.suffered.biofeedback.boxes > 0;
  return isHurt ? { result: blowText(blow), tone: "good" } : { result: t("Card.allSoaked"), tone: "mixed" };
}

/** A defender who has the action left can take it before they roll. */
export function fullDefenseButton({ actor: uuid }: Opponent): Button[] {
  const actor = runnerOf({ actor: uuid });
  const action = "fullMatrixDefense";
  const isAble = actor?.isOwner && momentOf(actor) && !levelOf(actor, action) && !lacksAction(actor, action);
  return isAble ? [button("nextAction", { action, by: uuid }, { label: actionName(action) })] : [];
}

function opponentRow({ root: { facts }, state, gone }: ActionThread, opponent: Opponent, index: number): Row {
  const part = certain(state.outcome.parts[index], "an opponent's part");
  const { rating } = facts;
  const isWaiting = part.success === null && !gone.includes(opponent.actor);
  const edge = isWaiting && rating !== null && edgeEarnedBy("defender", { rating }, opponent.defenseRating);
  const defense = mayInspect(opponent.actor) ? opponent.defenseRating : "?";
  return {
    name: nameOn(opponent),
    ...verdictOn(part, gone.includes(opponent.actor)),
    workings: withoutBlanks([
      rating !== null && t("Card.ratings", { attack: rating, defense }),
      part.blow && blowWorkings(part.blow),
    ]),
    notes: withoutBlanks([edge && t("Card.edgePending", { name: nameOn(opponent), count: edge })]),
    buttons: isWaiting ? fullDefenseButton(opponent) : [],
  };
}

/** What usually follows a success. */
const NEXT = { probe: "backdoorEntry", bruteForce: "enterHost", crackFile: "editFile", jumpIn: "jumpIn" };

function nextButton(thread: ActionThread): Button[] {
  const { action, actor, targets } = thread.root.facts;
  const [hacker, network] = [runnerOf({ actor }), targets[0]?.network ?? ""];
  const isApplied = thread.state.outcome.parts[0]?.success && appliedReceipts(thread).length;
  if (!isIn(NEXT, action) || !hacker || !actsFor(actor) || !isApplied || hacker.system.persona?.down)
    return [];
  const isOutside = !hasMark(hacker, "inside", network);
  const fits = {
    probe: isOutside && hasMark(hacker, "backdoor", network),
    bruteForce: isOutside && isHost(runnerOf({ actor: network })),
    crackFile: true,
    jumpIn: true,
  }[action];
  const data = { action: NEXT[action], by: actor };
  return fits
    ? [button("nextAction", data, { label: t("Hacking.next", { action: actionName(data.action) }) })]
    : [];
}

function actionView(thread: ActionThread, draft: CardDraft): CardView {
  const { facts } = thread.root;
  const { parts } = thread.state.outcome;
  const { rows, buttons } = opponentsView(thread, draft, (one, index) => opponentRow(thread, one, index));
  const glitch = leadersGlitch(thread).word;
  const wins = parts.filter(({ success }) => success).length;
  const isOpen = parts.some(({ success }) => success === null);
  const names = listed(facts.targets.map(({ name }) => name));
  const what = withoutBlanks([actionName(actionOf(facts)), facts.subject.name]).join(": ");
  return {
    rows,
    buttons: [...buttons, ...nextButton(thread)],
    what: withoutBlanks([
      ...(names && !facts.subject.name ? [t("Card.against", { what, name: names })] : [what, names]),
      facts.toAdmin && t("Field.toAdmin"),
    ]).join(" · "),
    outcome: {
      word: isOpen
        ? counted("Card.hits", thread.state.hits)
        : t(wins ? "Outcome.success" : "Outcome.failure"),
      sub: withoutBlanks([
        !isOpen && parts.length > 1 && t("Card.targetsHit", { count: wins, of: parts.length }),
        glitch,
      ]).join(" · "),
      tone: isOpen ? "open" : wins ? (glitch ? "mixed" : "good") : "bad",
    },
    meaning: meaningOf(thread),
    page: "matrixActions",
  };
}

export const ACTION_CARD: ProcedureCard<"matrixAction", ActionOutcome> = {
  schema: actionFacts,
  procedure: actionProcedure,
  parties: ({ targets }) => targets,
  consequences: actionConsequences,
  view: actionView,
  buttons: {
    ...SURVIVAL_BUTTONS,
    nextAction({ message, data: { action = "", by }, dialog }) {
      const { targets, subject } = threadOfKind(message, "matrixAction").root.facts;
      return matrixAction(by, action, {
        target: targets[0]?.network,
        file: subject.id || subject.name,
        dialog,
      });
    },
  },
};
