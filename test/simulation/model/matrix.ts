/** X1 to X14: the cast's personas, what each holds on others, and what harm and a reboot do to one. */
import { harm, stateAfter } from "./harm.ts";
import { drop, sustainedIn } from "./magic.ts";
import type { Member, Model } from "./model.ts";
import { change, countedAs, damage, DECK, type Effect, type Held, pay, type Round } from "./resources.ts";
import { inflict, levelOf, lift, stateByMonitors } from "./statuses.ts";

export interface Persona {
  attack: number;
  sleaze: number;
  dataProcessing: number;
  firewall: number;
}

export const DECKER: Persona = { attack: 7, sleaze: 5, dataProcessing: 4, firewall: 3 };
/** From Charisma, Intuition, Logic and Willpower (X13). */
export const LIVING: Persona = { attack: 4, sleaze: 3, dataProcessing: 4, firewall: 4 };
export const RESONANCE = 3;
/** Each is its rating and a step of 0 to 3 (X11). */
export const HOST = { rating: 2, attack: 5, sleaze: 4, dataProcessing: 2, firewall: 3 };
export const IC = { rating: 4, attack: 7, sleaze: 6, dataProcessing: 4, firewall: 5 };

/** X14. Fading of 4 can be Physical. */
export const FORMS: Record<string, { effect: string; fading: number }> = {
  Cleaner: { effect: "cleaner", fading: 2 },
  Tattletale: { effect: "tattletale", fading: 3 },
  "Resonance Channel": { effect: "resonanceChannel", fading: 2 },
  "Resonance Spike": { effect: "resonanceSpike", fading: 4 },
};

export const attackRatingOf = ({ attack, sleaze }: Persona): number => attack + sleaze;
export const matrixDefenseOf = ({ dataProcessing, firewall }: Persona): number => dataProcessing + firewall;

export const isHacker = ({ start }: Member): boolean => "cold" in start;
export const hackersIn = (model: Model): Member[] => [...model.cast.values()].filter(isHacker);

/** X3 */
export const modeOf = (held: Held): string => ["hot", "cold"].find((mode) => held[mode]) ?? "ar";
export const biofeedbackOf = (held: Held): string => ({ cold: "stun", hot: "physical" })[modeOf(held)] ?? "";
/** S7: one for each Initiative Die beyond the first. */
export const extraMinors = (held: Held): number =>
  ["ar", "cold", "hot"].indexOf(modeOf(held)) + (held.projecting ?? 0);

export const switchTo = (held: Held, mode: string): Effect[] => [
  ...(modeOf(held) === "ar" ? [] : [pay(modeOf(held), 1)]),
  // Nobody stays jumped in outside virtual reality (V5).
  ...(mode === "ar" ? (held.jumped ? [change("jumped", -held.jumped)] : []) : [change(mode, 1)]),
];

/** Strikes what is there now. What another seat writes at that instant stays. */
export const erase = (held: Held, ...kinds: string[]): Effect[] =>
  kinds.flatMap((kind) => countedAs(held, kind).map(([detail]) => change(`${kind} ${detail}`, -Infinity)));

export interface Grant {
  target: string;
  level: string;
  way: string;
  /** The round in which it was gained. */
  since?: Round;
}

export const grant = (made: Grant): Effect => change(`access ${JSON.stringify(made)}`, 1);
export const grantsIn = (held: Held): Grant[] =>
  countedAs(held, "access").map(([detail]) => JSON.parse(detail));

/** X4 */
export const accessTo = (held: Held, target: string): string =>
  ["admin", "user"].find((level) =>
    grantsIn(held).some((one) => one.target === target && one.level === level),
  ) ?? "outsider";

/** The net hits of the Probe behind each backdoor. Only an Undo can leave more than one. */
export const backdoorsTo = (held: Held, target: string): number[] =>
  countedAs(held, `backdoor ${target}`).map(([net]) => Number(net));

/** Access and backdoors in words, as a seat reports them. */
export const booksShown = (held: Held): string[] =>
  [
    ...grantsIn(held).map(({ level, way, target }) => `${level} ${way} on ${target}`),
    ...countedAs(held, "backdoor").map(([detail]) => `backdoor ${detail}`),
  ].sort();

/** X10. With Willpower 4, dumpshock lasts 6 minutes. */
export function dump(held: Held): Effect[] {
  const kind = biofeedbackOf(held);
  return kind
    ? [change(`shock ${kind}`, 1), ...switchTo(held, "ar"), inflict("dumpshock", { level: 6 })]
    : [];
}

/** X4 and X6 */
export function reboot(held: Held): Effect[] {
  return [
    ...dump(held),
    ...erase(held, "access", "watched", "locked"),
    ...(levelOf(held, "linkLocked") ? [lift("linkLocked")] : []),
    ...sustainedIn(held).map(drop),
  ];
}

export interface Hit {
  /** Matrix damage, after the soak. */
  boxes?: number;
  felt?: Effect[];
  lockedBy?: string;
  converges?: boolean;
}

/** X2 and X13: a deck that is bricked, or a technomancer who passes out, reboots. */
export function matrixHarm(held: Held, { boxes = 0, felt = [], lockedBy, converges }: Hit): Effect[] {
  const hasDeck = "device" in held;
  const left = hasDeck ? DECK.boxes - held.device : 0;
  const taken = converges ? left : Math.min(left, boxes);
  const wounds = [...(!hasDeck && boxes ? [damage(boxes, true)] : []), ...felt];
  const faints = !hasDeck && stateByMonitors(held) === "fine" && stateAfter(held, wounds) !== "fine";
  const lock = lockedBy ? [inflict("linkLocked"), change(`locked ${lockedBy}`, 1)] : [];
  const others = converges || faints || (taken && taken === left) ? reboot(held) : lock;
  return [...(taken ? [change("device", taken)] : []), ...harm(held, wounds, others)];
}
