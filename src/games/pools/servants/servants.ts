// Who serves whom: spirits their summoner, sprites their compiler and IC their host. The master's ledger is the truth,
// and presence.ts makes the world agree with it.
import { isOurs } from "../../../core/actors/model.ts";
import type { Changes, StoredData } from "../../../core/foundry/documents.ts";
import { booleanField, groupField, textField } from "../../../core/foundry/fields.ts";
import { setting, type Setting } from "../../../core/foundry/setting.ts";
import { derivedId } from "../../../core/ledger/plans.ts";
import { bondsIn, type Bond, type BondCounters, type Calling } from "../rules/bonds.ts";
import { runnerOf, type Runner, type RunnerData } from "../runner/model.ts";
import { withState } from "../statuses/held.ts";

/** What the model of every servant stores. */
export const servantFields = () => ({
  /** Who called it up, and with which card. */
  summoned: groupField({ by: textField(), card: textField() }),
  /** Set while one that had left is being brought back: see presence.ts. */
  isReturning: booleanField(),
});

/** For `prepareDerivedData`. One does not die, but is out of the fight in the same way, also once it owes nothing. */
export function endIfSpent(system: RunnerData, services: number, name: string): void {
  if (!services) {
    const { statuses, state } = withState(system.statuses, "dead");
    [system.statuses, system.stats.state] = [statuses, state];
    system.parent.statuses.add(state);
  }
  for (const held of system.statuses) if (held.id === "dead") held.name = name;
}

type Origin = Pick<Calling, "by" | "card">;
export type Serving = Runner & { system: { summoned: Origin; isReturning: boolean } };

/** All that is needed to bring back one that has left, as it was and where it was. */
export interface Departed {
  id: string;
  actor: object;
  tokens: { scene: string; data: { _id: string | null } }[];
  score?: { combat: string; initiative: number | null };
}

/** `here` are the ids of those that a GM has put into the world, so that a deleted one is not made again. */
export interface Roster {
  here: string[];
  departed: Departed[];
}

export interface Servant<A extends Serving = Serving> extends Bond {
  id: string;
  master: Runner;
  /** Missing while it waits for a GM, and once a GM has deleted it. */
  actor?: A;
  isDeleted: boolean;
}

/** What sets one sort of servant apart. */
export interface ServantSort<A extends Serving> {
  /** The key of the world setting that lists them. */
  id: string;
  /** Its Actor type. Its model has `servantFields` and one monitor, and its bond ends once it is dead. */
  type: string;
  counters: BondCounters;
  is(actor: Actor | null | undefined): actor is A;
  nameOf(calling: Calling): string;
  /** The `system` of a new one. */
  systemOf(calling: Calling): object;
  /** What its sheet may have changed since it was called up. */
  nowOf?(actor: A): Partial<Calling>;
  /** It stands beside its master on the map. Otherwise it has only a place in the tracker. */
  hasToken?: boolean;
  /** Nobody who may see its master gets the same rights to it. */
  isGmsAlone?: boolean;
  /** The encounter that it joins if its master is in none. */
  encounterOf?(master: Runner): Combat | null | undefined;
  /** Called by the screen that has brought one in, once it stands on the scene and in the encounter. */
  onArrived?(master: Runner): Promise<void>;
  /** Keys under `LE.Label`, each with a `{name}`. With `done`, one that owes nothing leaves as its fight ends. */
  labels: { deleted: string; broken: string; done?: string };
}

/** Two screens that make the servant at once make one actor. */
const servantId = ({ by, card }: Origin): string => derivedId(`${by} ${card}`);

export class Servants<A extends Serving = Serving> {
  readonly roster: Setting<Roster>;

  constructor(readonly sort: ServantSort<A>) {
    this.roster = setting<Roster>(sort.id, { here: [], departed: [] }, { config: false });
  }

  isHere(id: string): boolean {
    return this.roster.get().here.includes(id);
  }

  departedAs(id: string): Departed | undefined {
    return this.roster.get().departed.find((one) => one.id === id);
  }

  /** One that was imported into a world which never had its master is nobody's. */
  #isKnown(id: string, by: string): boolean {
    return this.isHere(id) || this.departedAs(id) !== undefined || runnerOf({ actor: by }) !== null;
  }

  /** A copy of one that was called up is nobody's too, also in a compendium, and so is an unlinked token of it. */
  isCalled({ id, token, pack, system: { summoned } }: A): boolean {
    return (
      !token && !pack && summoned.by !== "" && id === servantId(summoned) && this.#isKnown(id, summoned.by)
    );
  }

  /** The actors of all who were called up, with those whose bond has just ended. */
  get called(): A[] {
    return game.actors.contents.flatMap((actor) =>
      this.sort.is(actor) && this.isCalled(actor) ? [actor] : [],
    );
  }

  bondsOf(master: Actor | null): Bond[] {
    return isOurs(master) ? bondsIn(this.sort.counters, master.system.folded.tally, master.uuid) : [];
  }

  allOf(master: Runner): Servant<A>[] {
    return this.bondsOf(master).map((bond) => {
      const id = servantId(bond);
      const actor = game.actors.get(id);
      return this.sort.is(actor)
        ? { ...bond, ...this.sort.nowOf?.(actor), id, master, actor, isDeleted: false }
        : { ...bond, id, master, isDeleted: this.isHere(id) };
    });
  }

  /** One with a full monitor has left, though its bond stands until a GM's screen ends it. */
  of(master: Runner): Servant<A>[] {
    return this.allOf(master).filter(({ isDeleted, actor }) => !isDeleted && !actor?.statuses.has("dead"));
  }

  at({ by, card }: Origin): Servant<A> | undefined {
    const master = runnerOf({ actor: by });
    return master ? this.of(master).find((servant) => servant.card === card) : undefined;
  }

  servantFor(actor: A): Servant<A> | undefined {
    return this.isCalled(actor) ? this.at(actor.system.summoned) : undefined;
  }

  /** Its bond has ended, and only a GM's absence keeps its actor in the world. */
  isUnbound(actor: A): boolean {
    return this.isCalled(actor) && !this.servantFor(actor);
  }

  hasLeft(actor: A): boolean {
    return this.isUnbound(actor) || actor.system.stats.state === "dead";
  }

  nameOf(servant: Servant<A>): string {
    return servant.actor?.name ?? this.sort.nameOf(servant);
  }

  /** For `onArrival`. A GM who imports one that has left means to keep it, and it would only be sent away again. */
  arrival({ _id: id, system }: StoredData): Changes {
    const [by = "", card = ""] = ["by", "card"].map((key) =>
      String(Reflect.get(Object(system.summoned), key)),
    );
    return this.#isKnown(id, by) && !this.at({ by, card }) ? { "system.summoned": { by: "", card: "" } } : {};
  }
}
