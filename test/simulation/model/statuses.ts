/** C1: which statuses someone has. Each bout of one is kept, and whether it is on follows from the round. */
import type { Effect, Held, Round } from "./resources.ts";

interface Bout {
  id: string;
  level: number;
  /** For a poison: it does Stun. */
  stun: boolean;
  /** It lasts for some rounds of an encounter, or until time passes, or with neither until it is ended. */
  rounds?: { encounter: string; first: number; last: number };
  /** For one that lasts until time passes: the last round of a fight in which it is on. */
  brief?: number;
}

export const BOUTS = Symbol("bouts");
export const NOW = Symbol("the round");
export interface Afflicted {
  [BOUTS]?: Bout[];
  [NOW]?: Round;
}

const USUAL_ROUNDS = {
  chilled: 3,
  dazed: 20,
  zapped: 2,
  aiming: 2,
  fullDefense: 1,
  surprised: 1,
  retching: 1,
  queasy: 1,
};
const PUTS_OUT = { wet: "burning", chilled: "burning", burning: "chilled" };

const isOn = ({ rounds, brief = Infinity }: Bout, now?: Round): boolean =>
  rounds
    ? rounds.encounter === now?.[0] && rounds.first <= now[1] && now[1] <= rounds.last
    : !now || now[1] <= brief;

const endOf = ({ rounds, brief }: Bout) => rounds?.last ?? (brief ? -1 : Infinity);

/** Bouts of one status overlap only after play has gone back a round. The worst counts, and then the longest. */
export const boutOf = (held: Held, id: string, now = held[NOW]): Bout | undefined =>
  held[BOUTS]?.filter((bout) => bout.id === id && isOn(bout, now)).sort(
    (a, b) => b.level - a.level || endOf(b) - endOf(a),
  )[0];

export const levelOf = (held: Held, id: string): number => boutOf(held, id)?.level ?? 0;

function replace(held: Held, id: string, now: Round | undefined, bout?: Bout): void {
  const others = (held[BOUTS] ?? []).filter((old) => old.id !== id || (!old.brief && !isOn(old, now)));
  held[BOUTS] = bout?.level ? [...others, bout] : others;
}

interface Terms {
  level?: number;
  stun?: boolean;
  /** 0 is until it is ended. */
  rounds?: number;
  from?: Round;
}

const giving =
  (merge: (fresh: Bout, old?: Bout) => Bout) =>
  (id: string, { level = 1, stun = false, rounds = USUAL_ROUNDS[id], from }: Terms = {}): Effect =>
  (held) => {
    const now = from ?? held[NOW];
    const fresh: Bout = { id, level, stun };
    if (rounds && now) fresh.rounds = { encounter: now[0], first: now[1], last: now[1] + rounds - 1 };
    else if (rounds) fresh.brief = rounds;
    else if (now && id === "cover") fresh.rounds = { encounter: now[0], first: 1, last: Infinity };
    replace(held, id, now, merge(fresh, boutOf(held, id, now)));
    if (id in PUTS_OUT) lift(PUTS_OUT[id])(held);
  };

/** By hand or by an action, in place of what was there. */
export const setStatus = giving((fresh) => fresh);

/** By a card: a repeated status keeps the higher level and the longer time. */
export const inflict = giving((fresh, old = fresh) => {
  const { rounds, brief } = endOf(fresh) > endOf(old) ? fresh : old;
  const since = rounds && { ...rounds, first: (old.rounds ?? rounds).first };
  return { ...(fresh.level > old.level ? fresh : old), rounds: since, brief };
});

export const lift =
  (id: string): Effect =>
  (held) =>
    replace(held, id, held[NOW]);

export const weaken =
  (id: string): Effect =>
  (held) => {
    const bout = boutOf(held, id);
    replace(held, id, held[NOW], bout && { ...bout, level: bout.level - 1 });
  };

/** One from before the fight ends with it, once its bearer has acted there. */
export function takeIntoFight(held: Held): void {
  const [encounter] = held[NOW] ?? [];
  if (!encounter) return;
  held[BOUTS] = held[BOUTS]?.map(({ brief, ...bout }) =>
    brief ? { ...bout, rounds: { encounter, first: 1, last: brief } } : bout,
  );
}

export const passTime: Effect = (held) => (held[BOUTS] = held[BOUTS]?.filter(({ brief }) => !brief));

/** S14 and C11. A single monitor has no Stun boxes. */
export function stateByMonitors({ physical, stun, monitor, stunMonitor, lethal }: Held): string {
  if (physical >= lethal) return "dead";
  return physical >= monitor || (stunMonitor && stun >= stunMonitor) ? "unconscious" : "fine";
}

export const stateOf = (held: Held): string =>
  ["dead", "unconscious"].find((id) => id === stateByMonitors(held) || levelOf(held, id)) ?? "fine";

/** C1, C6 and X10 */
export const isBarredFromEdge = (held: Held): boolean =>
  ["dazed", "surprised", "dumpshock"].some((id) => levelOf(held, id));

/** The same. It is taken from a budget of one Major and so many Minors. */
export function actionsLost(held: Held, minors: number): { major: number; minor: number } {
  const losesAll = levelOf(held, "retching") + levelOf(held, "surprised") > 0;
  return losesAll ? { major: 1, minor: minors } : { major: 0, minor: levelOf(held, "queasy") };
}

/** Each status that has been given and is on, as "poisoned 3 Stun until round 4". */
export const statusesGiven = (held: Held): string[] =>
  [...new Set(held[BOUTS]?.map(({ id }) => id))]
    .flatMap((id) => boutOf(held, id) ?? [])
    .map(({ id, level, stun, rounds, brief }) => {
      const last = rounds?.last ?? (held[NOW] && brief) ?? Infinity;
      const end = last < Infinity ? `until round ${last}` : brief && "until time passes";
      return [id, level, stun && "Stun", end].filter(Boolean).join(" ");
    })
    .sort();

/** The same with those of spells, and what the monitors come to. The dead are not unconscious as well. */
export function statusesShown(held: Held, bySpells: string[]): string[] {
  const [state, given] = [stateOf(held), statusesGiven(held)];
  const out = state === stateByMonitors(held) ? `${state} 1` : given.find((one) => one.startsWith(state))!;
  const others = [...given, ...bySpells].filter((one) => !/^(dead|unconscious) /.test(one)).sort();
  return state === "fine" ? others : [...others, out].sort();
}
