import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js", "test/**/*.test.ts"],
    setupFiles: ["test/support/setup.js"],
    // By default one core is left free, which on two cores runs one file at a time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
