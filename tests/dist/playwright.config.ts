import { defineConfig } from "@playwright/test";
import { browserOptions } from "./programs.ts";

export default defineConfig({
  outputDir: "../../build/test-results",
  reporter: "list",
  // Only there to end a hang: no test rests on how fast the machine is.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  workers: 2,
  use: { launchOptions: browserOptions(), locale: "en-US" },
});
