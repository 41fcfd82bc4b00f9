import { defineConfig } from "vite";

// Foundry stores a Roll's and a term's class name, and finds the class by it after a reload.
const keepNames = { class: true, function: false };

/** @type {import("vite").BuildEnvironmentOptions} */
const script = {
  sourcemap: true,
  // Vite's own pass leaves a library's whitespace in; the output option below does the whole job.
  minify: false,
  lib: { entry: "src/main.ts", formats: ["es"] },
  rolldownOptions: {
    output: {
      entryFileNames: "legend-and-edge.mjs",
      // A page that was open during an update must never fetch the new release's half of the code.
      chunkFileNames: "scripts/[name]-[hash].mjs",
      // All that starts a page is one file, which the entry imports. Nothing may import the entry: a host that adds a
      // version to its address would then run it twice.
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      keepNames: true,
      comments: false,
      minify: {
        compress: { keepNames },
        mangle: { toplevel: true, keepNames },
        codegen: { removeWhitespace: true },
      },
    },
  },
};

/** @type {import("vite").BuildEnvironmentOptions} */
const styles = {
  cssCodeSplit: true,
  lib: { entry: "styles/index.css", formats: ["es"] },
  // The fonts lie beside the built stylesheet. Vite would write them into it.
  rolldownOptions: { external: [/^fonts\//], output: { assetFileNames: "legend-and-edge[extname]" } },
};

/** The system's script, or with `--mode styles` its stylesheet. `npm run build` makes both, and the rest. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  build: {
    // The first browsers with both CSS nesting and `light-dark()`, so that the build rewrites neither.
    target: ["chrome123", "firefox127", "safari17.5"],
    emptyOutDir: false,
    ...(mode === "styles" ? styles : script),
  },
}));
