import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Rules are pure, so their tests share one load of the source. Only the tools' tests mock modules.
    projects: [
      {
        extends: true,
        test: { name: "source", include: ["test/**/*.test.js"], exclude: ["test/tools"], isolate: false },
      },
      { extends: true, test: { name: "tools", include: ["test/tools/*.test.js"] } },
    ],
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
