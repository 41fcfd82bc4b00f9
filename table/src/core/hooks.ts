import type { Loose } from "./loose.ts";
import { attempt, strict } from "./strict.ts";

type Callback = (...args: Loose[]) => unknown;
type Listener = { id: number; fn: Callback; once: boolean };

const events: Record<string, Listener[]> = {};
let lastId = 0;

function on(hook: string, fn: Callback, { once = false } = {}): number {
  (events[hook] ??= []).push({ id: ++lastId, fn, once });
  return lastId;
}

function off(hook: string, which: number | Callback): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
}

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, fn, once } of events[hook]?.slice() ?? []) {
    if (once) off(hook, id);
    if (attempt(`Hook ${hook}`, () => fn(...args)) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  once: (hook: string, fn: Callback) => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]) => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]) => run(hook, args, false),
});
