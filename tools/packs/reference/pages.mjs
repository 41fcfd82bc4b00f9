import Handlebars from "handlebars";
import { z } from "zod";
import { ID, Problem, reasonOf } from "../../project.mjs";
import { Pack } from "../pack.mjs";
import { rules, wordsIn } from "../rules.mjs";
import { readSource, text } from "../sources.mjs";
import { ADEPT_TABLES } from "./adept-tables.mjs";
import { ADVANCEMENT_TABLES } from "./advancement-tables.mjs";
import { CARE_TABLES } from "./care-tables.mjs";
import { figures, signed } from "./figures.mjs";
import { HACKING_TABLES } from "./hacking-tables.mjs";
import { HOST_TABLES } from "./host-tables.mjs";
import { PERSONA_TABLES } from "./persona-tables.mjs";
import { POOL_TABLES } from "./pool-tables.mjs";
import { RESONANCE_TABLES } from "./resonance-tables.mjs";
import { SKILL_TABLES } from "./skill-tables.mjs";
import { SPIRIT_TABLES } from "./spirit-tables.mjs";
import { STANDING_TABLES } from "./standing-tables.mjs";
import { VEHICLE_TABLES } from "./vehicle-tables.mjs";

/**
 * Rows of plain text: a `table` starts with its headings, and a `list` has a term and its text in each.
 * @typedef {(words: Words) => (string | number)[][]} Table
 */

/**
 * @typedef {object} Words
 * @property {string} language
 * @property {(group: string, id: string) => string} label a name that the sheets use
 * @property {(id: string, ...figures: (string | number)[]) => string} means the page's own words, with a figure for each #
 */

const TABLES = {
  ...SKILL_TABLES,
  ...POOL_TABLES,
  ...CARE_TABLES,
  ...SPIRIT_TABLES,
  ...ADEPT_TABLES,
  ...PERSONA_TABLES,
  ...HACKING_TABLES,
  ...HOST_TABLES,
  ...RESONANCE_TABLES,
  ...VEHICLE_TABLES,
  ...STANDING_TABLES,
  ...ADVANCEMENT_TABLES,
};
/** The files of pages, in the journal's order. */
const GAME_OF_SOURCE = {
  skills: "skills",
  pools: "pools",
  persona: "pools",
  hacking: "pools",
  hosts: "pools",
  resonance: "pools",
  vehicles: "pools",
  driving: "pools",
  standing: "pools",
  contacts: "pools",
  advancement: "pools",
};
const PAGES = z.record(text, z.strictObject({ name: text, means: z.record(text, text).default({}), text }));

const drawTable = Handlebars.compile(
  `<table><thead><tr>{{#each head}}<th scope="col">{{this}}</th>{{/each}}</tr></thead>` +
    `<tbody>{{#each rows}}<tr>{{#each this}}<td>{{this}}</td>{{/each}}</tr>{{/each}}</tbody></table>`,
);
const drawList = Handlebars.compile(
  `<ul class="terms">{{#each this}}<li><b>{{[0]}}:</b> {{[1]}}</li>{{/each}}</ul>`,
);

/**
 * @template T
 * @param {Record<string, T>} record
 * @param {string} key
 * @param {string} what
 */
function required(record, key, what) {
  const value = record[key];
  if (value === undefined) throw new Error(`there is no ${what} "${key}"`);
  return value;
}

/** @param {Words} words */
function helpers(words) {
  const { label, language } = words;
  /** @param {string} name */
  const rowsOf = (name) => required(TABLES, name, "table")(words);
  return {
    label,
    /** @param {number[]} faces */
    anyOf: (faces) => new Intl.ListFormat(language, { type: "disjunction" }).format(faces.map(String)),
    /** @param {unknown} figure */
    signed(figure) {
      // Strict mode does not check a helper's arguments.
      if (typeof figure !== "number") throw new Error("`signed` was given no figure");
      return signed(figure);
    },
    /** @type {(group: string, ids: string[], options: Handlebars.HelperOptions) => string} */
    labels: (group, ids, { hash }) => ids.map((id) => label(group, id)).join(hash.joiner ?? ", "),
    /** @param {string} name */
    list: (name) => new Handlebars.SafeString(drawList(rowsOf(name))),
    /** @param {string} name */
    table(name) {
      const [head, ...rows] = rowsOf(name);
      return new Handlebars.SafeString(drawTable({ head, rows }));
    },
  };
}

/**
 * @param {string} key
 * @param {z.output<typeof PAGES>[string]} page
 * @param {Omit<Words, "means">} words
 */
function contentOf(key, page, words) {
  /** @type {Words["means"]} */
  const means = (id, ...values) =>
    required(page.means, id, "`means` entry for").replaceAll("#", () => String(values.shift()));
  try {
    const draw = Handlebars.compile(page.text, { strict: true });
    return draw({ ...rules, ...figures() }, { helpers: helpers({ ...words, means }) });
  } catch (error) {
    throw new Problem(
      `The reference page "${key}" cannot be drawn in "${words.language}": ${reasonOf(error)}`,
    );
  }
}

/**
 * Cards and sheets link to the journal and its pages by these ids.
 * @param {string} key
 */
const linkId = (key) => key.padEnd(16, "0");

/**
 * @param {string} folder
 * @param {string} language
 */
function pagesIn(folder, language) {
  const label = wordsIn(language);
  return Object.entries(GAME_OF_SOURCE).flatMap(([source, game]) =>
    Object.entries(readSource(folder, `reference/${language}/${source}`, PAGES)).map(([key, page]) => ({
      _id: linkId(key),
      name: page.name,
      type: "text",
      title: { show: true, level: 1 },
      // Format 1 is HTML.
      text: { format: 1, content: contentOf(key, page, { language, label }) },
      flags: { [ID]: { game } },
    })),
  );
}

/** Each language's journal. Their pages have the same ids, so one link serves them all. */
export const JOURNALS = {
  en: { _id: linkId("rulesReference"), name: "Rules Reference" },
  de: { _id: linkId("rulesReferencede"), name: "Regelübersicht" },
};

/** @param {import("../pack.mjs").Sources} sources */
export function referencePack({ folder }) {
  const pack = new Pack("reference", "JournalEntry");
  const ids = new Set();
  for (const [language, journal] of Object.entries(JOURNALS)) {
    const pages = pagesIn(folder, language);
    if (ids.add(pages.map(({ _id }) => _id).join()).size > 1)
      throw new Problem(`reference/${language} must have the same pages as reference/en, in the same order.`);
    pack.add(journal, { pages });
  }
  return pack;
}
