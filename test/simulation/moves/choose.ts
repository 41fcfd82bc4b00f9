import type { SeatName } from "../../support/host.ts";
import type { Model } from "../model/model.ts";
import type { Random } from "../random.ts";
import { ASTRAL_MOVES } from "./astral.ts";
import { BLAST_MOVES } from "./blasts.ts";
import { CARD_MOVES } from "./cards.ts";
import { CONTACT_MOVES } from "./contacts.ts";
import { FIREFIGHT_MOVES } from "./firefights.ts";
import { GM_MOVES } from "./gm.ts";
import { MAGIC_MOVES } from "./magic.ts";
import { MATRIX_MOVES } from "./matrix.ts";
import { MONEY_MOVES } from "./money.ts";
import { type Move, type Option, View } from "./move.ts";
import { POOL_MOVES } from "./pools.ts";
import { RIGGER_MOVES } from "./riggers.ts";
import { SKILL_MOVES } from "./skills.ts";
import { SPRITE_MOVES } from "./sprites.ts";
import { VEHICLE_MOVES } from "./vehicles.ts";

const ANYONES = {
  ...SKILL_MOVES,
  ...POOL_MOVES,
  ...FIREFIGHT_MOVES,
  ...MAGIC_MOVES,
  ...MATRIX_MOVES,
  ...VEHICLE_MOVES,
  ...RIGGER_MOVES,
  ...SPRITE_MOVES,
  ...ASTRAL_MOVES,
  ...BLAST_MOVES,
  ...MONEY_MOVES,
  ...CONTACT_MOVES,
  ...CARD_MOVES,
};
export const KINDS = { ...ANYONES, ...GM_MOVES };

/** While an encounter runs, the other kinds are rarer, so that its statuses last long enough to meet each other. */
const isOfFights = (kind: string) =>
  kind in FIREFIGHT_MOVES ||
  kind in BLAST_MOVES ||
  /attack|defence|spell|magic|Undo|going back|surprise|Dazed|deleted message|linked/.test(kind);

/** Each stretch of this many moves has three parts: anything, the machines, whose chains of cards are long, and life. */
const STRETCH = { moves: 120, machinesFrom: 50, lifeFrom: 100 };
const isOfLife = (kind: string) =>
  kind in MONEY_MOVES ||
  kind in CONTACT_MOVES ||
  /Undo|Take back|boost|import|deleted message|session|buying back/.test(kind);
const isOfMachines = (kind: string) =>
  kind in MATRIX_MOVES ||
  kind in VEHICLE_MOVES ||
  kind in RIGGER_MOVES ||
  kind in SPRITE_MOVES ||
  /Settle|Undo|Take back|boost|round|encounter|deleted (message|actor)|withdrawn|time/.test(kind);

/** The kinds that must come first, and so are favoured while a wanted one cannot be played. */
const LEADS_TO: Record<string, string[]> = {
  "Backdoor Entry": ["Probe", "Apply a Matrix action"],
  "Apply a form": ["complex form", "roll in the Matrix"],
  "Apply dumpshock": ["Jack Out", "roll in the Matrix"],
  "Apply convergence": ["Overwatch set by hand"],
  "Apply a crash": ["handling test", "roll on the road"],
  "buying depth": ["legwork"],
  scanner: ["buying a SIN"],
  "going back a round": ["start of an encounter", "end of a round"],
};

export interface Leaning {
  /** Kinds of move that the run must see accepted. */
  wanted?: readonly string[];
  /** The kinds whose names hold one of these words come far more often. */
  favoured?: readonly string[];
}

export class Chooser {
  /** How many moves of each kind were chosen. */
  readonly counts = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
  /** The kinds that the run must see accepted, and has not yet. Each is played as soon as it can be. */
  readonly wanted: Set<string>;
  private readonly model: Model;
  private readonly random: Random;
  private readonly favoured: readonly string[];

  constructor(model: Model, random: Random, { wanted = [], favoured = [] }: Leaning) {
    this.favoured = favoured;
    [this.model, this.random, this.wanted] = [model, random, new Set(wanted)];
  }

  /** How much of its usual weight a kind has just now. */
  private shareOf(kind: string, isFighting: boolean): number {
    const at = this.model.moves % STRETCH.moves;
    if (at >= STRETCH.lifeFrom) return isOfLife(kind) ? 1 : 0.03;
    if (at >= STRETCH.machinesFrom) return isOfMachines(kind) ? 1 : 0.1;
    return isFighting && !isOfFights(kind) ? 0.4 : 1;
  }

  private isSought(kind: string): boolean {
    return [...this.wanted].some((later) => later === kind || LEADS_TO[later]?.includes(kind));
  }

  private weightOf(kind: string, usual: number, isFighting: boolean): number {
    // Wanted kinds come in their order, and then those that lead to one.
    const place = [...this.wanted].indexOf(kind);
    if (place >= 0) return 1e5 * 16 ** (this.wanted.size - place);
    if (this.isSought(kind)) return 400 * usual;
    if (this.favoured.some((word) => kind.includes(word))) return 6 * usual;
    return (this.counts[kind] ? usual : 30) * this.shareOf(kind, isFighting);
  }

  /** A legal move for one of these seats, if any suits. A kind not yet played is favoured. */
  choose(seats: SeatName[], suits: (option: Option) => boolean = () => true): Move | undefined {
    const isFighting = [...this.model.cast.values()].some(({ round }) => round);
    const offersTo = (seat: SeatName) => {
      const view = new View(this.model, seat, this.random);
      return Object.entries(seat === "gm" ? KINDS : ANYONES).map(([kind, offer]) => ({
        seat,
        kind,
        weight: this.weightOf(kind, offer.weight, isFighting),
        options: offer
          .options(view)
          .filter((option) => suits(option) && !(option.refused && this.isSought(kind))),
      }));
    };
    const offers = seats.flatMap(offersTo);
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
    const among = (suits = (_option: Option) => true) =>
      move.isAlone ? undefined : this.choose(others, (option) => !option.isAlone && suits(option));
    return (this.random.chance(0.6) ? among(sameCard) : undefined) ?? among(sameActor) ?? among();
  }
}

const actorsOf = ({ changes = [], undoes = [] }: Option) => [...changes, ...undoes].map(({ actor }) => actor);
