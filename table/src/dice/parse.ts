import type { Data } from "../core/loose.ts";
import { CONFIG } from "../core/state.ts";
import { PoolTerm } from "./die.ts";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm } from "./terms.ts";

/** Reads a formula from left to right into a flat list of terms. Brackets become inner rolls. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula;
  const fail = (): never => {
    throw new Error(`The formula "${formula}" cannot be read ${rest ? `at "${rest}"` : "to its end"}.`);
  };

  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  }

  /** The comma-separated parts up to the bracket that closes the one just taken. */
  function bracketed(): string[] {
    const parts = [""];
    for (let depth = 0; ;) {
      const sign = take(/^./s)?.[0] ?? fail();
      if ("({[".includes(sign)) depth++;
      if (")}]".includes(sign) && depth-- === 0) return parts.map((part) => part.trim());
      if (sign === "," && depth === 0) parts.push("");
      else parts[parts.length - 1] += sign;
    }
  }

  const modifiers = () => take(/^[a-z][^\s(){}[\]+\-*/%,]*/i)?.[0].match(/[a-z]+[^a-z]*/gi) ?? [];

  function options(): Data {
    const flavor = take(/^\s*\[([^\]]*)]/)?.[1];
    return flavor ? { flavor } : {};
  }

  function dice(number: number | string, size: string): RollTerm {
    const numbered = /\d/.test(size);
    const Term = CONFIG.Dice.terms[numbered ? "d" : size.toLowerCase()];
    if (!Term || size.toLowerCase() === "d") throw new TypeError(`No die is registered for "d${size}".`);
    return new Term({
      number,
      faces: numbered ? Number(size) : size,
      modifiers: modifiers(),
      options: options(),
    });
  }

  function operand(): RollTerm {
    if (take(/^\(/)) {
      const term = bracketed().join();
      const size = take(/^d(\d+|[a-z])/i)?.[1];
      return size ? dice(term, size) : new ParentheticalTerm({ term, options: options() });
    }
    if (take(/^{/)) return new PoolTerm({ terms: bracketed(), modifiers: modifiers(), options: options() });
    const fn = take(/^([a-z]\w*)\(/i)?.[1];
    if (fn) return new FunctionTerm({ fn, terms: bracketed(), options: options() });
    const die = take(/^(\d*)d(\d+|[a-z])/i);
    if (die) return dice(Number(die[1] || 1), die[2]);
    return new NumericTerm({ number: take(/^\d*\.?\d+/)?.[0] ?? fail(), options: options() });
  }

  const terms: RollTerm[] = [];
  while (rest.trim()) {
    if (terms.length) terms.push(new OperatorTerm({ operator: take(/^\s*([-+*/%])/)?.[1] ?? fail() }));
    for (let sign; (sign = take(/^\s*([-+])/));) terms.push(new OperatorTerm({ operator: sign[1] }));
    take(/^\s*/);
    terms.push(operand());
  }
  return terms;
}

/** The value of evaluated terms, with the usual precedence. */
export function arithmetic(terms: RollTerm[]): number {
  const left = [...terms];
  const next = (operators: string): string | undefined =>
    left[0]?.operator && operators.includes(left[0].operator) ? left.shift()?.operator : undefined;
  const signed = (): number => {
    const sign = next("+-");
    return sign ? (sign === "-" ? -1 : 1) * signed() : (left.shift()?.total ?? 0);
  };
  const product = (): number => {
    let value = signed();
    for (let operator; (operator = next("*/%"));) {
      value = operator === "*" ? value * signed() : operator === "/" ? value / signed() : value % signed();
    }
    return value;
  };
  let sum = 0;
  while (left.length) sum += product();
  return sum;
}
