/** Compiles the table and the packages' ES modules, once in a worker, into scripts that every seat can run. */
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import { Script } from "node:vm";
import { inProject } from "../../../tools/project.mjs";

const TABLE = inProject("build/headless/table.js");

let table: Script | undefined;
const modules = new Map<string, { source: string; script: Script }[]>();

/** Resolves to the exports of a module, by its path from the one that asks. */
export type Importer = (path: string) => Promise<object>;

/** A script whose value is what `table/src/headless.ts` exports. */
export function tableScript(): Script {
  if (!table && !existsSync(TABLE)) throw new Error(`${TABLE} is missing. Run "npm run build" first.`);
  return (table ??= new Script(`(() => {${readFileSync(TABLE, "utf8")}\nreturn table;})()`, {
    filename: TABLE,
  }));
}

/** A module's scope is that of a strict async function. The wrapper has a line to itself, which the offset hides. */
const compile = (code: string, filename: string, head = "", tail = "") =>
  new Script(`(async (IMPORT) => {"use strict";${head}\n${code}\n${tail}})`, { filename, lineOffset: -1 });

/**
 * Compiles one file of the built system, whose imports and exports are as the minifier writes them. They move into the
 * wrapper and leave blanks, so that the source map still fits. An export is copied, so none may change later.
 */
function compileChunk(source: string, filename: string): Script {
  let [head, tail] = ["", ""];
  const code = source
    .replace(/import(?:(\{[^}]*\})from)?("\.\/[^"]+");/g, (statement, names = "{}", path) => {
      head += `const ${names.replaceAll(" as ", ":")} = await IMPORT(${path});`;
      return " ".repeat(statement.length);
    })
    .replace(/export(\{[^}]*\});/, (statement, names) => {
      tail = `return ${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")};`;
      return " ".repeat(statement.length);
    })
    .replaceAll("import(`./", "IMPORT(`./");
  return compile(code, filename, head, tail);
}

/** Joins a module with those that it imports, into code with no `import` or `export`. */
async function joined(file: string, source: string): Promise<string> {
  const { build } = await import("vite");
  const entry = "\0entry";
  const given = { [entry]: `import ${JSON.stringify(file)};`, [file]: source };
  const built: any = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "given",
        enforce: "pre",
        resolveId: (id) => (id in given ? id : null),
        load: (id) => given[id],
      },
    ],
    build: {
      write: false,
      minify: false,
      target: "esnext",
      modulePreload: false,
      rolldownOptions: { input: entry, treeshake: false, output: { keepNames: true, codeSplitting: false } },
    },
  });
  return built.output[0].code;
}

/** A script whose value is a function that takes an `Importer`, runs this module, and resolves to its exports. */
export async function moduleScript(file: string, source: string): Promise<Script> {
  const known = modules.get(file) ?? [];
  let script = known.find((version) => version.source === source)?.script;
  if (script) return script;
  try {
    script = compileChunk(source, file);
  } catch {
    // A module that was written by hand has other forms of `import` and `export`. Any other mistake is found again.
    script = compile(await joined(file, source), `${file}.joined`);
  }
  modules.set(file, [...known, { source, script }]);
  return script;
}

const templates = new Map<string, Script>();

/** Has a seat's Handlebars compile each template to a script only if no earlier seat has. It takes longer than drawing. */
export function shareTemplates(Handlebars: any, global: object): void {
  const { compile: compileAlone } = Handlebars;
  Handlebars.compile = (source: string, options?: object) => {
    if (options) return compileAlone(source, options);
    if (!templates.has(source)) templates.set(source, new Script(`(${Handlebars.precompile(source)})`));
    return Handlebars.template(templates.get(source)!.runInContext(global));
  };
}

const maps = new Map<string, SourceMap | undefined>();

/** Turns the places in a stack trace that lie in a minified bundle into places in its sources. */
export function inSources(trace: string): string {
  return trace.replace(/([^\s(]+\.mjs):(\d+):(\d+)/g, (place, file, line, column) => {
    const map = `${file}.map`;
    if (!maps.has(map))
      maps.set(map, existsSync(map) ? new SourceMap(JSON.parse(readFileSync(map, "utf8"))) : undefined);
    const found: any = maps.get(map)?.findEntry(line - 1, column - 1);
    if (!found?.originalSource) return place;
    return `${resolve(dirname(file), found.originalSource)}:${found.originalLine + 1}:${found.originalColumn + 1}`;
  });
}
