// Keeps a dialog's guesses apart from its user's choices, for open-question.ts. A guess follows the typing, is withdrawn
// when it no longer holds, and never replaces a choice that was made by hand.

export class Guesses<V extends object> {
  readonly #byHand = new Map<string, unknown>();
  /** What a field holds while nothing is guessed: what the dialog opened with, unless that was itself the guess. */
  readonly #given = new Map<string, unknown>();
  #latest: Partial<V>;

  constructor(
    private readonly values: V,
    private readonly guess: (values: V) => Partial<V>,
  ) {
    this.#latest = guess(values);
    for (const [name, value] of Object.entries(values))
      if (value !== Reflect.get(this.#latest, name)) this.#given.set(name, value);
  }

  noteByHand(name: string, value: unknown): void {
    this.#byHand.set(name, value);
  }

  /** A choice that has since lapsed, or been cleared with its field, is no longer the user's. */
  readonly isByHand = (name: string): boolean =>
    this.#byHand.has(name) && this.#byHand.get(name) === Reflect.get(this.values, name);

  /** Only a guess that has changed is acted on, so what a macro gave stands until there is news. */
  follow(): void {
    const guessed = this.guess(this.values);
    for (const [name, value] of Object.entries(guessed))
      if (value !== Reflect.get(this.#latest, name) && !this.isByHand(name))
        Reflect.set(this.values, name, value || (this.#given.get(name) ?? value));
    this.#latest = guessed;
  }
}
