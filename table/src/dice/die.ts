/** Terms that have results and take modifiers. */
import type { Data, Loose } from "../core/loose.ts";
import { CONFIG } from "../core/state.ts";
import { callsFor, count, drop, keep, limit, type Result, rollMore, totalOf } from "./modifiers.ts";
import { innerRoll, RollTerm } from "./terms.ts";

const MOST_DICE = 999;
const KEEP_AND_COUNT = {
  k: "keep",
  kh: "keep",
  kl: "keep",
  d: "drop",
  dh: "drop",
  dl: "drop",
  cs: "countSuccess",
  cf: "countFailures",
};

class ModifiedTerm extends RollTerm {
  static MODIFIERS: Data = KEEP_AND_COUNT;
  declare results: Result[];

  constructor(data: Data) {
    super(data);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.results) : undefined;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  /** One step for each modifier, to be run in order. */
  protected get modifierSteps() {
    return callsFor(this.modifiers, (this.constructor as typeof ModifiedTerm).MODIFIERS).map(
      ([method, modifier]) => ({
        addsDice: /^[xr]/i.test(modifier),
        run: () => (typeof method === "string" ? this[method] : method).call(this, modifier),
      }),
    );
  }

  keep(modifier: string) {
    keep(this.results, modifier);
  }

  drop(modifier: string) {
    drop(this.results, modifier);
  }

  countSuccess(modifier: string) {
    count(this.results, modifier, "success", this.faces);
  }

  countFailures(modifier: string) {
    count(this.results, modifier, "failure", 1);
  }
}

export class DiceTerm extends ModifiedTerm {
  static DENOMINATION = "";
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor(data: Data = {}) {
    super(data);
    const { number = 1, faces = 6 } = data;
    this.faces = faces;
    // `(1d4)d6`: the number is itself a roll.
    if (typeof number === "string") this.numberRoll = innerRoll(number);
    this.number = number;
  }

  override get innerRolls(): Data[] {
    return this.numberRoll ? [this.numberRoll] : [];
  }

  override get isDeterministic() {
    return false;
  }

  get expression(): string {
    const { DENOMINATION } = this.constructor as typeof DiceTerm;
    const number = typeof this.number === "string" ? `(${this.number})` : this.number;
    return `${number}d${DENOMINATION === "d" ? this.faces : DENOMINATION}${this.modifiers.join("")}`;
  }

  private diceToRoll(): number {
    if (this.numberRoll) this.number = this.numberRoll.total;
    if (!Number.isInteger(this.faces)) throw new Error(`${this.constructor.name} has no number of faces.`);
    if (this.number > MOST_DICE) throw new Error(`A term may not roll more than ${MOST_DICE} dice.`);
    return this.number;
  }

  protected override async _evaluate(options: Data) {
    if (options.minimize || options.maximize) return this._evaluateSync(options);
    for (let left = this.diceToRoll(); left > 0; left--) await this.roll();
    for (const step of this.modifierSteps) await step.run();
  }

  protected override _evaluateSync({ minimize, maximize, strict = true }: Data) {
    if (!minimize && !maximize) {
      if (strict) throw new Error("This Roll contains dice, which cannot be evaluated synchronously.");
      return;
    }
    this.results = Array.from({ length: this.diceToRoll() }, () => ({
      result: minimize ? 1 : this.faces,
      active: true,
    }));
    for (const step of this.modifierSteps) if (!step.addsDice) step.run();
  }

  async roll(): Promise<Result> {
    const result = { result: this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  getResultLabel({ result }: Result): string {
    return String(result);
  }

  getResultCSS(result: Result): (string | null)[] {
    const flags = ["success", "failure", "rerolled", "exploded", "discarded"].filter((flag) => result[flag]);
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, ...flags];
  }

  getTooltipData(): Data {
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).filter(Boolean).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS: Data = {
    ...KEEP_AND_COUNT,
    x: "explode",
    xo: "explode",
    r: "reroll",
    rr: "reroll",
    min: "minimum",
    max: "maximum",
  };

  explode(modifier: string) {
    return rollMore(this, modifier, this.faces, { exploded: true }, !/^xo/i.test(modifier));
  }

  reroll(modifier: string) {
    return rollMore(this, modifier, 1, { rerolled: true, active: false }, /^rr/i.test(modifier));
  }

  minimum(modifier: string) {
    limit(this.results, modifier, Math.max);
  }

  maximum(modifier: string) {
    limit(this.results, modifier, Math.min);
  }
}

export class PoolTerm extends ModifiedTerm {
  static override SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];

  constructor(data: Data) {
    super(data);
    this.terms = data.terms;
    this.rolls = (data.rolls ?? data.terms).map(innerRoll);
  }

  override get innerRolls(): Data[] {
    return this.rolls;
  }

  get expression() {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  protected override _evaluateSync() {
    this.results = this.rolls.map((roll: Loose) => ({ result: roll.total, active: true }));
    for (const step of this.modifierSteps) step.run();
  }
}
