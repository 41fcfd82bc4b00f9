import type { SeatName } from "../../support/hosts.ts";
import { type Change, isRunner, type Member, type Model } from "../model/model.ts";
import type { Effect } from "../model/resources.ts";
import { type Thread, threadOf } from "../model/threads.ts";
import type { Random } from "../random.ts";

/** Something that a seat can do now, and what the model says it does. */
export interface Option {
  /** A name in `game.system.api` or in `begin`, and its arguments. `{ card: id }` stands for a message. */
  call: [name: string, ...parameters: unknown[]];
  changes?: Change[];
  undoes?: Change[];
  /** The card's thread, where it concerns one. */
  thread?: string;
  /** It posts a card, and `changes` is that card's cost. */
  pays?: boolean;
  /** Doing it twice at once must count once. */
  onceOnly?: boolean;
  /** The refusals that the model does not foresee. */
  mayRefuse?: RegExp;
}

export interface Move extends Option {
  kind: string;
  seat: SeatName;
  number: number;
}

/** What a seat chooses from. */
export class View {
  readonly model: Model;
  readonly seat: SeatName;
  readonly random: Random;
  readonly recent: Thread[];
  readonly characters: Member[];
  readonly runners: Member[];

  constructor(model: Model, seat: SeatName, random: Random) {
    [this.model, this.seat, this.random] = [model, seat, random];
    this.recent = model.cards
      .filter((card) => !card.facts.root && model.isRecent(card))
      .map((root) => threadOf(model, root));
    this.characters = model.ownedBy(seat).filter((member) => !isRunner(member));
    this.runners = model.ownedBy(seat).filter(isRunner);
  }

  /** The open threads of these types, while everyone on their first card is still there. */
  open(...types: string[]): Thread[] {
    return this.recent.filter(({ root: { type, facts }, open }) => {
      const parties = [facts, facts.opponent ?? facts.opponents?.[0] ?? facts];
      return open && types.includes(type) && parties.every(({ actor }) => this.model.cast.has(actor));
    });
  }

  /** Someone else from the same game. */
  another(member: Member): string | undefined {
    const others = [...this.model.cast.values()].filter(
      (other) => other !== member && isRunner(other) === isRunner(member),
    );
    return this.random.pick(others)?.uuid;
  }
}

export interface Kind {
  weight: number;
  options(view: View): Option[];
}

export const to = (actor: string, ...effects: Effect[]): Change[] =>
  effects.length ? [{ actor, effects }] : [];

/** A call that posts a card at this cost. */
export const paying = (actor: string, effects: Effect[], call: Option["call"]): Option => ({
  call,
  changes: to(actor, ...effects),
  pays: true,
});

/** The same, for a reply. */
export const replying = ({ root }: Thread, option: Option): Option => ({
  ...option,
  thread: root.id,
  onceOnly: true,
});

export const QUICK = { dialog: false };
