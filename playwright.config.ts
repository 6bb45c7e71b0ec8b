import { defineConfig, type Project } from "@playwright/test";
import "./tests/support/quick-scrypt.cjs";
import { findChromium, LOOPBACK_ONLY } from "./tests/support/chromium";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 900 };

/** Each language and each script mode meets both screens. A test tagged @scripts or @no-scripts runs only so. */
function mode(language: string, scripts: boolean, viewport: typeof PHONE): Project {
  return {
    name: `${language}-${scripts ? "scripts" : "no-scripts"}`,
    // To keep CI short, scripts are on only for the enhancements and the whole journeys.
    grep: scripts && !process.env.EVERY_MODE ? /@scripts|@journey/ : undefined,
    grepInvert: scripts ? /@no-scripts/ : /@scripts/,
    use: { language, javaScriptEnabled: scripts, viewport },
  };
}

export default defineConfig<{ language: string }>({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/sample-template.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: process.env.CI ? "dot" : "list",
  use: {
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        LOOPBACK_ONLY,
        "--use-fake-device-for-media-stream",
        // The headless shell has no prompt for the camera, and refuses it without this.
        "--use-fake-ui-for-media-stream",
      ],
    },
  },
  projects: [mode("en", false, DESKTOP), mode("ar", false, PHONE), mode("en", true, PHONE), mode("ar", true, DESKTOP)],
});
