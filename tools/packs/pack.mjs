import { createHash } from "node:crypto";
import { ID, inProject, Problem, readJson } from "../project.mjs";

/**
 * @typedef {{ name: string, _id?: string, folder?: string } & Record<string, unknown>} Data
 * @typedef {Data & { _id: string, _key: string, _stats: object, sort: number }} Stored
 * @typedef {{ folder: string, icons: import("./icons.mjs").Icons }} Sources
 */

export const MANIFEST = readJson(inProject("system.json"));

/** The version of the shape of an actor's or an item's `system`. */
export const FORMAT = 2;

/** Foundry refuses data stamped by a newer core than its own, so this is the oldest that we support. */
const STATS = { coreVersion: MANIFEST.compatibility.minimum, systemId: ID, systemVersion: MANIFEST.version };

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", Macro: "macros" };
const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Foundry's own gap between neighbours, which leaves room to drop one between them. */
const SORT_STEP = 100_000;

/**
 * The same names give the same id in every build, so that worlds' links keep working.
 * @param {string[]} names
 */
function idOf(...names) {
  const bytes = createHash("sha256").update(names.join("/")).digest().subarray(0, 16);
  return [...bytes].map((byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
}

/**
 * @param {Data} data
 * @param {string} _id
 * @param {string} _key
 * @param {number} index
 * @returns {Stored}
 */
function stored(data, _id, _key, index) {
  if (!/^[A-Za-z0-9]{16}$/.test(_id))
    throw new Problem(`The id of ${data.name} is "${_id}", but must be 16 letters and digits.`);
  return { _stats: STATS, ...data, _id, _key, sort: (index + 1) * SORT_STEP };
}

/** One compendium's documents. It gives each an id, a database key and its place in the order. */
export class Pack {
  /** @type {Stored[]} */
  folders = [];
  /** @type {Stored[]} */
  documents = [];
  /** Of every folder and document, embedded ones included. @type {string[]} */
  keys = [];

  /**
   * @param {string} name
   * @param {keyof typeof COLLECTIONS} type
   */
  constructor(name, type) {
    this.name = name;
    this.type = type;
  }

  /**
   * @param {string} name
   * @param {string} color
   * @returns {string} the id of the folder of this name, which is made on first use
   */
  folder(name, color) {
    const id = idOf(this.name, "folders", name);
    if (!this.folders.some(({ _id }) => _id === id)) {
      const data = { name, type: this.type, color, sorting: "m" };
      this.folders.push(this.#keep(stored(data, id, `!folders!${id}`, this.folders.length)));
    }
    return id;
  }

  /**
   * @param {Data} data
   * @param {Record<string, Data[]>} [embedded] by collection, such as `items` or `pages`
   */
  add(data, embedded = {}) {
    const collection = COLLECTIONS[this.type];
    const id = data._id ?? idOf(this.name, data.name);
    const document = this.#keep(stored(data, id, `!${collection}!${id}`, this.documents.length));
    for (const [field, children] of Object.entries(embedded)) {
      document[field] = children.map((child, index) => {
        const childId = child._id ?? idOf(id, String(child.type), child.name);
        return this.#keep(stored(child, childId, `!${collection}.${field}!${id}.${childId}`, index));
      });
    }
    this.documents.push(document);
  }

  /**
   * A document of this pack, as data to embed in an actor.
   * @param {string} name
   * @param {string} owner the actor's name
   * @returns {Data}
   */
  copy(name, owner) {
    const found = this.documents.find((document) => document.name === name);
    if (!found) throw new Problem(`${owner} has "${name}", which is not in ${this.name}.yaml.`);
    const { _id, folder, ...data } = found;
    const compendiumSource = `Compendium.${ID}.${this.name}.${this.type}.${_id}`;
    return { ...data, _stats: { ...STATS, compendiumSource } };
  }

  /** @param {Stored} document */
  #keep(document) {
    if (this.keys.includes(document._key))
      throw new Problem(`${document.name} is in the ${this.name} pack twice.`);
    this.keys.push(document._key);
    return document;
  }
}
