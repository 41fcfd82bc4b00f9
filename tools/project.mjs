import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's name, the system's id and the name of its folder in Foundry. */
export const ID = "legend-and-edge";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string[]} parts */
export const inProject = (...parts) => join(ROOT, ...parts);

export const DIST = inProject("dist");

/**
 * A path as its typist meant it. npm runs scripts from the project's folder, wherever they were typed,
 * and not every shell expands "~".
 * @param {string} path
 */
export function typedPath(path) {
  const movedByNpm = resolve(ROOT) === process.cwd() && process.env.INIT_CWD;
  return resolve(movedByNpm || ".", path.replace(/^~(?=$|[/\\])/, homedir));
}

/** A failure that the user can put right. It is printed without a stack. */
export class Problem extends Error {}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Whether the file system refused something, which is no fault of the program's.
 * @param {unknown} error
 * @returns {error is NodeJS.ErrnoException}
 */
export const isFileError = (error) => error instanceof Error && "syscall" in error && "path" in error;

/**
 * Like `statSync`, but undefined where there is nothing. Unlike `existsSync`, it throws for what it may not see.
 * @param {string} path
 */
export function lookAt(path) {
  try {
    return statSync(path);
  } catch (error) {
    if (isFileError(error) && ["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return undefined;
    throw error;
  }
}

/** @param {string} file */
export function readJson(file) {
  const text = readFileSync(file, "utf8");
  try {
    // Editors on Windows may start a file with a byte order mark.
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Problem(`${file} is not valid JSON: ${reasonOf(error)}`);
  }
}

/**
 * Lists the files at or under a path, in a fixed order.
 * @param {string} root
 * @param {string} [path] relative to `root`
 * @returns {string[]} paths relative to `root`, with forward slashes on every platform
 */
export function filesIn(root, path = "") {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesIn(root, posix.join(path, name)));
}
