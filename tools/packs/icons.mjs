import { createRequire } from "node:module";
import { z } from "zod";
import { ID, Problem } from "../project.mjs";
import { readPortraits } from "./portraits.mjs";
import { readSource, text } from "./sources.mjs";

/** @type {Record<string, { body: string }>} */
const GLYPHS = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;

const SOURCE = z.strictObject({
  defaults: z.record(text, text),
  statuses: z.record(text, text),
  tints: z.record(text, z.string().regex(/^#[0-9a-f]{6}$/)),
});

/**
 * The icons that the compendiums use. A file is named after its entry and not its glyph: worlds keep the
 * path, so it has to outlast a change of picture.
 */
export class Icons {
  /** SVG text, by file name. @type {Map<string, string>} */
  files = new Map();
  #tints;
  #portraits;

  /** @param {string} folder of the sources */
  constructor(folder) {
    const { defaults, statuses, tints } = readSource(folder, "icons", SOURCE);
    const { stock, named } = readPortraits(folder);
    this.#tints = tints;
    this.#portraits = named;
    for (const [name, svg] of stock) this.files.set(`${name}.svg`, svg);
    // The system asks for a type's icon by the type's own spelling.
    for (const [type, glyph] of Object.entries(defaults)) this.add(type, glyph, type, `${type}.svg`);
    for (const [id, glyph] of Object.entries(statuses)) this.add(`status ${id}`, glyph, "status");
  }

  /** @param {string} name */
  tint(name) {
    const colour = this.#tints[name];
    if (!colour) throw new Problem(`icons.yaml has no tint "${name}".`);
    return colour;
  }

  /**
   * @param {string} name
   * @param {string} glyph or the name of a portrait
   * @param {string} tint
   * @param {string} [file]
   * @returns {string} the path at which Foundry serves it
   */
  add(name, glyph, tint, file = `${slug(name)}.svg`) {
    const body = GLYPHS[glyph]?.body;
    const svg = body ? tile(body, this.tint(tint)) : this.#portraits.get(glyph);
    if (!svg) throw new Problem(`The icon of ${name} is "${glyph}", but game-icons has no such glyph.`);
    if (this.files.has(file)) throw new Problem(`${name} is there twice, or has a near twin: rename one.`);
    this.files.set(file, svg);
    return `systems/${ID}/icons/${file}`;
  }
}

/** @param {string} name */
const slug = (name) =>
  (
    name
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[a-z0-9]+/g) ?? []
  ).join("-");

/**
 * The pale rim sets the tile off from a dark background. Foundry's canvas needs the width and height.
 * @param {string} body
 * @param {string} colour
 */
const tile = (body, colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<rect width="512" height="512" rx="80" fill="${colour}"/>` +
  `<rect x="6" y="6" width="500" height="500" rx="74" fill="none" stroke="#fff" stroke-opacity=".25" stroke-width="12"/>` +
  `<g transform="translate(56 56) scale(.78125)">${body.replaceAll("currentColor", "#f7f3ea")}</g></svg>\n`;
