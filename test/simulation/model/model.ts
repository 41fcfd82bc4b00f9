import type { SeatName } from "../../support/host.ts";
import { Group } from "./group.ts";
import type { Persona } from "./matrix.ts";
import { changeRound, type Effect, forgetHealedWounds, type Held, type Round } from "./resources.ts";

/** A chat card. Only what the dice and the roller decided is read from `facts`. */
export interface Card {
  id: string;
  time: number;
  type: string;
  facts: any;
  /** The number of the move that posted it. */
  move: number;
  /** Who posted it, and the seats that may see it if not all may. */
  author: SeatName;
  audience?: SeatName[];
  isBlind?: boolean;
  /** What has been written on it since: why it is void, and when a roll that is now deleted closed it. */
  voided?: string;
  closedAt?: number;
  /** For a convergence: the actions that were counting as it came. */
  cause?: string;
}

/** One thing done to one actor. */
export interface Change {
  actor: string;
  effects: Effect[];
  /** Changes of one name are the same change, which may stand only once. */
  name?: string;
  /** Where the system files it. Known beforehand only for the consequences of a card. */
  slot?: string;
  /** The number of the last move of the step that made it. */
  move?: number;
  /** Its actor's round at that time. */
  round?: Round;
  /** The first card of its thread. */
  thread?: string;
  /** The replies that counted when it closed its thread. */
  closes?: Card[];
  /** Set if it closed only one target's part of an attack: the attacker's hits at that time. */
  attackHits?: number;
  /** The name of that part, if it is no target's. */
  part?: string;
  /** The request, or the first try, that its card answered. */
  follows?: string;
  /** What it does if it has to give way to another change, and is worked out again. */
  redone?: (held: Held) => Effect[];
  /** For a defence: it brought the Edge that the ratings give. */
  gainsEdge?: boolean;
  /** For a recovery: the id of its Condition. */
  condition?: string;
  /** For a hand edit: the figure that was typed, and the Karma that was earned by it. */
  typed?: { name: string; value: number; earned?: number };
  /** For a round's end: each status that struck, with that round. */
  strikes?: string[];
  /** For a group's attack: the other members, who each spend their Major action. */
  joiners?: string[];
  /** For a member of the group: its Edge as this was made. */
  pool?: number;
  /** For the cost of an illegal Matrix action: the name of the mark that it leaves. */
  watch?: string;
  /** For one that nobody asked for: the key of its label. */
  label?: string;
  /** For legwork: the depth that was bought. */
  points?: number;
  /** Only a GM can undo it, and does so for the whole team. */
  isOfTeam?: boolean;
  /** It is a later write of its move, which may fail by itself. */
  isSequel?: boolean;
}

export interface Member {
  uuid: string;
  name: string;
  type: string;
  owners: SeatName[];
  start: Held;
  isGrouped?: boolean;
  isMage?: boolean;
  isAdept?: boolean;
  persona?: Persona;
  /** For a vehicle: its driver, and then its passengers. */
  crew?: string[];
  /** For a drone, which has nobody aboard. */
  rigger?: string;
  /** Everything that stands, oldest first. Nothing is ever folded away. */
  history: Change[];
  /** The confrontation that they are in, and its round. */
  round?: Round;
  /** Their Condition items, for choosing one to recover from. */
  conditions: { id: string; major: boolean }[];
}

export const isRunner = ({ type }: Member) => type === "runner" || type === "grunt";
export const isCharacter = ({ type }: Member) => type === "character" || type === "npc";
export const isCost = ({ slot }: Change) => slot?.endsWith("_cost");

/** The world as it should be: who is in it, the log, and a plain list of what was done to each actor. */
export class Model {
  readonly cast = new Map<string, Member>();
  /** Those who were deleted, or whose token was linked. What was done to them stays done. */
  readonly departed: Member[] = [];
  readonly group = new Group();
  cards: Card[] = [];
  /** The deleted ones too, by id. */
  readonly everPosted = new Map<string, Card>();
  /** What Apply did, and an Undo took away. */
  readonly undone: Change[] = [];
  /** The ids of cards whose cost was given back. */
  readonly refunded = new Set<string>();
  /** The spirits and sprites that were last seen in the world. */
  spirits: { uuid: string; by: string; card: string }[] = [];
  hasGm = true;
  session = 1;
  moves = 0;
  /** A step is one move, or two at once. */
  steps = 0;

  /** Each actor's numbers after the last replay, and the history that they came from. */
  private readonly replays = new Map<string, { history: Change[]; held: Held }>();

  /** It is frozen, since every reader shares it. */
  held(uuid: string): Held {
    const member = this.cast.get(uuid)!;
    const held = this.replay(member);
    return member.isGrouped ? Object.freeze({ ...held, ...this.group.seenBy(member, this.session) }) : held;
  }

  /** It goes on from the last replay, unless something has been taken out of the history since. */
  private replay({ uuid, start, history }: Member): Held {
    const known = this.replays.get(uuid);
    const last = known?.history.every((made, index) => made === history[index]) ? known : undefined;
    if (last?.history.length === history.length) return last.held;
    const held: Held = { ...(last?.held ?? { ...start, unpaid: 0 }) };
    for (const { effects, pool } of history.slice(last?.history.length)) {
      if (pool !== undefined) held.edge = pool;
      for (const effect of effects) effect(held);
      forgetHealedWounds(held);
    }
    this.replays.set(uuid, { history: [...history], held: Object.freeze(held) });
    return held;
  }

  ownedBy(seat: SeatName): Member[] {
    return [...this.cast.values()].filter(({ owners }) => seat === "gm" || owners.includes(seat));
  }

  owns(seat: SeatName, uuid: string): boolean {
    const owners = this.cast.get(uuid)?.owners;
    return !!owners && (seat === "gm" || owners.includes(seat));
  }

  standing(actor: string, slot: string): Change | undefined {
    return this.cast.get(actor)?.history.find((made) => made.slot === slot);
  }

  hasMade({ actor, name }: Change): boolean {
    return name !== undefined && this.cast.get(actor)!.history.some((made) => made.name === name);
  }

  changesOf(thread: string): Change[] {
    return [...this.cast.values(), ...this.departed].flatMap(({ history }) =>
      history.filter((made) => made.thread === thread),
    );
  }

  isTakenBack({ id }: Card): boolean {
    return this.refunded.has(id);
  }

  make(made: Change): void {
    const member = this.cast.get(made.actor)!;
    if (member.isGrouped) this.group.add(made, member, this.session, this.held(made.actor));
    member.history.push(Object.assign(made, { move: this.moves, round: member.round }));
  }

  /** Brings a runner into another round, or out of their confrontation. */
  enter(member: Member, round?: Round): void {
    if (!("fighting" in member.start) || round?.join() === member.round?.join()) return;
    member.history.push({ actor: member.uuid, effects: [changeRound(member.round, round)] });
    member.round = round;
  }

  unmake(made: Change): void {
    const { history } = this.cast.get(made.actor)!;
    history.splice(history.indexOf(made), 1);
    this.group.remove(made);
    if (isCost(made)) this.refunded.add(made.slot!.split("_")[0]);
    else this.undone.push(made);
  }

  /** Whether a card is from the last few moves, so that no ledger can have folded its receipts away. */
  isRecent({ move }: Card): boolean {
    return move > this.moves - 30;
  }

  maySee(seat: SeatName, { audience }: Card): boolean {
    return audience?.includes(seat) ?? true;
  }

  post(card: Card): void {
    this.everPosted.set(card.id, card);
    this.cards = [...this.cards, card].sort(byTime);
  }
}

export const byTime = (a: Card, b: Card) => a.time - b.time || (a.id < b.id ? -1 : 1);

/** The name of what ending the current game session gives, which each actor gets once. */
export const endingOf = ({ session }: Model): string => `the end of game session ${session}`;
