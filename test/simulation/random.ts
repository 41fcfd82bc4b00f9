/** Every choice of a run comes from one seed. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 0x9e3779b1) >>> 0;
  }

  /** From 0 up to 1. The high bits of a linear congruential generator are random enough for choosing moves. */
  next(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  chance(likelihood: number): boolean {
    return this.next() < likelihood;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.below(options.length)];
  }

  weighted<T extends { weight: number }>(options: readonly T[]): T | undefined {
    let left = this.next() * options.reduce((sum, { weight }) => sum + weight, 0);
    return options.find(({ weight }) => (left -= weight) < 0);
  }

  /** Deals like a deck of cards, so that even a short run meets everything in it. */
  dealer<T>(deck: readonly T[]): () => T {
    let left: T[] = [];
    return () => {
      if (!left.length) left = [...deck];
      return left.splice(this.below(left.length), 1)[0];
    };
  }
}
