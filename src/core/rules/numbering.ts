// Numbers the names of tokens that would otherwise be alike. A number is one more than any in use, so that a gap left
// by the fallen is not filled.

export interface Named {
  name: string;
  /** The name is its actor's own, so digits at its end are no number of ours: "Agent 47". */
  isPlain: boolean;
}

/** "Guard 2" is ours, and "Guard (2)" is Foundry's own way. */
function partsOf(name: string): { stem: string; number: number } {
  const [, stem = name, bare, bracketed] = /^(.+) (?:(\d{1,6})|\((\d{1,6})\))$/.exec(name) ?? [];
  return { stem, number: Number(bare ?? bracketed ?? 0) };
}

const highestOf = (stem: string, names: readonly string[]): number =>
  Math.max(0, ...names.map(partsOf).map((parts) => (parts.stem === stem ? parts.number : 0)));

/**
 * A name for each of these, unlike the others and those `taken`. One that is distinct already stays, unless it `isNew`
 * and plain among numbered fellows.
 */
export function distinctNames(wanted: readonly Named[], taken: readonly string[], isNew = false): string[] {
  const asked = wanted.map(({ name }) => name);
  const used = [...taken];
  for (const { name, isPlain } of wanted) {
    const stem = isPlain ? name : partsOf(name).stem;
    const highest = highestOf(stem, [...used, ...asked]);
    const hasTwin = asked.indexOf(name) !== asked.lastIndexOf(name);
    const isOneOfMany = stem === name && (hasTwin || (isNew && isPlain && highestOf(stem, taken) > 0));
    // One who was there alone, with no number, counts as the first.
    const number = Math.max(highest, Number(taken.includes(stem))) + 1;
    const numbered = /\d$/.test(stem) || name.startsWith(`${stem} (`) ? `(${number})` : number;
    used.push(isOneOfMany || used.includes(name) ? `${stem} ${numbered}` : name);
  }
  return used.slice(taken.length);
}
