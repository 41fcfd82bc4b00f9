/** What `kh`, `cs` and their like do to a term's results. */
import type { Data } from "../core/loose.ts";

export interface Result {
  result: number;
  active: boolean;
  [flag: string]: number | boolean | undefined;
}

const LONGEST_CHAIN = 1000;

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** Reads `x6`, `cs>=5` or `x3<5`, where the 3 is a cap. */
function readTest(modifier: string, usualTarget: number) {
  const [, first, sign, second] = /^[a-z]+(\d+)?([<>]=?|=)?(\d+)?/i.exec(modifier) ?? [];
  const target = Number((sign ? second : first) ?? usualTarget);
  return {
    cap: sign && first ? Number(first) : Infinity,
    passes: (face: number) => COMPARISONS[sign ?? "="](face, target),
  };
}

const numberIn = (modifier: string) => Number(/\d+/.exec(modifier)?.[0] ?? 1);
const activeOf = (results: Result[]) => results.filter(({ active }) => active);

function discard(results: Result[], count: number, from: "lowest" | "highest"): void {
  const ordered = activeOf(results).sort((a, b) =>
    from === "lowest" ? a.result - b.result : b.result - a.result,
  );
  for (const result of ordered.slice(0, Math.max(count, 0)))
    Object.assign(result, { active: false, discarded: true });
}

export function keep(results: Result[], modifier: string): void {
  discard(
    results,
    activeOf(results).length - numberIn(modifier),
    /^kl/i.test(modifier) ? "highest" : "lowest",
  );
}

export function drop(results: Result[], modifier: string): void {
  discard(results, numberIn(modifier), /^dh/i.test(modifier) ? "highest" : "lowest");
}

export function count(
  results: Result[],
  modifier: string,
  flag: "success" | "failure",
  usualTarget: number,
): void {
  const { passes } = readTest(modifier, usualTarget);
  for (const result of results)
    Object.assign(result, { [flag]: passes(result.result), count: Number(passes(result.result)) });
}

export function limit(results: Result[], modifier: string, pick: (a: number, b: number) => number): void {
  for (const result of results) {
    const limited = pick(result.result, numberIn(modifier));
    if (limited !== result.result) Object.assign(result, { count: limited, rerolled: true });
  }
}

/** Marks each result that passes and appends a new die for it; `again` lets the new dice pass too. */
export async function rollMore(
  term: Data,
  modifier: string,
  usualTarget: number,
  marks: Data,
  again: boolean,
) {
  const { cap, passes } = readTest(modifier, usualTarget);
  const atFirst = term.results.length;
  for (let index = 0; index < (again ? term.results.length : atFirst); index++) {
    if (term.results.length - atFirst >= cap) return;
    const result = term.results[index];
    if (!result.active || !passes(result.result)) continue;
    if (index > LONGEST_CHAIN) throw new Error(`"${modifier}" does not stop adding dice.`);
    Object.assign(result, marks);
    await term.roll();
  }
}

/** The methods that a list of modifiers calls, in order. Fused codes (`khmin3`) lose their numbers. */
export function callsFor(modifiers: string[], known: Data): [method: string | Function, modifier: string][] {
  const anyCode = new RegExp(
    Object.keys(known)
      .sort((a, b) => b.length - a.length)
      .join("|"),
    "gy",
  );
  return modifiers.flatMap((modifier): [string, string][] => {
    const letters = /^[a-z]*/.exec(modifier.toLowerCase())?.[0] ?? "";
    if (Object.hasOwn(known, letters)) return [[known[letters], modifier]];
    return (letters.match(anyCode) ?? []).map((code) => [known[code], code]);
  });
}

export function totalOf(results: Result[]): number {
  return activeOf(results).reduce((sum, { count: counted, result }) => sum + Number(counted ?? result), 0);
}
