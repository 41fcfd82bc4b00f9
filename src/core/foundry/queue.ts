// Makes this browser tab's writes to one actor or one card wait for each other. It knows nothing of other screens.
import { attempt } from "./refusal.ts";

const queues = new Map<string, Promise<unknown>>();

/** Runs work after all earlier work under the same key in this tab, so that a second click sees the first. */
export function inQueue<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const last: Promise<unknown> = result
    .catch(() => null)
    .then(() => queues.get(key) === last && queues.delete(key));
  queues.set(key, last);
  return result;
}

/** The same under several keys. They are taken in one order, so that two such jobs cannot wait for each other. */
export function inQueues<T>(keys: readonly string[], work: () => Promise<T>): Promise<T> {
  const nested = [...new Set(keys)].sort().reduce((inner, key) => () => inQueue(key, inner), work);
  return nested();
}

const due = new Set<string>();

/** Runs work once for this key, however many changes call for it at this instant. A batch has a hook for each document. */
export function onceForAll(key: string, work: () => unknown): void {
  if (due.has(key)) return;
  due.add(key);
  queueMicrotask(() => {
    due.delete(key);
    void attempt(work);
  });
}
