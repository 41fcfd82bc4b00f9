// An errand is the work that a button has started, which may be waiting on a dialog. A second click must not start it
// again, so cards, sheets and the desk run their clicks through here, and it brings that dialog back into view.

import { attempt } from "../foundry/refusal.ts";

interface Raisable {
  raise(): Promise<void>;
}

const underWay = new Map<string, { dialog?: Raisable }>();

/** Does the work, unless that of the same key is under way: then it raises the dialog that it is waiting on. */
export async function runOrRaise(key: string, work: () => unknown): Promise<void> {
  const earlier = underWay.get(key);
  if (earlier) return earlier.dialog?.raise();
  underWay.set(key, {});
  try {
    await work();
  } finally {
    underWay.delete(key);
  }
}

/** The same for a window's button, with any error shown. The second click of a double click does nothing. */
export const runOnClick = (event: MouseEvent, key: string, work: () => unknown): Promise<void> =>
  attempt(() => event.detail < 2 && runOrRaise(key, work));

/** Puts a new dialog down to the latest work that has none open. Returns the function that lets go of it. */
export function joinErrand(dialog: Raisable): () => void {
  const errand = [...underWay.values()].findLast((one) => !one.dialog) ?? {};
  errand.dialog = dialog;
  return () => delete errand.dialog;
}
