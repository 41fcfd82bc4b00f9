// Checks what a macro or a user of the rules library hands in. Each check returns the value, typed, or throws.
/** Impossible input. It keeps its parts, so that the interface can word it in the user's language. */
export class InputError extends RangeError {
  override name = "InputError";

  constructor(
    readonly field: string,
    readonly expected: string,
    readonly value: unknown,
    readonly range?: { least: number; most: number },
  ) {
    super(`${field} must be ${expected}, not ${quoted(value)}`);
  }
}

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value) return "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

export function wholeNumber(field: string, value: unknown, least = 0, most = 9999): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(field, `a whole number from ${least} to ${most}`, value, { least, most });
}

export function flag(field: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError(field, "true or false", value);
}

/** A copy. A list that has a type keeps it, and its entries are still the caller's to check. */
export function list<T>(field: string, value: readonly T[], most: number): T[];
export function list(field: string, value: unknown, most: number): unknown[];
export function list(field: string, value: unknown, most: number): unknown[] {
  if (Array.isArray(value) && value.length <= most) return Array.from(value);
  throw new InputError(field, `a list of at most ${most}`, value);
}

export function faces(field: string, value: unknown, most: number): number[] {
  return list(field, value, most).map((face, index) => wholeNumber(`${field}[${index}]`, face, 1, 6));
}

export function oneOf<T extends string>(field: string, value: unknown, options: readonly T[]): T {
  const found = options.find((option) => option === value);
  if (found !== undefined) return found;
  throw new InputError(field, `one of ${options.filter(Boolean).join(", ")}`, value);
}
