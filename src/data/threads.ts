import { actorAt } from "../compat/documents.ts";
import { slotOf } from "../rules/ledger/receipt.ts";
import { contestRules, type ContestReply, type ContestState } from "../rules/threads/contest.ts";
import {
  outcomeOf,
  poolRules,
  type PoolClaim,
  type PoolOutcome,
  type PoolReply,
  type PoolRoot,
  type PoolState,
  type Rolled,
} from "../rules/threads/pool.ts";
import {
  skillRules,
  startSkill,
  type Help,
  type SkillClaim,
  type SkillState,
} from "../rules/threads/skill.ts";
import {
  byStamp,
  foldThread,
  type Bounds,
  type Reason,
  type Reply,
  type Thread,
} from "../rules/threads/thread.ts";
import { repliesTo, rollsAround } from "./card-index.ts";
import { cardAt, type Card, type CardType } from "./cards.ts";
import { barOn, followUps, isTakenBack, isTooOld, receiptAt } from "./standing.ts";

interface Messages<T extends CardType> {
  root: Card<T>;
  /** Counted or not. */
  replies: Card[];
  takenBack: boolean;
  /** Its consequences have been applied, or it is too old for that. */
  closed: boolean;
}

export type SkillThread = { kind: "skill" } & Messages<"skill"> & Thread<SkillState, Help, SkillClaim>;
export type ContestThread = { kind: "contest" } & Messages<"contest"> &
  Thread<ContestState, ContestReply, SkillClaim>;
export type PoolThread = { kind: "pool"; outcome: PoolOutcome } & Messages<"test" | "attack"> &
  Thread<PoolState, PoolReply, PoolClaim>;
/** A card that takes no replies. */
export type LoneThread = { kind: "lone" } & Messages<
  Exclude<CardType, "skill" | "contest" | "test" | "attack">
>;
export type CardThread = SkillThread | ContestThread | PoolThread | LoneThread;

/** The replies of these types, as the rules read them. */
function asReplies<R extends Reply>(cards: readonly Card[], types: readonly CardType[]): R[] {
  return cards
    .filter(({ type }) => types.includes(type))
    .map(({ id, time, type, facts }) => {
      const { format: _format, session: _session, root: _root, link: _link, ...said } = facts.toObject();
      // A card's facts are its reply's fields. An unknown role is refused by the thread's rules.
      return { id, time, role: type, ...said } as unknown as R;
    });
}

function boundsOf<R extends Reply>(
  root: Card,
  replies: readonly Card[],
  parties: readonly string[],
): Bounds<R> {
  const slots = [slotOf(root.id, "apply"), slotOf(root.id, "concede")];
  const closings = parties.flatMap((uuid) => slots.map((slot) => receiptAt(uuid, slot)?.closes));
  // Two sides can apply at one instant. The fuller record wins on every screen.
  const [closedWith = null] = closings
    .filter((closes) => closes !== undefined)
    .sort((a, b) => b.length - a.length);
  const movedOn = [rollsAround(root).after, ...followUps(root, "execution"), ...followUps(root, "retry")];
  return {
    closedWith: closedWith as R[] | null,
    nextRoll: movedOn.filter((stamp) => stamp !== undefined).sort(byStamp)[0] ?? null,
    barred: new Map(replies.flatMap((reply) => (barOn(reply) ? [[reply.id, barOn(reply)!] as const] : []))),
  };
}

function poolThread(
  root: Card<"test" | "attack">,
  replies: Card[],
  judged: Card[],
): Omit<PoolThread, "root" | "replies" | "takenBack"> {
  const { actor, name, roll } = root.facts;
  const test = root.type === "test" ? root.facts : undefined;
  const answered = new Set(replies.map(({ facts }) => facts.actor));
  // A deleted target must not hold up the damage to the others.
  const left = root.facts.opponents.filter(
    (opponent) => answered.has(opponent.actor) || actorAt(opponent.actor),
  );
  const facts: PoolRoot = {
    opponents: left.length ? left : root.facts.opponents,
    threshold: test?.threshold ?? null,
    extended: test?.extended ?? false,
    damage: root.type === "attack" ? root.facts.damage : null,
  };
  const lead: Rolled = {
    id: root.id,
    time: root.time,
    role: "lead",
    actor,
    name,
    roll,
    interval: 0,
    defenseRating: 0,
  };
  const start = { leader: actor, rolls: test?.teamwork ? [] : [lead], boosts: [] };
  const bounds = boundsOf<PoolReply>(root, judged, [...answered]);
  const thread = foldThread(
    poolRules(facts),
    start,
    asReplies<PoolReply>(replies, ["response", "boost"]),
    bounds,
  );
  return {
    kind: "pool",
    ...thread,
    outcome: outcomeOf(facts, thread.state),
    closed: bounds.closedWith !== null,
  };
}

/** `excused` is a reply to judge as if nothing barred it. */
function fold(root: Card, excused?: string): CardThread {
  const replies = repliesTo(root.id);
  const messages = { replies, takenBack: isTakenBack(root) };
  const judged = replies.filter(({ id }) => id !== excused);
  switch (root.type) {
    case "skill": {
      const bounds = boundsOf<Help>(root, judged, [root.facts.actor]);
      const thread = foldThread(
        skillRules(root.facts),
        startSkill(root.facts.roll),
        asReplies<Help>(replies, ["help"]),
        bounds,
      );
      return { kind: "skill", root, ...messages, ...thread, closed: bounds.closedWith !== null };
    }
    case "contest": {
      const bounds = boundsOf<ContestReply>(root, judged, [root.facts.actor, root.facts.opponent.actor]);
      const said = asReplies<ContestReply>(replies, ["help", "answer", "ruling"]);
      const thread = foldThread(contestRules(root.facts), { helpers: [] }, said, bounds);
      return { kind: "contest", root, ...messages, ...thread, closed: bounds.closedWith !== null };
    }
    case "test":
    case "attack":
      return { root, ...messages, ...poolThread(root, replies, judged) };
    default:
      return { kind: "lone", root, ...messages, closed: false };
  }
}

/** The thread that a card starts or replies to; null if its root is gone. */
export function threadOf(card: Card): CardThread | null {
  const root = card.facts.root ? cardAt(card.facts.root) : card;
  if (!root) return null;
  const thread = fold(root);
  return { ...thread, closed: thread.closed || isTooOld(root, root.facts.actor) };
}

/** Why a new reply would not count, or null if it would. */
export function refusalFor(thread: CardThread, claim: SkillClaim & PoolClaim): Reason | null {
  if (thread.takenBack) return "takenBack";
  if (thread.kind === "lone") return "outOfTurn";
  return isTooOld(thread.root, thread.root.facts.actor) ? "late" : thread.refuses(claim);
}

/** The message that draws the whole thread for this user: the newest that counts, and that Foundry lists for them. */
export function headOf(thread: CardThread): Card {
  if (thread.kind === "lone" || thread.takenBack) return thread.root;
  return (
    thread.replies.findLast(
      ({ id, message }) => message.visible && thread.counted.some((reply) => reply.id === id),
    ) ?? thread.root
  );
}

/** Why a reply does not count. One whose cost was given back because it came too late is still told that. */
export function reasonAgainst(thread: CardThread, id: string): Reason | undefined {
  if (thread.takenBack) return "takenBack";
  if (thread.kind === "lone") return "outOfTurn";
  const reason = thread.refused.get(id);
  const unbarred = reason === "takenBack" ? fold(thread.root, id) : thread;
  return (unbarred.kind !== "lone" && unbarred.refused.get(id)) || reason;
}
