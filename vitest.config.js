import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    // Generous, so that a busy machine fails nothing: speed is measured by `npm run bench`.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    coverage: {
      include: ["src/rules/**/*.ts"],
      reporter: ["text-summary", "html"],
      thresholds: { branches: 95 },
    },
  },
});
