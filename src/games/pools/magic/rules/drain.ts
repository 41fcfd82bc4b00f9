// Drain: what is left of it after the roll, and the chance of each way that it can hurt (M3).
export interface DrainTaken {
  boxes: number;
  isPhysical: boolean;
}

/** What the hits leave is Stun, or all Physical if it is more than the caster's Magic. */
export function drainTaken(drain: number, hits: number, magic: number): DrainTaken {
  const boxes = Math.max(0, drain - hits);
  return { boxes, isPhysical: boxes > magic };
}
