// The starter adventures. Each is a journal for the GM and a handout for the players, in each language.
import Handlebars from "handlebars";
import { z } from "zod";
import { ID, Problem, reasonOf } from "../project.mjs";
import { Pack } from "./pack.mjs";
import { JOURNALS } from "./reference/pages.mjs";
import { wordsIn } from "./rules.mjs";
import { readSource, text } from "./sources.mjs";

const LANGUAGES = /** @type {const} */ (["en", "de"]);
const JOURNAL = z.strictObject({
  name: text,
  pages: z.record(z.string().regex(/^[a-z]{1,16}$/i), z.strictObject({ name: text, text })),
});
const ADVENTURE = z.strictObject({ one: text, all: text, story: JOURNAL, handout: JOURNAL });

/** @typedef {Handlebars.HelperOptions["hash"]} Options */

/**
 * A GM's button. Its parts are plain text, in which a bar or a brace would end them early.
 * @param {string} label
 * @param {unknown[]} parts
 * @param {Options} options
 */
function callText(label, parts, options) {
  // Handlebars lists a helper's options from the last to the first.
  const named = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  const all = [...parts, ...named.reverse()].map(String);
  if (/[|{}<&]/.test([label, ...all].join())) throw new Error(`the button "${label}" has one of | { } < &`);
  return new Handlebars.SafeString(`[[/call ${all.join(" | ")}]]{${label}}`);
}

/**
 * What a page can use. A name that is in no compendium fails the build.
 * @param {(typeof LANGUAGES)[number]} language
 * @param {{ one: string, all: string }} asks the labels of requests, with # for the roll
 * @param {Pack[]} packs
 * @param {Set<string>} cast gets each actor that a page names
 */
function helpers(language, asks, packs, cast) {
  const label = wordsIn(language);
  /** @type {(from: string, name: string) => string} */
  const uuidOf = (from, name) => {
    const pack = packs.find((one) => one.name === from);
    const found = pack?.documents.find((document) => document.name === name || document._id === name);
    if (!pack || !found) throw new Error(`"${name}" is not in the ${from} pack`);
    return `Compendium.${ID}.${from}.${pack.type}.${found._id}`;
  };
  /** @type {(who: "one" | "all", first: Options) => (roll: string, helper: { hash: Options }) => unknown} */
  const request =
    (who, first) =>
    (roll, { hash }) => {
      const { threshold } = hash;
      const [name, asked] =
        threshold === undefined
          ? [roll, { skill: uuidOf("skills", roll) && roll }]
          : [`${label("Test", roll)} (${threshold})`, { test: roll }];
      return callText(asks[who].replace("#", name), ["requestRoll"], { ...hash, ...first, ...asked });
    };
  return {
    /** @type {(label: string, ...rest: { hash: Options }[]) => unknown} */
    call: (words, ...rest) => callText(words, rest.slice(0, -1), rest.at(-1)?.hash ?? {}),
    // With nobody ticked, the GM's one click says who rolls.
    one: request("one", { actors: "[]" }),
    all: request("all", {}),
    /** @type {(from: string, name: string) => string} */
    actor(from, name) {
      cast.add(uuidOf(from, name));
      return uuidOf(from, name);
    },
    /** @type {(from: string, name: string) => unknown} */
    link: (from, name) => new Handlebars.SafeString(`@UUID[${uuidOf(from, name)}]{${name}}`),
    /** @type {(page: string, words: string) => unknown} */
    rules: (page, words) =>
      new Handlebars.SafeString(
        `@UUID[${uuidOf("reference", JOURNALS[language]._id)}.JournalEntryPage.${page.padEnd(16, "0")}]{${words}}`,
      ),
  };
}

/**
 * @param {import("./pack.mjs").Sources} sources
 * @param {Pack[]} packs those that its pages may name
 */
export function adventuresPack({ folder }, packs) {
  const pack = new Pack("adventures", "JournalEntry");
  for (const language of LANGUAGES)
    for (const game of ["skills", "pools"]) {
      const source = `adventures/${language}/${game}`;
      const written = readSource(folder, source, ADVENTURE);
      for (const kind of /** @type {const} */ (["story", "handout"])) {
        const cast = new Set();
        const options = { helpers: helpers(language, written, packs, cast) };
        const pages = Object.entries(written[kind].pages).map(([key, page]) => {
          try {
            const content = Handlebars.compile(page.text, { strict: true })({}, options);
            const shown = { type: "text", title: { show: true, level: 1 }, text: { format: 1, content } };
            return { _id: key.padEnd(16, "0"), name: page.name, ...shown };
          } catch (error) {
            throw new Problem(`The page "${key}" of ${source} cannot be drawn: ${reasonOf(error)}`);
          }
        });
        const part = `${game}${kind}`.padEnd(16, "0");
        const marks = { game, language, part, isHandout: kind === "handout", cast: [...cast] };
        const _id = `${game}${kind}${language}`.padEnd(16, "0");
        pack.add({ _id, name: written[kind].name, flags: { [ID]: marks } }, { pages });
      }
    }
  return pack;
}
