import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src-core,src-node,renderer,electron,cli,scripts,unreal}/**/*.test.{ts,tsx}"],
    setupFiles: ["src-core/testing/seed-properties.ts"],
    testTimeout: 60_000,
    hookTimeout: 300_000,
  },
});
