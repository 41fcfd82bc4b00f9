import { Problem } from "./project.mjs";

/**
 * Runs a script's work. A Problem becomes one message and exit code 1; anything else keeps its stack.
 * @param {(args: string[]) => unknown} work
 */
export async function main(work) {
  try {
    await work(process.argv.slice(2));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
