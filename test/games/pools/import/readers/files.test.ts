import { describe, expect, it } from "vitest";
import strings from "../../../../../lang/en/import.json";
import { IMPORT_ERROR_MESSAGES } from "../../../../../src/games/pools/import/readers/error.ts";
import { ImportError, MOST_BYTES, MOST_ITEMS, readRunner } from "../../../../../library/import.ts";
import { SECTIONS } from "../../../../../src/games/pools/import/readers/types.ts";
import { bytesOf, generic, genesis, textOf } from "../fixtures/index.ts";
import { FIXTURES, read, readEdited } from "./support.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const windows1252 = (text) => Buffer.from(text.replaceAll("“", "\x93").replaceAll("”", "\x94"), "latin1");
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const GERMAN = {
  bod: "Konstitution",
  BODY: "KONSTITUTION",
  agi: "GES",
  AGILITY: "Geschicklichkeit",
  str: "Stärke",
  STRENGTH: "Staerke",
  firearms: "Feuerwaffen",
  close_combat: "Nahkampf",
  con: "Überreden",
  exotic_weapons: "Exotische Waffen",
  engineering: "Mechanik",
  sorcery: "Hexerei",
  knowledge: "Wissen",
  language: "Sprache",
  "5P": "5K",
  "4S(e)": "4G(e)",
  "SS/SA": "EM/HM",
  "+2D6": "+2W6",
};

describe.each(Object.entries(FIXTURES))("the %s shape reads the same", (_, file) => {
  it.each([
    ["with a byte-order mark", (text) => bytesOf(`\ufeff${text}`)],
    ["in UTF-16 LE", (text) => utf16(text)],
    ["in UTF-16 LE with a mark", (text) => utf16(`\ufeff${text}`)],
    ["in UTF-16 BE", (text) => utf16(text).swap16()],
    ["in UTF-16 BE with a mark", (text) => utf16(`\ufeff${text}`).swap16()],
    ["in Windows-1252", windows1252],
    ["with an id in full-width letters", (text) => bytesOf(text.replaceAll('"gear"', '"ｇｅａｒ"'))],
    ["with CRLF", (text) => bytesOf(text.replaceAll("\n", "\r\n"))],
    ["with decomposed accents", (text) => bytesOf(text.normalize("NFD"))],
    [
      "with numbers and flags as strings",
      (text) => bytesOf(text.replace(/(?<= )(-?[\d.]+|true|false)(?=,?\n)/g, '"$1"')),
    ],
    ["with decimal commas", (text) => bytesOf(text.replace(/: (\d)\.(\d)/g, ': "$1,$2"'))],
    ["with keys in capitals", (text) => bytesOf(text.replace(/"\w+":/g, (key) => key.toUpperCase()))],
    [
      "with keys in snake case",
      (text) => bytesOf(text.replace(/"\w+":/g, (key) => key.replace(/(?<=[a-z])[A-Z]/g, "_$&"))),
    ],
    ["in German", (text) => bytesOf(text.replace(/"([^"]*)"/g, (_, word) => `"${GERMAN[word] ?? word}"`))],
  ])("%s", (_, save) => {
    expect(readRunner(save(textOf(file)))).toEqual(read(file));
  });
});

function refusal(bytes) {
  try {
    readRunner(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(ImportError);
    return error;
  }
  throw new Error("The file was read.");
}

const text = textOf(genesis);
const actor = (system) => bytesOf({ name: "Visitor", prototypeToken: {}, system });
const withItems = (count) => bytesOf({ ...generic, items: Array(count).fill({ name: "Rope" }) });

it.each([
  ["text in place of bytes", text, "notBytes", /Uint8Array/],
  ["an empty file", bytesOf(""), "empty", /empty/],
  ["a blank file", bytesOf("\ufeff \r\n"), "empty", /empty/],
  ["an XML save", bytesOf('<?xml version="1.0"?><sr6char/>'), "xml", /XML/],
  ["an XML save in UTF-16", utf16("\ufeff<character/>"), "xml", /XML/],
  ["a PDF", Buffer.from("%PDF-1.7\n%\xe2\xe3", "latin1"), "pdf", /PDF/],
  ["a zip", Buffer.from("PK\x03\x04\x14\0", "latin1"), "zip", /zip/],
  ["plain text", bytesOf("Body 4, Agility 5"), "notJson", /not a JSON/],
  ["a stray comma", bytesOf(text.replace("{", "{,")), "broken", /damaged/],
  ["a lost bracket", bytesOf(text.replace("},", ",")), "broken", /damaged/],
  ["a fantasy actor", actor({ attributes: { hp: { value: 9 } } }), "otherGame", /Visitor.*another game/],
  ["another edition's actor", actor({ attributes: { body: { base: 3 } } }), "otherGame", /another game/],
  ["another edition's export", bytesOf({ ...generic, system: "SHADOWRUN5" }), "otherGame", /another game/],
  [
    "our own actor",
    actor({ format: 1, attributes: { body: { base: 3 } }, ledger: { base: "", receipts: {} } }),
    "ownExport",
    /Visitor.*Legend & Edge.*Import Data/,
  ],
  [
    "our own item",
    bytesOf({ name: "Rope", system: { format: 1 }, _stats: { systemId: "legend-and-edge" } }),
    "ownExport",
    /Rope.*Import Data/,
  ],
  ["an export with no attributes", bytesOf({ ...generic, attributes: null }), "noRunner", /no runner/],
  ["other JSON", bytesOf({ name: "a-package", version: "1.0.0" }), "noRunner", /no runner/],
  ["a list of runners", bytesOf([genesis, generic]), "noRunner", /one Shadowrun/],
  ["a file over the size limit", new Uint8Array(MOST_BYTES + 1), "tooLarge", /10 MB/],
  ["65 levels", bytesOf({ ...genesis, flags: nested(64) }), "tooDeep", /64 levels/],
  ["a million open brackets", bytesOf("[".repeat(1e6)), "tooDeep", /64 levels/],
  ["a million objects, unparsed", bytesOf(`[${"{},".repeat(1e6)}`), "tooMany", /2000/],
  ["too long a list", withItems(MOST_ITEMS + 1), "tooMany", /2000/],
  ["too many items in all", withItems(MOST_ITEMS), "tooMany", /2000/],
])("refuses %s", (_, bytes, code, message) => {
  expect(refusal(bytes)).toMatchObject({ code, message: expect.stringMatching(message) });
});

it("calls a file cut off wherever it is cut", () => {
  const bytes = bytesOf(generic);
  const codes = Array.from(bytes.subarray(1), (_, index) => refusal(bytes.subarray(0, index + 1)).code);
  expect(new Set(codes)).toEqual(new Set(["cutOff"]));
});

it("reads a file at each limit", () => {
  expect(read(JSON.stringify(generic).replaceAll("ü", "u").padEnd(MOST_BYTES)).shape).toBe("generic");
  expect(read({ ...genesis, flags: nested(63) })).toEqual(read(genesis));
  expect(readRunner(withItems(MOST_ITEMS - 7)).items).toHaveLength(MOST_ITEMS);
});

it("counts no bracket inside a string", () => {
  const name = `\\"${"[".repeat(70)}`;
  expect(read({ ...genesis, name }).name).toBe(name);
});

it("treats the names of built-in properties as any other", () => {
  const keys = '"__proto__": { "points": 6, "polluted": true }, "constructor": { "points": 6 },';
  const runner = read(text.replace('"skills": {', `$& ${keys}`).replace('"launchers"', '"__proto__"'));
  expect(runner.skipped).toContainEqual({ section: "skills", names: ["Constructor", "Proto"] });
  expect(Object.keys(runner.system.skills)).toHaveLength(19);
  expect({}.polluted).toBeUndefined();
});

it("keeps markup as it is written, on one short line", () => {
  const { name } = readEdited(genesis, (file) => (file.name = `<b>A</b>\n\0B${"x".repeat(500)}`));
  expect(name).toMatch(/^<b>A<\/b> Bx{100,200}$/);
});

it("has the same English in the language file, and a label for each section and shape", () => {
  const { Error, Section, Shape } = strings.LE.Import;
  expect(Error).toEqual(IMPORT_ERROR_MESSAGES);
  expect(Object.keys(Section)).toEqual(SECTIONS);
  expect(Object.keys(Shape)).toEqual([...Object.keys(FIXTURES), "statBlock"]);
});
