// For a document with a fixed id, which two screens may set out to make at once.
import { Refusal } from "./refusal.ts";

/** Makes a write unless it is done. Another tab that got there first makes Foundry reject ours, which is as good. */
export async function withRacers(isDone: () => boolean, write: () => Promise<unknown>): Promise<void> {
  if (isDone()) return;
  await write().catch((error: unknown) => {
    if (!isDone()) throw error;
  });
  if (!isDone()) throw new Refusal("notSaved");
}
