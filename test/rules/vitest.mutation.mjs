import { defineConfig } from "vitest/config";

// For `npm run mutate`, which starts the tests once for each mutant. The rules keep no state, so the files
// can share one copy of them.
export default defineConfig({
  test: { include: ["test/rules/**/*.test.ts"], isolate: false, testTimeout: 120_000 },
});
