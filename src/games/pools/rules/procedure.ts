// A procedure is a list of rolls, and a function from their hits to an outcome. A test and an attack are both written as
// one, and thread.ts plays any of them: so boosts, teamwork, privacy, odds, Take back and Undo need no code of their own.
import type { Modifier } from "../../../core/modifiers/rules/gather.ts";
import type { Reply } from "../../../core/threads/rules/fold.ts";
import type { PoolChoice } from "./pool.ts";
import type { AfterBoost, PoolRoll } from "./score.ts";

/** The roles that a roll can have. A subject adds its own from its own file. */
export interface Roles {
  /** The roll that the card is about. It is on the first card, unless the leader waits for assistants. */
  lead: true;
  assist: true;
}

export type Role = keyof Roles;

/** Someone on the other side. `actor` is "" for one whom the GM makes up. */
export interface Opponent {
  actor: string;
  name: string;
  defenseRating: number;
}

export interface Rolled extends Reply {
  role: Role;
  roll: PoolRoll;
  /** In an extended test, or among the rolls of a split pool, how many came before this one. */
  interval: number;
  /** A defender's, when they defended. */
  defenseRating: number;
}

export interface Boosted extends Reply, AfterBoost {
  role: "boost";
  /** The message whose roll it changes. */
  target: string;
}

export type PoolReply = Rolled | Boosted;

/** What has been rolled and bought in a thread so far. */
export interface Rolls {
  steps: readonly Step[];
  leader: string;
  rolls: Rolled[];
  boosts: Boosted[];
  /** The leader has made one roll against each opponent. */
  isSplit?: boolean;
}

/** How the leader stands against one opponent. */
export interface Exchange {
  opponent: Opponent;
  /** The leader's hits against them. */
  hits: number;
  /** Below 0 if the opponent won; null until they have rolled. */
  netHits: number | null;
}

/** The rolls, with the sums that every procedure needs. */
export interface Board extends Rolls {
  lead?: Rolled;
  /** The leader's hits, over all intervals. */
  hits: number;
  /** Over the threshold, or the first opponent. Null while open, or where there is nothing to beat. */
  netHits: number | null;
  exchanges: Exchange[];
}

/** One roll of a procedure. */
export interface Step {
  role: Role;
  /** The leader; each opponent; or any ally who joins in before the leader rolls, and whose hits become their dice. */
  who: "leader" | "opponent" | "ally";
  /** The pool that its dialog starts from. */
  pool: Partial<PoolChoice>;
  /** Whether the thread waits for this roll of this actor's, who has not made it yet. */
  due(board: Board, actor: string): boolean;

  /** What modifiers know it by, besides its pool. */
  domains?: readonly string[];
  facts?: readonly string[];
  /** The roller cannot choose another pool. */
  isFixed?: boolean;
  /** Its hits are taken from the leader's. */
  opposesLead?: boolean;
  /** The leader makes it again and again, with one die fewer each time, and its hits add to the lead's (S16). */
  repeats?: boolean;
  /** It is a test of its own, with a boost of its own, as soaking is. No Smackdown can win it. */
  isOwnTest?: boolean;
  /** Its result is applied apart from the rest of the card, in a slot that is named as its role is. So is Drain. */
  isApart?: boolean;
  /** Whether anyone may step in to make it, while the card names no opponent. */
  isOpen?(board: Board): boolean;
  /** Whether this opponent may make it now, though nobody waits for it. */
  isOffered?(board: Board, actor: string): boolean;
  /** The action that it takes, and the dice that the thread adds or takes away. */
  action?: string;
  modifiers?(board: Board, actor: string): Modifier[];
  /** The hits that it needs, where its roller may know. */
  needs?(board: Board, actor: string): number | null;
  /** The Edge that an opponent with this Defense Rating gains with their first roll. */
  earnsEdge?(defenseRating: number): number;
  /** On the lead: Edge that only the leader's boost in this test can spend, and that is lost otherwise (X9). */
  freeEdge?: number;
  /** The actions that its roller can take out of turn to help it, such as Dodge (C2). */
  guards?: readonly string[];

  /** Its page in the rules reference. */
  page: string;
  /** Its button's key under `LE.Button`; by default its role. */
  button?: string;
  /** Its button rolls at once, with the dialog a step aside. */
  isQuick?: boolean;
}

/** One roll of an opponent's, as the first card stores it. */
export interface Answer {
  role: string;
  actor: string;
  roll: PoolRoll;
}

export interface Procedure<Outcome = unknown> {
  /** In the order of their buttons. With no `lead` among them, the opponents roll against nobody. */
  steps: readonly Step[];
  opponents: readonly Opponent[];
  threshold: number | null;
  /** The card went up before the leader rolled, so that assistants could (S15). */
  isTeamwork?: boolean;
  /** For a split pool: the leader's rolls against each opponent after the first, which are on the first card too. */
  alsoRolled?: readonly PoolRoll[];
  /** The roll of a lone opponent who is no actor, such as an object. The leader has thrown it, so it waits for no GM. */
  answer?: PoolRoll;
  /** Rolls that the leader has thrown for opponents whom nobody attends to. Each counts as soon as it is due. */
  answers?: readonly Answer[];
  /** The lead cannot come out differently for each opponent, so the first Apply ends the boosts on it. */
  isLeadForAll?: boolean;
  outcome(board: Board): Outcome;
}

/** The leader's own roll. */
export const leadStep = (pool: PoolChoice, needs?: Step["needs"]): Step => ({
  role: "lead",
  who: "leader",
  pool,
  due: () => true,
  isFixed: true,
  needs,
  page: "teamwork",
});

/** The same test as the leader's, without what is the leader's own about it. */
export const samePool = ({ test, attribute, second, dice }: PoolChoice): Partial<PoolChoice> => ({
  test,
  attribute,
  second,
  dice,
});

/** Teamwork: nobody waits for an assistant, but any may join in (S15). */
export const assistStep = (pool: PoolChoice): Step => ({
  role: "assist",
  who: "ally",
  pool: samePool(pool),
  due: () => false,
  page: "teamwork",
});
