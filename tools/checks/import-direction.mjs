import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync, Visitor } from "vite";
import { filesIn } from "../project.mjs";

/** Each part of src imports only from itself and from those after it. */
export const ORDER = [
  "main.ts",
  "api.ts",
  "documents",
  "sheets",
  "chat",
  "commands",
  "dialogs",
  "play",
  "data",
  "dice",
  "compat",
  "import",
  "rules",
];

/**
 * Finds every import in src that goes against ORDER, imports of types included.
 * @param {string} root the project's folder
 * @returns {string[]} one line for each
 */
export function wrongImports(root) {
  return filesIn(root, "src")
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .flatMap((file) => {
      // Declarations tell Foundry's types about our classes, from any folder, and leave no code behind.
      const rank = file.endsWith(".d.ts") ? 0 : rankOf(file);
      if (rank < 0) return `${file}: has no place in the order of src's folders`;
      return importsOf(file, readFileSync(join(root, file), "utf8")).flatMap(({ path, line }) => {
        const fault = faultOf(file, rank, path);
        return fault ? `${file}:${line}: ${fault}` : [];
      });
    });
}

/** @param {string} file */
const rankOf = (file) => ORDER.indexOf(file.split("/")[1] ?? "");

/**
 * @param {string} file
 * @param {number} rank
 * @param {string | undefined} path
 */
function faultOf(file, rank, path) {
  if (path === undefined) return "imports a computed path, which cannot be checked";
  if (!path.startsWith(".")) {
    return file.endsWith(".d.ts")
      ? undefined
      : `imports the package "${path}", but the system bundles no library`;
  }
  const target = posix.join(posix.dirname(file), path);
  if (!target.startsWith("src/")) return `imports ${target}, which is outside src`;
  if (rankOf(target) < rank) return `imports ${target}, which does not come after ${ORDER[rank]}`;
  return undefined;
}

/**
 * @param {string} file
 * @param {string} text
 */
function importsOf(file, text) {
  /** @type {{ path: string | undefined, line: number }[]} */
  const imports = [];
  /** @param {{ source: { start: number, value?: unknown } | null }} node */
  const note = ({ source }) => {
    if (!source) return;
    const path = typeof source.value === "string" ? source.value : undefined;
    imports.push({ path, line: text.slice(0, source.start).split("\n").length });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  }).visit(parseSync(file, text).program);
  return imports;
}
