// A table that subjects add their kinds to, so that core needs no list of them. `CONFIG.legendAndEdge` holds these.
import { quoted } from "./input.ts";

export class Registry<Kind extends object> {
  readonly #byId = new Map<string, Kind>();
  readonly #listeners: ((id: string, kind: Kind) => void)[] = [];
  readonly #yielding = new Set<string>();
  #entries: readonly (readonly [id: string, kind: Kind])[] = [];

  /** `what` names one entry in an error. `required` are the members that each must have, for modules, which have no compiler. */
  constructor(
    private readonly what: string,
    private readonly required: readonly (keyof Kind & string)[] = [],
  ) {}

  register(id: string, kind: Kind): void {
    if (typeof id !== "string" || !/^[\w.-]+$/.test(id))
      throw new Error(
        `The id of a ${this.what} must be made of letters, digits, dots and hyphens, not ${quoted(id)}.`,
      );
    if (this.#byId.has(id) && !this.#yielding.has(id))
      throw new Error(`The ${this.what} "${id}" is registered already.`);
    if (Object(kind) !== kind)
      throw new Error(`The ${this.what} "${id}" needs a definition, not ${quoted(kind)}.`);
    const lacking = this.required.find((member) => kind[member] === undefined);
    if (lacking) throw new Error(`The ${this.what} "${id}" needs \`${lacking}\`.`);
    for (const listener of this.#listeners) listener(id, kind);
    this.#yielding.delete(id);
    this.#byId.set(id, kind);
    this.#entries = [...this.#byId];
  }

  registerAll(kinds: Record<string, Kind>): void {
    for (const [id, kind] of Object.entries(kinds)) this.register(id, kind);
  }

  /** For ids that a module may have had before a release of ours did. The next to register one takes its place. */
  registerYielding(kinds: Record<string, Kind>): void {
    this.registerAll(kinds);
    for (const id of Object.keys(kinds)) this.#yielding.add(id);
  }

  /** Calls the listener with each kind, now and as it is added. If the listener throws, the kind is not added. */
  onRegister(listener: (id: string, kind: Kind) => void): void {
    for (const [id, kind] of this.#entries) listener(id, kind);
    this.#listeners.push(listener);
  }

  /** For an id that code names. An unknown one is a mistake, so there is no default. */
  get(id: string): Kind {
    const kind = this.#byId.get(id);
    if (!kind) throw new Error(`No ${this.what} is registered as "${id}".`);
    return kind;
  }

  /** For an id that was stored, which may be a newer release's, or that of a module which is switched off. */
  find(id: string): Kind | undefined {
    return this.#byId.get(id);
  }

  /** In the order of registration. */
  get entries(): readonly (readonly [id: string, kind: Kind])[] {
    return this.#entries;
  }

  get ids(): string[] {
    return [...this.#byId.keys()];
  }

  get all(): Kind[] {
    return [...this.#byId.values()];
  }
}
