// What a focus costs to bond, the dice that it adds, and how many someone can bear (M15).
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { using } from "../../../../core/modifiers/rules/vocabulary.ts";
import { isIn, sum } from "../../../../core/rules/common.ts";
import { attributeWord, spellDomain, testDomain } from "../../rules/modifiers.ts";

/** The Karma that bonds each point of Force. */
export const FOCUS_KINDS = { power: 6, spell: 2, spirit: 2, qi: 2, weapon: 3, enchanting: 3, metamagic: 3 };

/** Recalled: the foci that someone can bond for each point of Magic, and their Force in all. */
export const FOCUS_LIMITS = { number: 1, force: 5 };

const FORCE_PER_POWER_POINT = 4;

export interface Focus {
  /** A key of `FOCUS_KINDS`, or "" for an Item that is no focus. */
  kind: string;
  force: number;
  /** A spell focus's category, a spirit focus's type, or the id of the power that a qi focus holds. */
  of: string;
  isBonded: boolean;
  isActive: boolean;
}

export const isFocus = ({ kind }: Focus): boolean => isIn(FOCUS_KINDS, kind);
export const isWorking = (focus: Focus): boolean => isFocus(focus) && focus.isBonded && focus.isActive;

export const bondingKarma = ({ kind, force }: Focus): number =>
  isIn(FOCUS_KINDS, kind) ? FOCUS_KINDS[kind] * force : 0;

export const qiPoints = ({ kind, force }: Focus): number =>
  kind === "qi" ? force / FORCE_PER_POWER_POINT : 0;

/** What it gives while it works. `id` is its Item's. The table says when a metamagic is used, by answering `ask`. */
export function focusRules({ kind, force, of }: Focus, id: string, ask: string): ModifierRule[] {
  const dice = (...domains: string[]): ModifierRule => ({ target: "dice", value: force, domains });
  const rules = {
    power: [dice(attributeWord("magic"))],
    spell: [dice(spellDomain(of))],
    spirit: [dice(`spirit:${of}`)],
    weapon: [dice("attack"), { target: "magical", value: 1, domains: ["attack"] }].map((rule) => ({
      ...rule,
      when: [using(id)],
    })),
    enchanting: [dice(testDomain("enchanting"))],
    metamagic: [{ ...dice(attributeWord("magic"), "drain"), ask }],
  };
  return isIn(rules, kind) ? rules[kind] : [];
}

/** The limits that these bonded foci exceed. */
export function limitsBroken(
  bonded: readonly Focus[],
  magic: number,
): { limit: keyof typeof FOCUS_LIMITS; count: number; most: number }[] {
  const counts = [
    ["number", bonded.length],
    ["force", sum(bonded.map(({ force }) => force))],
  ] as const;
  return counts
    .map(([limit, count]) => ({ limit, count, most: FOCUS_LIMITS[limit] * magic }))
    .filter(({ count, most }) => count > most);
}
