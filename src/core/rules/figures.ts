// Reads a large number as people write one, in whichever language.

/** Groups of three digits, parted all the way by the same mark. Cents may follow, if there are none: ".00" or ",-". */
const GROUPED = /^([+-]?\d{1,3}([.,'’])\d{3}(?:\2\d{3})*)(?:[.,](?:00?|[-–]))?$/;
const THOUSANDS = /^([+-]?\d+)(?:[.,](\d{1,3}))?k$/i;

/** "12,000", "12.000 ¥" and "12k" are all 12000, and a blank is 0. NaN for what is no number. */
export function readFigure(text: string): number {
  const bare = text.replace(/[\s\p{Sc}]/gu, "").replace("−", "-");
  const [, grouped] = GROUPED.exec(bare) ?? [];
  const [, thousands, rest = ""] = THOUSANDS.exec(bare) ?? [];
  if (grouped) return Number(grouped.replace(/[.,'’]/g, ""));
  return Number(thousands ? thousands + rest.padEnd(3, "0") : bare.replace(",", "."));
}
