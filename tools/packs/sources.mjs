import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { parse } from "yaml";
import { z } from "zod";
import { Problem, reasonOf } from "../project.mjs";

export const text = z.string().trim().min(1);
export const count = z.int().min(0);

/** Plain text in a source, and HTML once stored. */
export const paragraph = text.transform((words) => `<p>${Handlebars.escapeExpression(words)}</p>`);

/**
 * Entries by name, in the order written. A field that `shape` does not list is refused.
 * @template {z.ZodRawShape} Shape
 * @param {Shape} shape
 */
export const named = (shape) => z.record(text, z.strictObject({ icon: text, ...shape }));

/**
 * @template {z.ZodType} Schema
 * @param {string} folder
 * @param {string} name the file's name, without `.yaml`
 * @param {Schema} schema
 * @returns {z.output<Schema>}
 */
export function readSource(folder, name, schema) {
  const file = join(folder, `${name}.yaml`);
  const result = schema.safeParse(readYaml(file));
  if (!result.success) throw new Problem(`${file} has a mistake:\n${z.prettifyError(result.error)}`);
  return result.data;
}

/**
 * @param {string} file
 * @returns {unknown}
 */
function readYaml(file) {
  try {
    return parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Problem(`${file} cannot be read: ${reasonOf(error)}`);
  }
}
