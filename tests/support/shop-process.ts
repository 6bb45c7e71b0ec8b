import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

export const COMMAND = path.resolve("build/server/index.js");

/** Nothing is inherited from the shell, and every outside service is off unless a test names its stand-in. */
export const QUIET_ENVIRONMENT = {
  PATH: process.env.PATH,
  NODE_OPTIONS: process.env.TEST_PRELOAD,
  TZ: "UTC",
  MAP_TILE_URL: "off",
  GEOCODER_URL: "off",
};

export const scratchFolder = () => mkdtempSync(path.join(tmpdir(), "baqah-"));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** Starts the production build on a free loopback port. `options` are for a copy that is installed elsewhere. */
export async function startShop(
  environment,
  { command = [process.execPath, COMMAND, "serve"], keepsLog = true, ...options } = {},
) {
  const env = { ...QUIET_ENVIRONMENT, PORT: "0", ...environment };
  const log = [];
  let child = await launch();

  async function launch() {
    const started = spawn(command[0], command.slice(1), { ...options, env, stdio: ["ignore", "pipe", "inherit"] });
    env.PORT = await new Promise((resolve, reject) => {
      started.on("exit", (code) => reject(new Error(`The shop exited with ${code}`)));
      const lines = createInterface(started.stdout).on("line", (text) => {
        const line = JSON.parse(text);
        log.push(line);
        if (!line.port) return;
        resolve(String(line.port));
        if (keepsLog) return;
        // The shop still writes every line. They are only not parsed, which would take a core from a benchmark.
        lines.close();
        started.stdout.resume();
      });
    });
    return started;
  }

  async function stop(signal = "SIGTERM") {
    if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
    child.kill(signal);
    const [code] = await once(child, "exit");
    return code;
  }

  return {
    url: `http://127.0.0.1:${env.PORT}`,
    dataDir: env.DATA_DIR,
    env,
    log,
    pid: () => child.pid,
    stop,
    async restart(signal) {
      await stop(signal);
      child = await launch();
    },
  };
}

/** Runs one of the other commands to its end. */
export async function runCommand(args, environment) {
  const env = { ...QUIET_ENVIRONMENT, PORT: "0", ...environment };
  const child = spawn(process.execPath, [COMMAND, ...args], { env, timeout: 120_000, killSignal: "SIGKILL" });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { status, stdout, stderr };
}
