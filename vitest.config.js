import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js", "test/**/*.test.ts"],
    setupFiles: ["test/support/setup.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
