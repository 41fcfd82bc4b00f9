import type { SeatName } from "../../support/host.ts";
import { type Card, type Change, isCharacter, isRunner, type Member, type Model } from "../model/model.ts";
import { type Effect, type Held } from "../model/resources.ts";
import { type Due, followUpsTo, type Thread, threadOf } from "../model/threads.ts";
import type { Random } from "../random.ts";

/** Something that a seat can do now, and what the model says it does. */
export interface Option {
  /** A name in `game.system.api` or in `begin`, and its arguments. `{ card: id }` stands for a message. */
  call: [name: string, ...parameters: unknown[]];
  changes?: Change[];
  undoes?: Change[];
  /** The card's thread, where it concerns one; or any other name for what two moves may both be about. */
  thread?: string;
  /** It posts a card, and `changes` is that card's cost. */
  pays?: boolean;
  /** Doing it twice at once must count once. */
  onceOnly?: boolean;
  /** The refusals that the model does not foresee. */
  mayRefuse?: RegExp;
  /** The rules forbid it, and it must be refused in these words. */
  refused?: RegExp;
  /** What is wrong with the cards that it posted, if anything. It is undisturbed with no rival and nothing cut off. */
  check?: (cards: Card[], isUndisturbed: boolean) => string | false;
  /** What it leaves in a hacker's books would depend on how much of a rival's move had arrived. */
  isAlone?: boolean;
  /** The faces that its dice must show, in turn. */
  faces?: number[];
  /** About how many writes it takes, where its changes do not say. */
  writes?: number;
  /** The seats that may see its card, if not all may. */
  audience?: SeatName[];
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
  /** Not those who have left their bodies, since most moves need one. */
  readonly runners: Member[];

  constructor(model: Model, seat: SeatName, random: Random) {
    [this.model, this.seat, this.random] = [model, seat, random];
    this.recent = model.cards
      .filter((card) => !card.facts.root && model.isRecent(card) && model.maySee(seat, card))
      .map((root) => threadOf(model, root));
    this.characters = model.ownedBy(seat).filter(isCharacter);
    this.runners = model.ownedBy(seat).filter((one) => isRunner(one) && !model.held(one.uuid).projecting);
  }

  /** The open threads of these types. Anyone on their first card may have been deleted. */
  open(...types: string[]): Thread[] {
    return this.recent.filter(({ root, open }) => open && types.includes(root.type));
  }

  /** The rolls that these threads await from this seat. */
  due(...types: string[]): [Thread, Due][] {
    return this.open(...types).flatMap((thread) =>
      thread.awaited
        .filter(({ actor }) => this.model.owns(this.seat, actor))
        .map((due): [Thread, Due] => [thread, due]),
    );
  }

  /** Now and then, makes a roll private: to the GM, its roller and the owners of those on it, or blind. */
  privately(option: Option, ...actors: string[]): Option {
    const mode = this.random.pick(["public", "public", "public", "public", "gm", "blind"]);
    if (mode === "public") return option;
    const owners = actors.flatMap((uuid) => this.model.cast.get(uuid)?.owners ?? []);
    const call = option.call.with(-1, { ...(option.call.at(-1) as object), mode }) as Option["call"];
    return { ...option, call, audience: mode === "blind" ? ["gm"] : ["gm", this.seat, ...owners] };
  }

  /** Someone else from the same game. */
  another(member: Member): string | undefined {
    const others = [...this.model.cast.values()].filter(
      (other) =>
        other !== member &&
        (isRunner(member) ? isRunner : isCharacter)(other) &&
        !this.model.held(other.uuid).projecting,
    );
    return this.random.pick(others)?.uuid;
  }
}

export interface Kind {
  weight: number;
  options(view: View): Option[];
}

/** Kinds of move for each of a seat's own who is of one sort. */
export const by =
  (isOfSort: (member: Member) => unknown, needsNoBody = false) =>
  (weight: number, options: (view: View, member: Member, held: Held) => Option | Option[]): Kind => ({
    weight,
    options: (view) =>
      (needsNoBody ? view.model.ownedBy(view.seat) : view.runners)
        .filter(isOfSort)
        .flatMap((member) => options(view, member, view.model.held(member.uuid))),
  });

/** A deed with no roll, on a card that can undo it. */
export const deed = (
  uuid: string,
  held: Held,
  redone: (now: Held) => Effect[],
  call: Option["call"],
): Option => ({
  call,
  changes: [{ actor: uuid, effects: redone(held), redone }],
  pays: true,
  thread: `deeds of ${uuid}`,
  writes: 4,
});

export const to = (actor: string, ...effects: Effect[]): Change[] =>
  effects.length ? [{ actor, effects }] : [];

/** Changes that are one and the same if two seats, seeing the same history, both make them. */
export const named = ({ model }: View, deed: string, changes: Change[]): Change[] =>
  changes.map((made) => ({ ...made, name: `${deed} after step ${model.steps}` }));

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

/** Whether this actor has yet to answer a request, or to try a test again. One that was applied outlasts its card. */
export const isUnfollowed = (model: Model, { id }: Card, actor: string): boolean =>
  !followUpsTo(model, id, actor).length &&
  !model.cast.get(actor)!.history.some(({ follows }) => follows === id);

/** A check that the card which a move posted says this. */
export const saying =
  (right: object, read: (card: Card) => object): Option["check"] =>
  ([card]) => {
    const said = card && JSON.stringify(read(card));
    return !!card && said !== JSON.stringify(right) && `has ${said} for ${JSON.stringify(right)}`;
  };

/** The dice of a roll that come from the source with this word in it. */
export const diceFrom = ({ parts }: Card["facts"], source: string): number =>
  parts.reduce((sum, part) => sum + (JSON.stringify(part).includes(source) ? part.dice : 0), 0);

export const QUICK = { dialog: false };
export const ANYWAY = { ...QUICK, overspend: true };
