import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  logLevel: "warn",
  resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
  build: {
    outDir: "../build/table",
    emptyOutDir: true,
    target: "esnext",
    sourcemap: true,
    license: { fileName: "licenses.md" },
    // Hook names and stored dice are made from class names.
    rolldownOptions: { output: { keepNames: true } },
  },
});
