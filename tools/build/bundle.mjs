import { build } from "vite";
import { Problem } from "../project.mjs";

/**
 * Runs Vite. A mistake in a source is reported without the bundler's own stack.
 * @param {import("vite").InlineConfig} config
 */
export async function bundle(config) {
  try {
    await build({ logLevel: "warn", ...config });
  } catch (error) {
    throw error instanceof Error && "errors" in error ? new Problem(error.message) : error;
  }
}
