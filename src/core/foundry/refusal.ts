// How a command says no. It throws a Refusal, which is shown as a warning; any other error is reported as a fault.
import { InputError, quoted } from "../rules/input.ts";
import { escapeHtml, t, term, type Words } from "./language.ts";

/** Something that the rules or the user's rights do not allow. The message is ready to show. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(key: string, words?: Words) {
    super(t(`Refusal.${key}`, words));
  }
}

/** An expected error in the user's language; null for a fault. */
export function reasonFor(error: unknown): string | null {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof InputError)) return null;
  const { field, range, value } = error;
  // A dialog's one Situation field is the first of the modifiers.
  const named = term("Field", field.startsWith("modifiers") ? "situation" : field);
  return range ? t("Refusal.range", { field: named, ...range, value: quoted(value) }) : error.message;
}

/** Notifications are HTML. */
export const warn = (text: string): void => void ui.notifications.warn(escapeHtml(text));
export const inform = (text: string): void => void ui.notifications.info(escapeHtml(text));

/** For `_preCreate` and `_preUpdate`, which are cancelled by false and not by an error. */
export function cancelWrite(key: string, words: Words): false {
  warn(t(`Refusal.${key}`, words));
  return false;
}

export function report(error: unknown): void {
  const reason = reasonFor(error);
  if (reason) return warn(reason);
  ui.notifications.error(
    escapeHtml(t("Refusal.fault", { cause: error instanceof Error ? error.message : "?" })),
  );
  console.error(error);
}

/** Runs what a click or a hook started, where nobody awaits the result. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    report(error);
  }
}

/** What the work returns, or null if it is refused. A fault is still thrown. */
export function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (reasonFor(error) === null) throw error;
    return null;
  }
}

/** Why the rules refuse this work, or "" once it is done. */
export function refusalOf(work: () => unknown): string {
  try {
    work();
    return "";
  } catch (error) {
    const reason = reasonFor(error);
    if (reason === null) throw error;
    return reason;
  }
}
