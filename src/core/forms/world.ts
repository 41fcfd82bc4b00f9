// Tells an open dialog, or the GM's desk, that something which it may show has changed, at this screen or another.
import { BEARS_ON_ACTORS, onDocuments } from "../foundry/document-hooks.ts";
import { listen, ownHook } from "../foundry/hooks.ts";

const DOCUMENTS = [...BEARS_ON_ACTORS, "ChatMessage", "User"];
const HOOKS = ["userConnected", "targetToken", "canvasReady", ownHook("settingChanged")];

/** Long enough to gather the writes of one deed, and for our own hooks to have redone their sums. */
const GATHER_MS = 50;

/** Calls `redraw` soon after any change, once for a burst of them. Returns the function that stops it. */
export function followWorld(redraw: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Not a debounce, which a steady stream of writes would put off for ever.
  const changed = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      redraw();
    }, GATHER_MS);
  };
  const stops = [onDocuments(DOCUMENTS, changed), ...HOOKS.map((hook) => listen(hook, changed))];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
