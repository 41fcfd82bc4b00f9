// Keeps the keyboard's place on a card that is drawn again, by us or by Foundry. draw.ts calls it.

/** The same button, even if what it promises has changed. */
const identityOf = ({ dataset }: HTMLElement): string =>
  JSON.stringify(Object.entries(dataset).filter(([key]) => key !== "promised"));

const buttonsIn = (holder: HTMLElement): HTMLElement[] => [...holder.querySelectorAll<HTMLElement>("button")];

export function focusIn(holder: HTMLElement): HTMLElement | undefined {
  const focused = holder.ownerDocument.activeElement;
  return holder.contains(focused) ? [holder, ...buttonsIn(holder)].find((one) => one === focused) : undefined;
}

/** Focuses the button that stands for this one in a new drawing, or else the card. The log stays where its reader has it. */
export function focusLike(was: HTMLElement, holder: HTMLElement): void {
  const same = buttonsIn(holder).find((button) => identityOf(button) === identityOf(was));
  (same ?? holder).focus({ preventScroll: true });
}

/** A reply has taken the card over, so the focus moves to that reply's message, as soon as the log has it. */
export function passFocus(was: HTMLElement, from: HTMLElement, copies: () => HTMLElement[]): void {
  const log = from.closest("[data-message-id]")?.parentElement;
  if (!log) return;
  const observer = new MutationObserver(pass);
  function pass(): void {
    const to = copies().find((copy) => log?.contains(copy));
    if (!to) return;
    observer.disconnect();
    const { activeElement, body } = to.ownerDocument;
    if (activeElement === body || activeElement === from) focusLike(was, to);
  }
  observer.observe(log, { childList: true });
  pass();
}

/** Foundry replaces a whole message whenever it is updated, as it is after each Apply. `copies` lists its drawings. */
export function followFocus(copies: () => HTMLElement[]): void {
  const from = copies().find(focusIn);
  const log = from?.closest("[data-message-id]")?.parentElement;
  const was = from && focusIn(from);
  if (!from || !log || !was) return;
  new MutationObserver((_changes, observer) => {
    if (from.isConnected) return;
    observer.disconnect();
    const { activeElement, body } = log.ownerDocument;
    const to = copies().find((copy) => log.contains(copy));
    if (to && activeElement === body) focusLike(was, to);
  }).observe(log, { childList: true });
}
