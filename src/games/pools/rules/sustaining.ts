// Sustained spells and complex forms in the ledger (M8, M9, X14). Each is one counter of its caster's, whose name says all
// that it does and on whom, and whose value is its net hits. Nothing is written on a subject, so no GM has to be
// online, and one that is dropped, dispelled or undone ends for everyone at once.
import { detailOf, familyOf } from "../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../core/ledger/rules/tally.ts";
import type { ModifierRule } from "../../../core/modifiers/rules/gather.ts";
import { compareText } from "../../../core/rules/common.ts";

export const SUSTAINED = "sustained";
/** The net hits that a spell has lost. They are counted apart, so that a card can tell a weakened spell from an ended one. */
export const DISPELLED = "dispelled";

/** Recalled: the radius of a shield, and the dice that each point of a spell's Drain sets against dispelling. */
export const SUSTAINING = { dice: -2, shieldRadius: 2, dicePerDrain: 2 };

/** What each net hit gives. */
export interface Gifts {
  status: string;
  isVariant: boolean;
  amount: number;
  unit: string;
  rules: readonly ModifierRule[];
}

export interface Subject {
  actor: string;
  name: string;
  hits: number;
}

/** A spell as it was cast. It goes on as it is, whatever becomes of its Item or its card. */
export interface Cast extends Gifts {
  /** Its card's id. */
  id: string;
  /** A copy of the caster holds the same counters, and sustains none of them. */
  caster: string;
  name: string;
  img: string;
  drain: number;
  /** The most net hits that it had on anyone. */
  hits: number;
  subjects: Subject[];
  /** A counterspell's shield is kept in the same way. It costs no dice, and runs out. */
  isShield?: boolean;
  /** A complex form, which no counterspell can touch. */
  isForm?: boolean;
  /** An addition to another of its caster's counters, which lasts as long as it does. */
  holds?: Change;
}

/** The same as it stands now. */
export interface Sustained extends Cast {
  counter: string;
}

export const castIn = (counter: string): Cast => JSON.parse(detailOf(counter));
export const sustain = (cast: Cast): Change => add(`${SUSTAINED}:${JSON.stringify(cast)}`, cast.hits);

const dispelledFrom = ({ id, name }: Cast): string => `${DISPELLED}:${id}:${name}`;

export function drop(spell: Sustained): Change[] {
  const { hits } = castIn(spell.counter);
  const { holds } = spell;
  return [
    add(spell.counter, -hits),
    add(dispelledFrom(spell), -hits),
    ...(holds?.kind === "add" ? [add(holds.counter, -holds.by)] : []),
  ];
}

/** At no net hits it ends. */
export const dispel = (spell: Sustained, netHits: number): Change[] =>
  netHits < spell.hits ? [add(dispelledFrom(spell), netHits)] : drop(spell);

/** What dispelling has taken, it has taken from every subject. */
export function sustainedIn(tally: Tally, caster: string): Sustained[] {
  return Object.entries(tally.counters).flatMap(([counter, held]) => {
    const cast = held > 0 && familyOf(counter) === SUSTAINED && castIn(counter);
    if (!cast || cast.caster !== caster) return [];
    const lost = countIn(tally, dispelledFrom(cast));
    const subjects = cast.subjects.flatMap((one) =>
      one.hits > lost ? { ...one, hits: one.hits - lost } : [],
    );
    return cast.hits > lost ? { ...cast, counter, hits: cast.hits - lost, subjects } : [];
  });
}

/** A cast's name without the attribute that was chosen for it, which is in its caster's language. */
export const spellName = ({ name }: Cast): string => name.replace(/ \([^(]*$/, "");

/** What a spell changes tells apart two that raise different attributes. */
function sortOf(cast: Cast): string {
  if (cast.isShield) return "";
  const targets = cast.rules.map(({ target }) => target);
  return targets.length ? JSON.stringify([spellName(cast), targets]) : cast.name;
}

/** The spells on one subject, each with its net hits on them. Of two alike, only the stronger counts. */
export function spellsFor(all: readonly Sustained[], subject: string): Sustained[] {
  const own = all
    .flatMap((spell) =>
      spell.subjects.flatMap(({ actor, hits }) => (actor === subject ? { ...spell, hits } : [])),
    )
    .sort((a, b) => b.hits - a.hits || compareText(a.id, b.id));
  return own.filter((spell) => own.find((other) => sortOf(other) === sortOf(spell)) === spell);
}

export const rulesAt = ({ rules }: Gifts, hits: number): ModifierRule[] =>
  rules.map((rule) => ({ ...rule, value: rule.value * hits }));
