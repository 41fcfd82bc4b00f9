/** The parts of a formula, apart from dice. */
import type { Data, Loose } from "../core/loose.ts";
import { deepClone } from "../core/objects.ts";
import { CONFIG } from "../core/state.ts";

export class RollTerm {
  [member: string]: Loose;
  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {} }: Data = {}) {
    this.options = options;
    this._evaluated = false;
  }

  static fromData(data: Data): RollTerm {
    const known: Loose[] = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term = known.find((Class) => Class.name === data.class);
    if (!Term) throw new Error(`No term class is named "${data.class}".`);
    return Object.assign(new Term(deepClone(data)), { _evaluated: data.evaluated ?? true });
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return this.innerRolls.every((roll) => roll.isDeterministic);
  }

  /** Rolls that must be evaluated before this term has a value. */
  get innerRolls(): Data[] {
    return [];
  }

  async evaluate(options: Data = {}): Promise<this> {
    this.begin();
    for (const roll of this.innerRolls) await roll.evaluate(options);
    await this._evaluate(options);
    return this;
  }

  evaluateSync(options: Data = {}): this {
    this.begin();
    for (const roll of this.innerRolls) roll.evaluateSync(options);
    this._evaluateSync(options);
    return this;
  }

  protected _evaluate(options: Data): unknown {
    return this._evaluateSync(options);
  }

  protected _evaluateSync(_options: Data): void {}

  private begin(): void {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const own = Object.fromEntries(SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]));
    return { class: name, options: this.options, evaluated: this._evaluated, ...own };
  }
}

/** An inner roll, from its formula or from storage. The default Roll class serves these too. */
export function innerRoll(given: Loose): Data {
  const Roll = CONFIG.Dice.rolls[0];
  if (typeof given === "string") return Roll.create(given);
  return given.evaluate ? given : Roll.fromData(given);
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression() {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: Data) {
    super(data);
    this.operator = data.operator;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor(data: Data) {
    super(data);
    this.term = data.term;
    this.roll = innerRoll(data.roll ?? data.term);
  }

  override get innerRolls() {
    return [this.roll];
  }

  get expression() {
    return `(${this.term})`;
  }

  get total(): number {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];

  constructor(data: Data) {
    super(data);
    if (typeof (Math as Loose)[data.fn] !== "function")
      throw new Error(`"${data.fn}" is not a function for formulas.`);
    Object.assign(this, { fn: data.fn, terms: data.terms, rolls: (data.rolls ?? data.terms).map(innerRoll) });
  }

  override get innerRolls(): Data[] {
    return this.rolls;
  }

  get expression() {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get total(): number {
    return (Math as Loose)[this.fn](...this.innerRolls.map((roll) => roll.total));
  }
}
