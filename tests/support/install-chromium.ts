import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./chromium";

if (!findChromium()) {
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  const command =
    isDebian && process.getuid?.() === 0
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-noto-core"
      : "npx playwright install chromium";
  console.log(`No Chromium was found, so running: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
