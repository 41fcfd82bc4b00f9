/** Counts what a user does, for the tests that hold a task to so many clicks. */
import type { Seat } from "./index.ts";

/**
 * Resolves to a function that says how many events of these types the seat's page has had since. The page does the
 * counting, so no helper's click goes unseen. Only a browser has `pointerdown`: a test in Node counts `click`.
 */
export async function countInputs(seat: Seat, types = ["pointerdown"]): Promise<() => Promise<number>> {
  await seat.run((counted) => {
    globalThis.inputs = 0;
    for (const type of counted) document.addEventListener(type, () => globalThis.inputs++, true);
  }, types);
  return () => seat.run(() => globalThis.inputs);
}
