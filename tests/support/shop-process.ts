import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

export const COMMAND = path.resolve("build/server/index.js");

/** Nothing is inherited from the shell, and every outside service is off unless a test names its stand-in. */
export const QUIET_ENVIRONMENT = { PATH: process.env.PATH, TZ: "UTC", MAP_TILE_URL: "off", GEOCODER_URL: "off" };

export const scratchFolder = () => mkdtempSync(path.join(tmpdir(), "baqah-"));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** Starts the production build on a free loopback port. */
export async function startShop(environment) {
  const env = { ...QUIET_ENVIRONMENT, PORT: "0", ...environment };
  const log = [];
  let child = await launch();

  async function launch() {
    const started = spawn(process.execPath, [COMMAND, "serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
    env.PORT = await new Promise((resolve, reject) => {
      started.on("exit", (code) => reject(new Error(`The shop exited with ${code}`)));
      createInterface(started.stdout).on("line", (text) => {
        const line = JSON.parse(text);
        log.push(line);
        if (line.port) resolve(String(line.port));
      });
    });
    return started;
  }

  async function stop() {
    if (child.exitCode !== null) return child.exitCode;
    child.kill("SIGTERM");
    const [code] = await once(child, "exit");
    return code;
  }

  return {
    url: `http://127.0.0.1:${env.PORT}`,
    dataDir: env.DATA_DIR,
    log,
    pid: () => child.pid,
    stop,
    async restart() {
      await stop();
      child = await launch();
    },
  };
}
