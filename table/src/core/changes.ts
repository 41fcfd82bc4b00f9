/**
 * Changes to stored data. Inside the table, a deletion is the key `-=k` and a replacement `==k`, as in v13.
 * In v14 mode the system must write, and is shown, `_del` and `_replace(value)` instead.
 */
import type { Data } from "./loose.ts";
import { deepClone, equal, expandObject, isEmpty, isPlain } from "./objects.ts";
import { V14 } from "./seat.ts";

// oxlint-disable-next-line typescript/no-extraneous-class
export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create = (value: unknown) => new ForcedReplacement(value);
}

export const DELETION = new ForcedDeletion();

export function splitKey(key: string): [operator: "-=" | "==" | "", name: string] {
  const start = key.slice(0, 2);
  return start === "-=" || start === "==" ? [start, key.slice(2)] : ["", key];
}

/** Reads changes as the system wrote them. */
export function readChanges(changes: Data): Data {
  const read = (object: Data): Data =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => {
        if (V14 && splitKey(key)[0]) throw new Error(`"${key}" is deprecated in v14: use _del or _replace.`);
        if (value instanceof ForcedDeletion) return [`-=${key}`, null];
        if (value instanceof ForcedReplacement) return [`==${key}`, deepClone(value.value)];
        return [key, isPlain(value) ? read(value) : value];
      }),
    );
  return read(expandObject(changes));
}

/** Writes changes as this version shows them to the system. */
export function showChanges(changes: Data): Data {
  if (!V14) return changes;
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      const [operator, name] = splitKey(key);
      if (operator) return [name, operator === "-=" ? DELETION : new ForcedReplacement(value)];
      return [key, isPlain(value) ? showChanges(value) : value];
    }),
  );
}

/** Objects merge by key; everything else is replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const [operator, name] = splitKey(key);
    if (operator === "-=") delete target[name];
    else if (operator === "==" || !isPlain(value)) target[name] = deepClone(value);
    else target[name] = applyChanges(isPlain(target[name]) ? target[name] : {}, value);
  }
  return target;
}

/** The part of `changes` that would alter `source`. */
export function difference(source: Data, changes: Data): Data {
  const different: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const [operator, name] = splitKey(key);
    if (operator === "-=") {
      if (name in source) different[key] = null;
    } else if (!operator && isPlain(value) && isPlain(source[key])) {
      const inner = difference(source[key], value);
      if (!isEmpty(inner)) different[key] = inner;
    } else if (value !== undefined && !equal(source[name], value)) different[key] = value;
  }
  return different;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const [operators, otherVersions] = V14
    ? ["applyOperators", "performDeletions"]
    : ["performDeletions", "applyOperators"];
  if (V14 && otherVersions in options) throw new Error(`mergeObject takes ${operators} in v14.`);
  const {
    inplace = true,
    overwrite = true,
    recursive = true,
    insertKeys = true,
    insertValues = true,
  } = options;
  const merge = (target: Data, from: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(from)) {
      const [operator, name] = options[operators] ? splitKey(key) : ["", key];
      if (operator === "-=") delete target[name];
      else if (!operator && recursive && isPlain(value) && isPlain(target[name])) {
        merge(target[name], value, insertValues);
      } else if (name in target ? overwrite : insert) target[name] = value;
    }
    return target;
  };
  const from = options[operators] ? readChanges(other) : expandObject(other);
  return merge(inplace ? original : deepClone(original), from, insertKeys);
}
