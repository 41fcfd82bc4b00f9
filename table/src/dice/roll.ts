import { MODE_KEY, MODES } from "../core/constants.ts";
import type { Data, Loose } from "../core/loose.ts";
import { getProperty } from "../core/objects.ts";
import { CONFIG, game } from "../core/state.ts";
import { addTemplate, renderTemplate } from "../core/templates.ts";
import { DiceTerm } from "./die.ts";
import { arithmetic, parseFormula } from "./parse.ts";
import { applyMode, modeIn, selectedMode } from "./roll-mode.ts";
import { RollTerm } from "./terms.ts";

export class Roll {
  [member: string]: Loose;
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  declare terms: RollTerm[];

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = parseFormula(new.target.replaceFormulaData(formula, data, { missing: "0" }));
    this.resetFormula();
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: Data = {}): string {
    return formula.replace(/@([\w.-]*\w)/g, (written, path) =>
      String(getProperty(data, path) ?? missing ?? written),
    );
  }

  static getFormula(terms: RollTerm[]): string {
    return terms
      .map((term) => term.formula)
      .join("")
      .replace(/^ ([-+]) /, "$1")
      .replace(/ {2}([-+]) /g, " $1");
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const evaluated = terms.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < terms.length) throw new Error("Either all terms or none must be evaluated.");
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    return evaluated ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  /** The constructor runs again, without `data`; the total is restored, not scored. */
  static fromData(data: Data): Roll {
    const Class: typeof Roll | undefined = CONFIG.Dice.rolls.find(({ name }: Data) => name === data.class);
    if (!Class) throw new Error(`No class in CONFIG.Dice.rolls is named "${data.class}".`);
    if (Class !== this) return Class.fromData(data);
    const roll = new Class(data.formula, {}, data.options);
    roll.terms = data.terms.map((term: Data) => RollTerm.fromData(term));
    return data.evaluated ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => [
      ...term.innerRolls.flatMap((roll) => roll.dice),
      ...(term instanceof DiceTerm ? [term] : []),
    ]);
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  async evaluate(options: Data = {}): Promise<this> {
    this.begin();
    return this._evaluate(options);
  }

  evaluateSync(options: Data = {}): this {
    this.begin();
    for (const term of this.terms) if (!term._evaluated) term.evaluateSync(options);
    this._total = this._evaluateTotal();
    return this;
  }

  private begin(): void {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
  }

  async _evaluate(options: Data = {}): Promise<this> {
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal(): number {
    const total = arithmetic(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The formula "${this.formula}" gives no number.`);
    return total;
  }

  getTooltip(): Promise<string> {
    const parts = this.dice.map((term) => term.getTooltipData());
    return renderTemplate((this.constructor as typeof Roll).TOOLTIP_TEMPLATE, { parts });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: Data = {}): Promise<Data> {
    if (isPrivate) return { user: game.user.id, formula: "???", flavor: null, tooltip: "", total: "?" };
    const total = Math.round(Number(this.total) * 100) / 100;
    return {
      user: game.user.id,
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({
    template = (this.constructor as typeof Roll).CHAT_TEMPLATE,
    ...options
  }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<Data> {
    const mode = modeIn(options) ?? selectedMode();
    if (!this._evaluated) await this.evaluate({ allowInteractive: mode !== MODES.blind });
    const Message = CONFIG.ChatMessage.documentClass;
    const message = {
      author: game.user.id,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...data,
      rolls: [this],
    };
    if (options.create === false) return new Message(applyMode(message, mode)).toObject();
    return Message.create(message, { [MODE_KEY]: mode });
  }

  toJSON(): Data {
    const { options, terms, total } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula: this._formula,
      terms: terms.map((term) => term.toJSON()),
      total,
      evaluated: this._evaluated,
    };
  }
}

addTemplate(
  Roll.CHAT_TEMPLATE,
  `<div class="dice-roll" data-action="expandRoll">
    {{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result">
      <div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4>
    </div>
  </div>`,
);

addTemplate(
  Roll.TOOLTIP_TEMPLATE,
  `<div class="dice-tooltip">{{#each parts}}
    <section class="tooltip-part">
      <span class="part-formula">{{formula}} {{flavor}}</span> <span class="part-total">{{total}}</span>
      <ol class="dice-rolls">{{#each rolls}}<li class="roll {{classes}}">{{{result}}}</li>{{/each}}</ol>
    </section>
  {{/each}}</div>`,
);
