import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
  build: {
    outDir: "../build/sandbox",
    emptyOutDir: true,
    target: "es2023",
    // Hook names derive from class names, and a stack trace should be readable.
    minify: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { output: { keepNames: true } },
  },
});
