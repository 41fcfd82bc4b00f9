import type { PartState, WindowClass } from "../compat/applications.ts";

type Input = HTMLInputElement | HTMLTextAreaElement;

interface Carried {
  typing?: { id: string; value: string; dirty: boolean; start: number | null; end: number | null };
  details: Map<string, boolean>;
}

const TYPED = "textarea, input[type=text], input[type=number]";

/** Set on a field that is being replaced: the `change` that its removal can fire is no edit. */
export const REPLACED = "data-replaced";

function rememberTyping(prior: HTMLElement, state: PartState): void {
  const details = new Map([...prior.querySelectorAll("details")].map(({ id, open }) => [id, open]));
  const field = [...prior.querySelectorAll<Input>(TYPED)].find(
    (input) => input === prior.ownerDocument.activeElement,
  );
  field?.toggleAttribute(REPLACED, true);
  const typing = field && {
    id: field.id,
    value: field.value,
    dirty: field.value !== field.defaultValue,
    start: field.selectionStart,
    end: field.selectionEnd,
  };
  state.carried = { typing, details } satisfies Carried;
}

function restoreTyping(next: HTMLElement, state: PartState): void {
  const { typing, details } = state.carried as Carried;
  for (const section of next.querySelectorAll("details"))
    section.open = details.get(section.id) ?? section.open;
  const field = [...next.querySelectorAll<Input>(TYPED)].find(({ id }) => id === typing?.id);
  if (!field || !typing) return;
  field.focus();
  // Setting a value puts the caret at its end, which is all that a number field allows.
  const value = typing.dirty ? typing.value : field.value;
  field.value = "";
  field.value = value;
  if (typing.start !== null) field.setSelectionRange(typing.start, typing.end);
  // The browser did not see this text typed, so it would fire no `change` for it.
  if (typing.dirty)
    field.addEventListener("blur", () => field.dispatchEvent(new Event("change", { bubbles: true })));
}

/** Foundry replaces a window's parts whole. This carries over what the user was in the middle of. */
export function keepsTyping<Base extends WindowClass>(Window: Base): Base {
  return class KeepsTyping extends Window {
    protected override _preSyncPartState(
      id: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      super._preSyncPartState(id, next, prior, state);
      rememberTyping(prior, state);
    }

    protected override _syncPartState(
      id: string,
      next: HTMLElement,
      prior: HTMLElement,
      state: PartState,
    ): void {
      super._syncPartState(id, next, prior, state);
      restoreTyping(next, state);
    }
  };
}
