// Where actors show their counters, and what else a counter's kind says for sheets, cards and hand edits. The part of a
// kind that the fold reads is in rules/counter-kinds.ts.
import type { OurActor } from "../actors/model.ts";
import { momentOf } from "../encounters/confrontation.ts";
import { term } from "../foundry/language.ts";
import { settings } from "../settings.ts";
import {
  counterKindOf,
  counterKinds,
  familyOf,
  untimed,
  type CounterKind,
  type When,
} from "./rules/counter-kinds.ts";
import type { Change, Plan } from "./rules/receipt.ts";
import type { Movement } from "./rules/tally.ts";

declare module "./rules/counter-kinds.ts" {
  interface CounterKind {
    /** Where `system` shows it. Setting that path is a hand edit, and a value stored there is only where it started. */
    path?: string;
    /** For a family with a path: its members, each shown at `<path>.<detail>`. */
    details?: readonly string[];
    /** The Actor types that show it; by default all. */
    actorTypes?: readonly string[];
    /** The language key of its name; by default `LE.Counter.<id>`. */
    label?: string;
    /** Lists it at the top of those actors' sheets, for a counter that their own template does not draw. */
    onSheet?: boolean;
    /** A movement in words; by default "+1" and its name. `plan` is what else the receipt does, and `all` are its movements. */
    words?(movement: Movement, plan?: Plan, all?: readonly Movement[]): string;
    /** The key under `LE` that says why a gain was lost. */
    whenFull?: string;
    /** A limit on hand edits that depends on the actor, such as a monitor's size. */
    mostByHand?(actor: OurActor): number;
    /** What adding to it by hand comes to, where that is more than a plain gain, as when Stun spills over. */
    addedByHand?(actor: OurActor, by: number): Change;
    /** The Item that is used up, and goes, once a hand edit has brought the counter to this figure. */
    usesUpByHand?(actor: OurActor, counter: string, figure: number): Item | undefined;
    /** Refuses while the actor may not spend it, whatever they hold. */
    requireSpendable?(actor: OurActor): void;
    /** While it equals this other counter, raising that one by hand raises it too. */
    keepsUpWith?: string;
    /** It sums up that other counter's gains, so raising that one by hand raises it by as much. */
    totalOf?: string;
    /** Each of its family is gained and used up, so a hand edit is a gain or a cost, and no typed figure outlives it. */
    isUsedUp?: boolean;
  }
}

type CounterPath = [path: string, counter: string];

/** By Actor type. Every preparation of an actor asks, so the answer is kept until a counter is added. */
const pathsByType = new Map<string, CounterPath[]>();
counterKinds.onRegister(() => pathsByType.clear());

export const isShownBy = (type: string, { actorTypes }: CounterKind): boolean =>
  actorTypes?.includes(type) ?? true;

/** Each path in `system` at which actors of this type show a counter. */
export function counterPathsOf(type: string): CounterPath[] {
  const paths =
    pathsByType.get(type) ??
    counterKinds.entries.flatMap(([id, kind]): CounterPath[] => {
      const { path, details } = kind;
      if (!path || !isShownBy(type, kind)) return [];
      return details?.map((detail) => [`${path}.${detail}`, `${id}:${detail}`]) ?? [[path, id]];
    });
  pathsByType.set(type, paths);
  return paths;
}

/** The counters before any receipt, from a stored `system`. A module's counter has no stored value, and starts at 0. */
export const startOf = (type: string, system: object): Record<string, number> =>
  Object.fromEntries(
    counterPathsOf(type).map(([path, counter]) => [
      counter,
      Number(foundry.utils.getProperty(system, path) ?? 0),
    ]),
  );

export function counterName(counter: string): string {
  const label = counterKindOf(counter)?.label;
  return label ? game.i18n.localize(label) : term("Counter", familyOf(untimed(counter)));
}

/** The time at which a change to this actor would be made now. */
export const whenIs = (actor: Actor): When => ({ at: momentOf(actor), session: settings.session.get() });
