import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    // The nearest match for the oldest WebKitGTK that Tauri 2 runs on.
    target: "safari15",
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
    // The bundle is read from the binary, so splitting it would save nothing.
    chunkSizeWarningLimit: 800,
  },
  test: { environment: "jsdom", setupFiles: ["test/setup.ts"], maxWorkers: 1, testTimeout: 30000 },
});
