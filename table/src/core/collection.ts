import type { Data, Loose } from "./loose.ts";

type Test<T> = (value: T, index: number) => unknown;

/** A Map that iterates over its values and has an array's helpers. */
export class Collection<T = Loose> extends Map<string, T> {
  override [Symbol.iterator](): MapIterator<Loose> {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in this collection.`);
    return super.get(key);
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as Data).name === name);
  }

  find(test: Test<T>) {
    return this.contents.find(test);
  }

  filter(test: Test<T>) {
    return this.contents.filter(test);
  }

  some(test: Test<T>) {
    return this.contents.some(test);
  }

  every(test: Test<T>) {
    return this.contents.every(test);
  }

  map<U>(change: (value: T, index: number) => U) {
    return this.contents.map(change);
  }

  reduce<U>(step: (sum: U, value: T, index: number) => U, initial: U) {
    return this.contents.reduce(step, initial);
  }

  override forEach(visit: (value: T, ...rest: Loose[]) => void): void {
    for (const value of this.values()) visit(value);
  }

  toJSON() {
    return this.contents;
  }
}
