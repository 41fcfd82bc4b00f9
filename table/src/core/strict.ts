import type { Data } from "./loose.ts";
import { seat } from "./seat.ts";

export function lacking(name: string): Error {
  return new Error(`${name} is not on the practice table (Foundry v${seat.foundry} mode).`);
}

/** Names that the language, Handlebars and debuggers probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType"]);

/**
 * Makes an object throw for any name that it lacks. What Foundry itself leaves undefined is listed with
 * that value. An `open` object may be given new names.
 */
export function strict<T extends object>(name: string, target: T, { open = false } = {}): T {
  return new Proxy(target, {
    get(object, key) {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key);
      throw lacking(`${name}.${key}`);
    },
    set(object, key, value) {
      if (!open && !(key in object)) throw lacking(`${name}.${String(key)}`);
      return Reflect.set(object, key, value);
    },
  });
}

/** Members of a Foundry class that would otherwise read as undefined, or be overridden in vain. */
export function lacks(Class: { name: string; prototype: Data }, members: string[]): void {
  for (const member of members) {
    const refuse = () => {
      throw lacking(`${Class.name}#${member}`);
    };
    Object.defineProperty(Class.prototype, member, { get: refuse, set: refuse, configurable: true });
  }
}

/** Foundry carries on after most errors. So does the table, but on the console, where tests fail on them. */
export function report(where: string, error: unknown): void {
  console.error(`${where}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`);
}

export function attempt<T>(where: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    report(where, error);
    return undefined;
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
