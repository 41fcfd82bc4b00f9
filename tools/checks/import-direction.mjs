// The rules of who may import whom in src. `npm run check:imports` reports what breaks them.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync, Visitor } from "vite";
import { filesIn } from "../project.mjs";

/** The files that put the parts together, and so may import any of them. */
const ENTRIES = ["src/main.ts", "src/api.ts"];

/**
 * The part that a file belongs to: "core", "gm", or one game, such as "games/skills".
 * @param {string} file
 */
const partOf = (file) => /^src\/(core|gm|games\/[^/]+)\//.exec(file)?.[1];

/**
 * Folders that are compiled without Foundry's types, from the purest on. Each imports only those up to itself.
 * @param {string} file
 */
function purityOf(file) {
  const rank = ["rules", "readers", "merge"].findIndex((folder) => file.includes(`/${folder}/`));
  return rank < 0 ? Infinity : rank;
}

/**
 * Finds every import in src that breaks a rule, imports of types included.
 * @param {string} root the project's folder
 * @returns {string[]} one line for each
 */
export function wrongImports(root) {
  return filesIn(root, "src")
    .filter((file) => /\.[cm]?[jt]s$/.test(file))
    .flatMap((file) => {
      if (!partOf(file) && !ENTRIES.includes(file))
        return `${file}: belongs in core, in gm or in a game's folder`;
      return importsOf(file, readFileSync(join(root, file), "utf8")).flatMap(({ path, line }) => {
        const fault = faultOf(file, path);
        return fault ? `${file}:${line}: ${fault}` : [];
      });
    });
}

/**
 * @param {string} file
 * @param {string | undefined} path
 */
function faultOf(file, path) {
  if (path === undefined) return "imports a computed path, which cannot be checked";
  if (!path.startsWith(".")) return `imports the package "${path}", but the system bundles no library`;
  const target = posix.join(posix.dirname(file), path);
  const [from, to] = [partOf(file), partOf(target)];
  if (!target.startsWith("src/")) return `imports ${target}, which is outside src`;
  // One line of main.ts is all that knows of a game, so that the game can be left out.
  if (file === "src/main.ts") return undefined;
  if (to !== "core" && (!to || to !== from))
    return `imports ${target}, but may import only core and its own part`;
  if (purityOf(target) > purityOf(file)) return `imports ${target}, which is not as pure as it is`;
  return undefined;
}

/**
 * @param {string} file
 * @param {string} text
 */
export function importsOf(file, text) {
  /** @type {{ path: string | undefined, line: number, when: "start" | "demand" | "never" }[]} */
  const imports = [];
  /** @param {{ source: { start: number, value?: unknown } | null, type?: string, importKind?: string, exportKind?: string }} node */
  const note = ({ source, type = "", importKind, exportKind }) => {
    if (!source) return;
    const path = typeof source.value === "string" ? source.value : undefined;
    const isValue = type.endsWith("Declaration") && (importKind ?? exportKind) !== "type";
    const when = type === "ImportExpression" ? "demand" : isValue ? "start" : "never";
    imports.push({ path, line: text.slice(0, source.start).split("\n").length, when });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    // `declare module "…"` adds to the types of that file, and so depends on it.
    TSModuleDeclaration: ({ id }) => note({ source: id.type === "Literal" ? id : null }),
  }).visit(parseSync(file, text).program);
  return imports;
}
