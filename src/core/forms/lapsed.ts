// Finds the choices that have gone while their dialog was open, for open-question.ts: a ticked resource may have been
// spent elsewhere. Left among the values it would be refused for ever, with no control on screen to take it back.
import { chosenIn, type FormField } from "./fields.ts";

interface Lapse {
  /** What the field holds in its place. */
  value: unknown;
  /** The words of what is gone. */
  labels: string[];
}

/** What became of a field's choice, if it is no longer on offer. `now` is missing once the whole field has gone. */
export function lapseOf(was: FormField, now: FormField | undefined, stored: unknown): Lapse | null {
  // A field with a value of its own shows something worked out, which goes with it.
  if (!now && was.value !== undefined) return null;
  if (was.kind === "checkbox")
    return !now && stored ? { value: typeof stored === "number" ? 0 : false, labels: [was.label] } : null;

  const blank = was.options?.filter(({ value }) => value === "") ?? [];
  const offered = now?.options ?? blank;
  const isOffered = (id: string): boolean => offered.some(({ value }) => value === id);
  const chosen = chosenIn(now ?? was, stored);
  const gone = was.options?.filter(({ value }) => chosen.includes(value) && !isOffered(value)) ?? [];
  const value = was.kind === "checks" ? chosen.filter(isOffered) : isOffered("") ? "" : offered[0]?.value;
  if (!gone.length || value === undefined) return null;
  return { value, labels: gone.map(({ label }) => label) };
}
