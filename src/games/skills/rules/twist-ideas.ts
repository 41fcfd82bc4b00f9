// Which Twist ideas a card offers: one of each kind (P1), from the lists that fit best.

export const TWIST_KINDS = ["failure", "strings", "factor"] as const;
export type TwistKind = (typeof TWIST_KINDS)[number];

/** Each kind's harsher list, for a long shot (P8). */
export const MAJOR_LISTS = {
  failure: "majorFailure",
  strings: "majorStrings",
  factor: "majorFactor",
} as const;

/** Six lists, with one idea to a line. A blank Category is a Twist that has none, and a blank language is every one. */
export type IdeaSet = Record<TwistKind | (typeof MAJOR_LISTS)[TwistKind] | "category" | "language", string>;

export interface IdeasWanted {
  category: string;
  isMajor: boolean;
  /** One seed always gives the same ideas. */
  seed: string;
  /** From 0. Each goes on to the next ideas, and starts again once they have all been shown. */
  round?: number;
}

export interface TwistIdea {
  kind: TwistKind;
  text: string;
}

export const linesOf = (list: string): string[] =>
  list
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** Each idea is ranked by itself, so that adding or deleting one leaves the others in their order. */
function rank(text: string): number {
  let hash = 0;
  for (const letter of text) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * An empty list gives way to the general one, then to those of the other severity, then to English. A kind for which all
 * of those are empty is left out.
 */
export function pickIdeas(sets: readonly IdeaSet[], language: string, wanted: IdeasWanted): TwistIdea[] {
  const { category, isMajor, seed, round = 0 } = wanted;
  const spoken = sets.some((set) => set.language === language) ? [language, "en"] : ["en"];
  return TWIST_KINDS.flatMap((kind) => {
    const lists = isMajor ? [MAJOR_LISTS[kind], kind] : [kind, MAJOR_LISTS[kind]];
    for (const tongue of spoken)
      for (const list of lists)
        for (const group of [category, ""]) {
          const fitting = sets.filter((set) => set.category === group && ["", tongue].includes(set.language));
          const ideas = [...new Set(fitting.flatMap((set) => linesOf(set[list])))];
          const text = ideas.sort((a, b) => rank(a + seed) - rank(b + seed)).at(round % ideas.length);
          if (text) return { kind, text };
        }
    return [];
  });
}
