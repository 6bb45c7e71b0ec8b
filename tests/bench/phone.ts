import { chromium } from "@playwright/test";
import { findChromium, LOOPBACK_ONLY } from "../support/chromium";

/** A cheap Android phone's screen. */
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export async function withBrowser(work, args = []) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: [LOOPBACK_ONLY, ...args] });
  return work(browser).finally(() => browser.close());
}
