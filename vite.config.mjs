import { defineConfig } from "vite";

/** The first browsers with both CSS nesting and `light-dark()`, so that the build rewrites neither. */
const target = ["chrome123", "firefox127", "safari17.5"];

/** The system's script and stylesheet. `npm run build` adds the files around them. */
export default defineConfig({
  publicDir: false,
  build: {
    target,
    outDir: "dist",
    emptyOutDir: false,
    sourcemap: true,
    cssCodeSplit: true,
    lib: { entry: { "legend-and-edge": "src/main.ts", styles: "styles/index.css" }, formats: ["es"] },
    rolldownOptions: {
      output: {
        entryFileNames: "[name].mjs",
        assetFileNames: "legend-and-edge[extname]",
        minify: true,
        // Foundry stores a Roll's and a term's class name, and finds the class by it after a reload.
        keepNames: true,
      },
    },
  },
});
