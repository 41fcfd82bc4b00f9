// What a spell is, and the arithmetic of its Drain and its damage (M2 to M7).
import { clamp } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { drainTaken } from "../../rules/drain.ts";

export const SPELL_RANGES = ["touch", "sight", "area"] as const;
export const SPELL_TYPES = ["mana", "physical"] as const;
export const SPELL_DURATIONS = ["instant", "sustained", "permanent"] as const;

/**
 * What stands between the caster's hits and their net hits. The first two are attacks, and do damage (M5). Then come
 * the subject's `against` pool, the spell's `threshold`, the subject's healing threshold, and nothing (M6, M7).
 */
export const SPELL_TESTS = ["direct", "indirect", "opposed", "threshold", "healing", "hits"] as const;

/** What a spell's Item stores, besides the modifiers that each net hit gives its subject while it is sustained. */
export interface Spell {
  category: string;
  range: string;
  type: string;
  duration: string;
  /** With no amp, at the smallest area, and for one net hit. */
  drain: number;
  test: string;
  against: { attribute: string; second: string };
  threshold: number;
  /** An attack's kind of damage. */
  stun: boolean;
  element: string;
  /** Each net hit gives a level of this status, or of its other form. */
  status: string;
  isVariant: boolean;
  /** Each net hit heals a box. */
  heals: boolean;
  /** Each net hit adds 1 to an attribute that the caster chooses. */
  raises: boolean;
  /** Each net hit gives so much of something that the table goes by, such as 50 "kg lifted". */
  amount: number;
  unit: string;
  /** The most net hits that count; 0 for no limit. */
  mostHits: number;
  /** What each net hit after the first adds to the Drain. */
  drainPerHit: number;
}

/** Amp up, and a wider area (M4). */
export const ADJUSTMENTS = { drainPerAmp: 2, drainPerEnlargement: 1, radius: 2, metresPerEnlargement: 2 };

export const MOST_ADJUSTMENTS = 20;

export interface Adjusted {
  amp: number;
  enlargements: number;
}

export const isAttack = ({ test }: Pick<Spell, "test">): boolean => test === "direct" || test === "indirect";

/** Its subjects roll against it. */
export const isResisted = (spell: Pick<Spell, "test">): boolean =>
  isAttack(spell) || spell.test === "opposed";

/** The hits that give no net hit yet, if it has such a threshold. `healing` is its subject's healing threshold. */
export const thresholdOfSpell = (
  { test, threshold }: Pick<Spell, "test" | "threshold">,
  healing?: number,
): number | null => ({ threshold, healing })[test] ?? null;

/** Damage and healing stay when the spell is over, so there is nothing to sustain. */
export const isSustained = (spell: Pick<Spell, "test" | "heals" | "duration">): boolean =>
  spell.duration === "sustained" && !isAttack(spell) && !spell.heals;

/** The net hits that a spell can use, if it is no attack. */
export const countedHits = ({ mostHits }: Pick<Spell, "mostHits">, netHits: number): number =>
  clamp(netHits, 0, mostHits || Infinity);

export const drainFor = (
  { drain, drainPerHit }: Pick<Spell, "drain" | "drainPerHit">,
  netHits: number,
): number => drain + drainPerHit * Math.max(0, netHits - 1);

/** The dice with which each sort of object opposes a spell (M6). Recalled: all but a vehicle's. */
export const OBJECTS: Record<string, number> = { natural: 3, made: 6, highTech: 9, vehicle: 15 };

export const radiusOf = (enlargements: number): number =>
  ADJUSTMENTS.radius + ADJUSTMENTS.metresPerEnlargement * enlargements;

export const adjustedDrain = (drain: number, { amp, enlargements }: Adjusted): number =>
  drain + ADJUSTMENTS.drainPerAmp * amp + ADJUSTMENTS.drainPerEnlargement * enlargements;

/** An attack's damage before net hits. */
export const spellDamage = (test: string, magic: number, amp: number): number =>
  amp + (test === "indirect" ? Math.ceil(magic / 2) : 0);

/** What a hit does before the soak, or null for a miss. A tie goes to the caster (S1). */
export const damageDealt = (damage: number, netHits: number): number | null =>
  netHits < 0 ? null : damage + netHits;

/** Only an indirect spell is soaked. */
export const boxesFrom = (test: string, dealt: number, soakHits: number): number =>
  Math.max(0, dealt - (test === "indirect" ? soakHits : 0));

export interface SpellInput extends Partial<Adjusted> {
  kind: "direct" | "indirect";
  magic: number;
  drain: number;
  hits: number;
  defenseHits: number;
  soakHits?: number;
  drainHits: number;
}

export interface SpellResult {
  hit: boolean;
  boxes: number;
  /** With the adjustments, and before it is resisted. */
  drain: number;
  drainBoxes: number;
  drainPhysical: boolean;
}

/** A combat spell against one target, and its caster's Drain (M3 to M5). */
export function resolveSpell(input: SpellInput): SpellResult {
  const given = { ...input };
  const count = (name: Exclude<keyof SpellInput, "kind">, usual?: number): number =>
    wholeNumber(name, given[name] ?? usual);
  const kind = oneOf("kind", given.kind, ["direct", "indirect"]);
  const [magic, amp] = [wholeNumber("magic", given.magic, 1), count("amp", 0)];
  const drain = adjustedDrain(count("drain"), { amp, enlargements: count("enlargements", 0) });
  const dealt = damageDealt(spellDamage(kind, magic, amp), count("hits") - count("defenseHits"));
  const { boxes, isPhysical } = drainTaken(drain, count("drainHits"), magic);
  return {
    hit: dealt !== null,
    boxes: boxesFrom(kind, dealt ?? 0, count("soakHits", 0)),
    drain,
    drainBoxes: boxes,
    drainPhysical: isPhysical,
  };
}
