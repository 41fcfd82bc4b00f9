// For a document with a fixed id, which two screens may set out to make at once.
import { Refusal } from "./refusal.ts";

/** Another screen that got there first makes Foundry reject this write, which is as good as making it. */
export const unlessBeaten = (write: Promise<unknown>, isDone: () => boolean): Promise<unknown> =>
  write.catch((error: unknown) => {
    if (!isDone()) throw error;
  });

/** Makes a write unless it is done, by us or by a racer, and refuses if it is still not done afterwards. */
export async function withRacers(isDone: () => boolean, write: () => Promise<unknown>): Promise<void> {
  if (isDone()) return;
  await unlessBeaten(write(), isDone);
  if (!isDone()) throw new Refusal("notSaved");
}
