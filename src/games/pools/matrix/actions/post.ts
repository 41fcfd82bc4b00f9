// Rolls and posts a Matrix action, with the dice of every target whom nobody attends to, so that it waits for no GM.
import { someone } from "../../../../core/actors/rights.ts";
import type { Facts } from "../../../../core/cards/card.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { certain } from "../../../../core/rules/common.ts";
import { addressFor, type Address } from "../../../../core/threads/audience.ts";
import { post, type Cost } from "../../../../core/threads/post.ts";
import { requireAction } from "../../combat/actions.ts";
import { requirePoolThread } from "../../procedures/facts.ts";
import { respond } from "../../procedures/reply-commands.ts";
import type { Role } from "../../rules/procedure.ts";
import { scoreRoll } from "../../rules/score.ts";
import { poolThread, rollsDue } from "../../rules/thread.ts";
import { ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { TEST_DEFAULTS, type TestChoices, type TestContext } from "../../tests/prepare.ts";
import { rollTest } from "../../tests/roll.ts";
import { isHost } from "../hosts/model.ts";
import { alertChanges } from "../overwatch/books.ts";
import { overwatchOf } from "../overwatch/score.ts";
import {
  actionOf,
  actionProcedure,
  dealtAs,
  defenseModifiers,
  isWatched,
  MATRIX_DEFENSE,
} from "../rules/action-procedure.ts";
import { erase } from "../rules/books.ts";
import { harmSteps } from "../rules/harm.ts";
import { cardPart } from "../rules/overwatch.ts";
import { requireReady } from "./checks.ts";
import { actionRule, type ActionForm } from "./choices.ts";
import { defenseOf } from "./defense.ts";
import { actionTaken, prepareAction, type PreparedAction } from "./prepare.ts";

type ActionFacts = Facts<"matrixAction">;

interface Throw {
  role: Role;
  actor: string;
  /** Null for bare dice. */
  roller: Runner | null;
  pool: Partial<TestChoices>;
  context?: TestContext;
}

/** The soak is thrown before anyone knows of a hit, because a boost may yet bring one. */
function throwsFor({ facts, targets, fileDice }: PreparedAction, form: ActionForm): Throw[] {
  const { against, damage } = actionRule(form.action);
  if (fileDice !== null) return [{ role: "oppose", actor: "", roller: null, pool: { dice: fileDice } }];
  const [soak, biofeedback] = harmSteps(() => null);
  return targets.flatMap((target, index) => {
    if (target.isAttended || !against) return [];
    const stored = certain(facts.targets[index], "a target's facts");
    const by = { actor: stored.actor, roller: target.isStandIn ? null : target.actor };
    const context = { domains: [MATRIX_DEFENSE], modifiers: defenseModifiers(facts) };
    const step = dealtAs(facts, stored, 1).feedback ? biofeedback : soak;
    const pool = target.isStandIn ? { dice: target.rating } : { attribute: step.pool.attribute };
    return [
      { ...by, role: "oppose" as const, pool: defenseOf(target, against), context },
      ...(damage && stored.hasMonitor
        ? [{ ...by, role: step.role, pool, context: { domains: step.domains, facts: step.facts } }]
        : []),
    ];
  });
}

async function throwAll(throws: readonly Throw[], address: Address) {
  const answers: ActionFacts["answers"] = [];
  const rolls: Roll[] = [];
  for (const { role, actor, roller, pool, context = {} } of throws) {
    const thrown = await rollTest(roller, { ...TEST_DEFAULTS, ...pool }, context, address);
    answers.push({ role, actor, roll: thrown.roll });
    rolls.push(...thrown.rolls);
  }
  return { answers, rolls };
}

/** An attack is always noticed, and a Probe if it glitches as the dice fall (X8). */
export const isNoticed = (facts: ActionFacts): boolean =>
  actionRule(actionOf(facts)).linked === "attack" ||
  (facts.action === "probe" && scoreRoll(facts.roll).glitch !== "none");

/** A host is alerted by what is done to it or to its IC. */
export const noticedChanges = (actor: Runner, { network }: { network: string }): Change[] =>
  isHost(runnerOf({ actor: network })) ? alertChanges(actor, network) : [];

/** What happens whether or not it is applied is part of its cost: the Overwatch, a host's alert and a closed backdoor. */
function aftermath(actor: Runner, id: string, facts: ActionFacts, { blind }: Address): Change[] {
  const lead = { ...someone(actor), id, time: 0, roll: facts.roll, interval: 0, defenseRating: 0 };
  const { overwatch, parts } = poolThread(actionProcedure(facts), { ...lead, role: "lead" }).start.outcome;
  const noticing = isNoticed(facts) ? facts.targets : [];
  // A blind roller's tab must not give the result away.
  const isShut = facts.backdoor && parts[0]?.success === false && !blind;
  return [
    ...(isShut ? erase([{ counter: facts.backdoor }]) : []),
    ...(isWatched(facts) ? [add(cardPart(id), overwatch + 1)] : []),
    ...noticing.flatMap((target) => noticedChanges(actor, target)),
  ];
}

export async function postAction(actor: Runner, form: ActionForm): Promise<ChatMessage> {
  const prepared = prepareAction(actor, form);
  const others = prepared.targets.flatMap((target) => (target.isStandIn ? [] : target.key));
  const address = addressFor(form.mode, actor.uuid, others);
  const own = await rollTest(actor, form, prepared.context, address);
  const { answers, rolls } = await throwAll(throwsFor(prepared, form), address);
  const score = form.action === "checkOS" ? overwatchOf(actor) : 0;
  const facts = { ...prepared.facts, roll: own.roll, answers, score };
  const id = foundry.utils.randomID();
  const cost = (): Cost => {
    // The round's action may have been spent at that instant, or the device bricked.
    const now = ownedRunner(actor);
    requireReady(now, form);
    requireAction(now, actionTaken(now, form), form.overspend);
    return { changes: [...own.cost.changes, ...aftermath(now, id, facts, address)] };
  };
  const label = { key: "term", term: `MatrixAction.${form.action}` };
  const posting = { type: "matrixAction" as const, id, by: someone(actor), label, facts, cost };
  const message = await post({ ...posting, rolls: [...own.rolls, ...rolls] }, address);
  // A data bomb is soaked at once. If this fails, the card has a button for it. A blind roller must not learn of it.
  await attempt(() => {
    const isDue =
      !address.blind &&
      rollsDue(requirePoolThread(message).state).some(
        ({ actor: by, role }) => by === actor.uuid && role === "matrixSoak",
      );
    return isDue && respond("matrixSoak", message, actor, { dialog: false });
  });
  return message;
}
