// What applying a Matrix action does: in the hacker's own books, and to each target that has a ledger (X4, X8).
import type { Facts } from "../../../../core/cards/card.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { savedId } from "../../../../core/foundry/documents.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add, slotOf, type Change, type Moment } from "../../../../core/ledger/rules/receipt.ts";
import { certain } from "../../../../core/rules/common.ts";
import { receiptAt } from "../../../../core/threads/verdicts.ts";
import type { Harming } from "../../combat/harm.ts";
import { withMorale } from "../../groups/morale.ts";
import { repliesBehind } from "../../rules/thread.ts";
import { forRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { isHost } from "../hosts/model.ts";
import { accessOf, hasMark, hostAround, marksOf } from "../overwatch/books.ts";
import { matrixHarm, type MatrixHit } from "../persona/harm.ts";
import { leavingHostChanges, rebootChanges } from "../persona/leaving.ts";
import { actionOf, isWatched, type Part } from "../rules/action-procedure.ts";
import { backdoorHours, type MatrixActionId } from "../rules/actions.ts";
import { erase, grant, hasAccess, layerDetails, mark, type MarkId } from "../rules/books.ts";
import { cardPart } from "../rules/overwatch.ts";
import { boxesLeft } from "./checks.ts";
import { actionRule } from "./choices.ts";
import type { ActionThread } from "./facts.ts";
import type { Target } from "./targets.ts";

/** A success against one target. */
interface Won extends Part {
  actor: Runner;
  card: string;
  facts: Facts<"matrixAction">;
  target: Facts<"matrixAction">["targets"][number];
}

/** A persona is in one host at a time. */
export const leavingChanges = (actor: Runner): Change[] => [
  ...erase(marksOf(actor, "inside")),
  ...leavingHostChanges(actor),
];

export const enteringChanges = (actor: Runner, host: string): Change[] =>
  hasMark(actor, "inside", host) ? [] : [...leavingChanges(actor), mark("inside", host)];

/** A link-lock keeps them in the host that they are in (X10). */
const isHeldInHost = (actor: Runner): boolean => !!actor.system.persona?.isLinkLocked && !!hostAround(actor);

const marking =
  (what: MarkId) =>
  ({ target }: Won): Change[] => [mark(what, target.network)];

const onFile = (what: MarkId, { facts, target }: Won, layer: { rating: number; id: string }): Change[] => [
  mark(what, target.network, layerDetails(facts.subject.id, layer)),
];

/** A device with no ledger takes its boxes in the hacker's. */
export function standInDamage(
  actor: Runner,
  target: Pick<Target, "network" | "rating" | "isStandIn">,
  boxes: number,
): Change[] {
  const left = target.isStandIn ? boxesLeft(actor, target) : 0;
  if (!boxes || !left) return [];
  const damage = mark("damaged", target.network, [], Math.min(boxes, left));
  return boxes < left ? [damage] : [damage, mark("bricked", target.network)];
}

const striking = (won: Won): Change[] => standInDamage(won.actor, won.target, won.blow?.suffered?.boxes ?? 0);

/**
 * Rounds count from the roll, however late it is applied. One who is in no fight may join the one that is on, and does not
 * pay for its earlier rounds.
 */
function forcedAt(actor: Runner, card: string): Moment | undefined {
  const fight = game.combats.find(({ started }) => started);
  const now = momentOf(actor) ?? (fight && { encounter: savedId(fight), round: fight.round });
  const rolled = receiptAt(actor.uuid, slotOf(card, "cost"))?.at;
  return rolled?.encounter === now?.encounter ? rolled : now;
}

const BOOKED: Partial<Record<MatrixActionId, (won: Won) => Change[]>> = {
  bruteForce: ({ actor, card, facts, target }) => [
    grant(
      target.network,
      target.level === "admin" ? "admin" : "user",
      facts.isLicensed ? "granted" : "forced",
      forcedAt(actor, card),
    ),
  ],
  probe: ({ actor, target: { network, rating }, netHits }) => [
    ...erase(marksOf(actor, "backdoor", network)),
    mark("backdoor", network, [netHits, backdoorHours(rating)]),
  ],
  backdoorEntry: ({ actor, facts, target: { network } }) => [
    // A boost has turned the failure that closed it.
    ...(hasMark(actor, "backdoor", network) ? [] : [add(facts.backdoor, 1)]),
    grant(network, "admin", "backdoor", momentOf(actor)),
    ...(isHost(runnerOf({ actor: network })) && !isHeldInHost(actor) ? enteringChanges(actor, network) : []),
  ],
  dataSpike: striking,
  tarpit: striking,
  spoofCommand: marking("spoofed"),
  hide: (won) => [...marking("hidden")(won), ...erase(marksOf(won.actor, "alerted", won.target.network))],
  matrixPerception: ({ facts, target }) =>
    facts.onlyFind ? [] : [mark("spotted", target.actor || target.network)],
  controlDevice: marking("controlled"),
  editFile: ({ facts, target }) => [mark("edited", target.network, [facts.subject.id])],
  encryptFile: (won) => onFile("encrypted", won, { rating: won.netHits, id: won.card }),
  crackFile: (won) => onFile("cracked", won, won.facts.encryption),
  hashCheck: marking("hashed"),
  disarmDataBomb: (won) => onFile("disarmed", won, won.facts.bomb),
  jumpIn: marking("mayJumpIn"),
  formatDevice: (won) => (won.target.isStandIn ? marking("formatted")(won) : []),
  rebootDevice: (won) =>
    hasMark(won.actor, "formatted", won.target.network) ? standInDamage(won.actor, won.target, Infinity) : [],
  setDataBomb: (won) => onFile("bombed", won, { rating: won.netHits, id: won.card }),
  snoop: marking("snooped"),
  traceIcon: marking("traced"),
};

/** A reboot since the roll has taken away what it rested on. */
export function isOvertaken({ root: { id, facts } }: ActionThread, actor: Runner): boolean {
  const { access } = actionRule(actionOf(facts));
  return (
    (isWatched(facts) && !countOf(actor, cardPart(id))) ||
    facts.targets.some(({ network }) => !hasAccess(accessOf(actor, network), access))
  );
}

/** What its successes put in the hacker's books. */
function bookedBy({ root: { id: card, facts }, state }: ActionThread, actor: Runner): Change[] {
  return facts.targets.flatMap((target, index) => {
    const part = state.outcome.parts[index];
    return (part?.success && BOOKED[actionOf(facts)]?.({ ...part, actor, card, facts, target })) || [];
  });
}

function toHacker(thread: ActionThread, actor: Runner, choices: ApplyChoices): Harming {
  const { facts } = thread.root;
  const { parts, blast } = thread.state.outcome;
  const action = actionOf(facts);
  const [{ success, netHits }, first] = [certain(parts[0], "an action's result"), facts.targets[0]];
  const stands = !isOvertaken(thread, actor);
  const booked = stands ? bookedBy(thread, actor) : [];
  if (blast?.suffered && first) {
    const spent = mark("disarmed", first.network, layerDetails(facts.subject.id, facts.bomb));
    return matrixHarm(actor, blast.suffered, choices, [spent, ...booked]);
  }
  // A later Probe's backdoor stays open.
  if (action === "backdoorEntry" && !success)
    return { changes: erase(marksOf(actor).filter(({ counter }) => counter === facts.backdoor)) };
  if (!success || !stands) return { changes: booked };
  if (action === "jackOut")
    return actor.system.persona?.isLinkLocked ? rebootChanges(actor) : { changes: [] };
  if (action === "jamSignals")
    return { changes: [...erase(marksOf(actor, "jamming")), mark("jamming", "", [netHits])] };
  return { changes: booked };
}

/** What a success does to a target with a persona; null if nothing, or not yet known. */
function hitOn(
  { action, actor, programs, subject }: ActionThread["root"]["facts"],
  { blow }: Part,
): MatrixHit | null {
  if (action === "crashProgram") return { crashes: subject.id };
  if (action === "formatDevice") return { formats: true };
  if (action === "rebootDevice") return { reboots: true };
  if (!blow?.suffered) return null;
  const boxes = blow.suffered.boxes + blow.suffered.biofeedback.boxes;
  return {
    ...blow.suffered,
    // Data Processing drops by the damage that got through (ruling).
    tarpit: action === "tarpit" ? boxes : 0,
    lockedBy: boxes && programs.includes("lockdown") ? actor : undefined,
  };
}

export function actionConsequences(thread: ActionThread, choices: ApplyChoices): Consequence[] {
  const { root, state, awaits, counted } = thread;
  const { facts } = root;
  const [slot, label] = [slotOf(root.id, "apply"), { key: "term", term: `MatrixAction.${actionOf(facts)}` }];
  const ofTargets = facts.targets.flatMap((target, index) => {
    const part = state.outcome.parts[index];
    const hit = part?.success && !target.isStandIn && hitOn(facts, part);
    // The dice that were thrown with the hacker's are on the first card, and need no keeping.
    const closes = repliesBehind(state, target.actor).filter(({ id }) =>
      counted.some((one) => one.id === id),
    );
    return hit
      ? forRunner(target, slot, label, (actor) => ({
          ...matrixHarm(actor, hit, choices),
          closes,
          leadersHits: part.hits,
        }))
      : [];
  });
  const own = awaits.length
    ? []
    : forRunner(facts, slot, label, (actor) => ({ ...toHacker(thread, actor, choices), closes: counted }));
  return withMorale([...ofTargets, ...own]);
}
