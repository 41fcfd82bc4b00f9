// Draws the portraits that packs/portraits.yaml describes: a bust from shared parts, before its game's backdrop.
import { z } from "zod";
import { Problem } from "../project.mjs";
import { readSource, text } from "./sources.mjs";

const LAYERS = /** @type {const} */ (["back", "body", "face", "front"]);
const PARTS = z.record(text, z.partialRecord(z.enum(LAYERS), text));
const RECIPES = z.strictObject({ stock: z.array(text), named: z.record(text, text) });
const SOURCE = z.strictObject({ colours: z.record(text, text), skills: RECIPES, pools: RECIPES });

/** @type {Record<"skills" | "pools", (bust: string, glow: string) => string>} */
const SETTINGS = {
  // A medallion: the sitter before a rising sun.
  skills: (bust, glow) =>
    `<clipPath id="round"><circle cx="64" cy="63" r="59"/></clipPath><g clip-path="url(#round)">` +
    `<path d="M0 0h128v128H0z" fill="${glow}"/><path d="M0 0h128v128H0z" fill="#fff3d6" opacity=".3"/>` +
    `<circle cx="64" cy="60" r="50" fill="none" stroke="#fff3d6" stroke-opacity=".3" stroke-width="100" stroke-dasharray="13.09" stroke-linecap="butt"/>` +
    `<circle cx="64" cy="58" r="44" fill="#fff3d6" opacity=".55"/>${bust}</g>`,
  // A street at night. The bust is drawn once more in the glow's colour, a little aside, for a rim of neon.
  pools: (bust, glow) =>
    `<path d="M0 0h128v128H0z" fill="#0b1622"/><g fill="${glow}"><path d="M0 0h128v128H0z" opacity=".1"/>` +
    `<path d="M0 128V66h10V48h14v30h12v50zM128 128V34h-12v22h-12v16H92v56z" opacity=".2"/></g>` +
    `<path d="M64 6l44 25v50l-44 25-44-25V31z" fill="${glow}" fill-opacity=".16" stroke="${glow}" stroke-opacity=".55"/>` +
    `<g transform="translate(-1.4 -.7)">${bust.replaceAll(/#[0-9a-f]{6}/g, glow)}</g>${bust}`,
};

/**
 * @param {string} folder of the sources
 * @returns {{ stock: Map<string, string>, named: Map<string, string> }} SVG text, by name
 */
export function readPortraits(folder) {
  const parts = readSource(folder, "portrait-parts", PARTS);
  const { colours, ...games } = readSource(folder, "portraits", SOURCE);

  /** @type {<T>(table: Record<string, T>, name: string) => T} */
  const find = (table, name) => {
    const found = table[name];
    if (!found) throw new Problem(`portraits.yaml names "${name}", which is no colour or part there.`);
    return found;
  };

  /** @type {(game: keyof typeof SETTINGS, recipe: string) => string} */
  const draw = (game, recipe) => {
    const words = recipe.split(" ");
    const [skin, hair, cloth, glow = ""] = words.slice(0, 4).map((name) => find(colours, name));
    /** @type {Record<string, string | undefined>} */
    const own = { skin, hair, cloth, glow };
    const [face = "", ...others] = words.slice(4);
    // A critter brings its own body.
    const sitter = find(parts, face).body ? [face] : ["head", face, "features"];
    const pieces = [...sitter, ...others].map((name) => find(parts, name));
    const bust = LAYERS.flatMap((layer) => pieces.map((piece) => piece[layer] ?? ""))
      .join("")
      .replaceAll(/\{(\w+)\}/g, (all, name) => own[name] ?? all);
    // Foundry's canvas needs the width and height.
    return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="5 4 118 118" stroke-linecap="round" stroke-linejoin="round">${SETTINGS[game](bust, glow)}</svg>\n`;
  };

  const [stock, named] = [new Map(), new Map()];
  for (const game of /** @type {const} */ (["skills", "pools"])) {
    games[game].stock.forEach((recipe, index) =>
      stock.set(`portrait-${game}-${index + 1}`, draw(game, recipe)),
    );
    for (const [name, recipe] of Object.entries(games[game].named))
      named.set(`portrait-${name}`, draw(game, recipe));
  }
  return { stock, named };
}
