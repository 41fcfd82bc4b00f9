import { parseArgs } from "node:util";
import { isFileError, Problem } from "./project.mjs";

/**
 * A flag with a `value` (the value's name in the help) takes one; any other is a switch.
 * @typedef {{ help: string, value?: string }} Flag
 */

/**
 * @typedef {object} Command
 * @property {string} script its name in package.json
 * @property {string} [usage] how it is called, if not only through that script
 * @property {string} summary
 * @property {Record<string, Flag>} [flags]
 * @property {string[]} [words] the words that it takes besides flags
 * @property {(given: Given) => unknown} run
 */

/** @typedef {{ values: Record<string, string>, switches: Set<string>, words: string[] }} Given */

/**
 * Runs a command. A Problem, or a file that cannot be used, becomes one message and exit code 1.
 * Anything else keeps its stack.
 * @param {Command} command
 * @param {string[]} [args]
 */
export async function main(command, args = process.argv.slice(2)) {
  try {
    if (args.includes("--help") || args.includes("-h")) return console.log(helpFor(command));
    refuseFlagsKeptByNpm(command);
    await command.run(readArguments(command, args));
  } catch (error) {
    if (error instanceof Problem) console.error(error.message);
    else if (isFileError(error)) console.error(fileProblem(error));
    else throw error;
    process.exitCode = 1;
  }
}

/** @param {NodeJS.ErrnoException} error */
function fileProblem({ code, message }) {
  const advice =
    code === "EACCES" || code === "EPERM" ? "\nCheck that your user may read and write there." : "";
  return `Could not use a file or folder: ${message}${advice}`;
}

/**
 * @param {Command} command
 * @param {string[]} args
 * @returns {Given}
 */
function readArguments({ flags = {}, words = [] }, args) {
  const valued = Object.keys(flags).filter((name) => flags[name]?.value);
  const options = Object.fromEntries(valued.map((name) => [name, /** @type {const} */ ({ type: "string" })]));
  /** @type {Given} */
  const given = { values: {}, switches: new Set(), words: [] };

  // Not strict, because Node's own messages do not say what the choices are.
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional") {
      const choices = words.length ? `Choose from: ${words.join(", ")}.` : "See --help.";
      if (!words.includes(token.value)) throw new Problem(`Unexpected argument "${token.value}". ${choices}`);
      given.words.push(token.value);
    } else if (token.kind === "option") {
      const { name, rawName, value } = token;
      if (!Object.hasOwn(flags, name)) {
        const known = [...Object.keys(flags), "help"].map((flag) => `--${flag}`);
        throw new Problem(`Unknown flag ${rawName}. The flags are: ${known.join(", ")}.`);
      } else if (!valued.includes(name)) {
        if (value !== undefined) throw new Problem(`${rawName} takes no value.`);
        given.switches.add(name);
      } else {
        if (!value || value.startsWith("--")) {
          throw new Problem(`${rawName} needs a value: ${rawName} ${flags[name]?.value}.`);
        }
        given.values[name] = value;
      }
    }
  }
  return given;
}

/**
 * Without "--", npm takes a script's flags as its own settings, and the script would run on its defaults.
 * @param {Command} command
 */
function refuseFlagsKeptByNpm({ script, flags = {} }) {
  if (process.env.npm_lifecycle_event !== script) return;
  for (const [name, { value = "" }] of Object.entries(flags)) {
    if (`npm_config_${name.replace(/^no-/, "").replaceAll("-", "_")}` in process.env) {
      const example = `npm run ${script} -- --${name} ${value}`.trim();
      throw new Problem(
        `npm kept --${name} for itself. Write: ${example}\nIn PowerShell, write '--' in quotes.`,
      );
    }
  }
}

/** @param {Command} command */
function helpFor({ script, usage, summary, flags = {}, words }) {
  const rows = Object.entries({ ...flags, help: { help: "Show this help.", value: undefined } }).map(
    ([name, { help, value = "" }]) => `  ${`--${name} ${value}`.padEnd(20)}${help}`,
  );
  const call = `npm run ${script} -- ${words ? `[${words.join("] [")}]` : "[flags]"}`;
  return [`Usage: ${usage ? `${usage}\n   or: ` : ""}${call}`, "", summary, "", ...rows].join("\n");
}
