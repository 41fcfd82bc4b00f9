import type { SeatName } from "../../support/host.ts";
import type { Model } from "../model/model.ts";
import type { Random } from "../random.ts";
import { CARD_MOVES } from "./cards.ts";
import { FIREFIGHT_MOVES } from "./firefights.ts";
import { GM_MOVES } from "./gm.ts";
import { MAGIC_MOVES } from "./magic.ts";
import { type Move, type Option, View } from "./move.ts";
import { POOL_MOVES } from "./pools.ts";
import { SKILL_MOVES } from "./skills.ts";

const ANYONES = { ...SKILL_MOVES, ...POOL_MOVES, ...FIREFIGHT_MOVES, ...MAGIC_MOVES, ...CARD_MOVES };
export const KINDS = { ...ANYONES, ...GM_MOVES };

/** While an encounter runs, the other kinds are rarer, so that its statuses last long enough to meet each other. */
const isOfFights = (kind: string) =>
  kind in FIREFIGHT_MOVES ||
  /attack|defence|spell|magic|Undo|going back|surprise|Dazed|deleted message|linked/.test(kind);

export class Chooser {
  /** How many moves of each kind were chosen. */
  readonly counts = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
  private readonly model: Model;
  private readonly random: Random;

  constructor(model: Model, random: Random) {
    [this.model, this.random] = [model, random];
  }

  /** A legal move for one of these seats, if any suits. A kind not yet played is favoured. */
  choose(seats: SeatName[], suits: (option: Option) => boolean = () => true): Move | undefined {
    const isFighting = [...this.model.cast.values()].some(({ round }) => round);
    const offersTo = (seat: SeatName) => {
      const view = new View(this.model, seat, this.random);
      return Object.entries(seat === "gm" ? KINDS : ANYONES).map(([kind, offer]) => ({
        seat,
        kind,
        weight: (this.counts[kind] ? offer.weight : 30) * (isFighting && !isOfFights(kind) ? 0.4 : 1),
        options: offer.options(view).filter(suits),
      }));
    };
    const offers = this.model.reading(() => seats.flatMap(offersTo));
    const chosen = this.random.weighted(offers.filter(({ options }) => options.length));
    if (!chosen) return undefined;
    const { kind, seat, options } = chosen;
    this.counts[kind]++;
    return { ...this.random.pick(options), kind, seat, number: ++this.model.moves };
  }

  /** Another seat's move at the same instant: on the same card or the same actor, where there is one. */
  rivalTo(move: Move, seats: SeatName[]): Move | undefined {
    const others = seats.filter((seat) => seat !== move.seat);
    const sameCard = ({ thread }: Option) => thread !== undefined && thread === move.thread;
    const sameActor = (option: Option) => actorsOf(option).some((actor) => actorsOf(move).includes(actor));
    return (
      (this.random.chance(0.6) ? this.choose(others, sameCard) : undefined) ??
      this.choose(others, sameActor) ??
      this.choose(others)
    );
  }
}

const actorsOf = ({ changes = [], undoes = [] }: Option) => [...changes, ...undoes].map(({ actor }) => actor);
