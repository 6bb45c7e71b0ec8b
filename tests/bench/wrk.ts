import { execFile, execFileSync, spawnSync } from "node:child_process";
import { promisify } from "node:util";

export const BROWSER_HEADERS = {
  "User-Agent":
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36",
  Accept: "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8",
  "Accept-Encoding": "gzip, deflate, br, zstd",
  "Accept-Language": "en-US,en;q=0.9,ar;q=0.8",
};

/** A client written in JavaScript could not keep up with the bare server, and would flatter the shop. */
export async function requestsPerSecond(url, headers, seconds) {
  if (spawnSync("wrk").error) execFileSync(".ci/install", ["wrk"], { stdio: ["ignore", "ignore", "inherit"] });
  const sent = Object.entries({ ...BROWSER_HEADERS, ...headers }).flatMap(([name, value]) => [
    "-H",
    `${name}: ${value}`,
  ]);
  const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c16", `-d${seconds}s`, "--timeout=30s", ...sent, url]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)[1]);
}
