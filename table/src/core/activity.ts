import { report } from "./strict.ts";

/** Counts work in progress (writes, drawing, fetches), so that a test can wait for a seat to fall quiet. */
export const activity = { running: 0, started: 0 };

export async function track<T>(work: Promise<T>): Promise<T> {
  activity.running++;
  activity.started++;
  try {
    return await work;
  } finally {
    activity.running--;
  }
}

/** Starts work that nobody awaits. */
export function inBackground(where: string, work: unknown): void {
  track(Promise.resolve(work)).catch((error) => report(where, error));
}

/** Makes a line in which jobs run one after another, whether or not earlier ones fail. */
export function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(job: () => T | Promise<T>): Promise<T> => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

export async function fetchText(path: string): Promise<string> {
  const response = await track(fetch(path));
  const text = await track(response.text());
  if (!response.ok) throw new Error(`${path} cannot be loaded (${response.status}). ${text}`);
  return text;
}

/** Runs what a user's action set off. It may wait on a dialog or a held write, so it is not counted as activity. */
export function handle(where: string, work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error) => report(where, error));
}
