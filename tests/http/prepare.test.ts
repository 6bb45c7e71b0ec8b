import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { removeFolder, scratchFolder } from "../support/shop-process";

test("npx in a built checkout builds nothing under the running shop, where an install does", () => {
  const cwd = scratchFolder();
  onTestFinished(() => removeFolder(cwd));
  const { name, version, bin, scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const files = {
    "package.json": JSON.stringify({
      name,
      version,
      bin,
      scripts: { prepare: scripts.prepare, build: "touch rebuilt" },
    }),
    "app/root.tsx": "",
    "node_modules/@react-router/dev/package.json": "{}",
    [bin.baqah]: "#!/bin/sh\necho ran",
  };
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.join(cwd, file, ".."), { recursive: true });
    writeFileSync(path.join(cwd, file), content, { mode: 0o755 });
  }
  const env = {
    PATH: process.env.PATH,
    npm_config_cache: path.join(cwd, "cache"),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  const run = (command, ...args) => spawnSync(command, args, { cwd, env, encoding: "utf8" }).stdout;

  expect([run("npx", "baqah"), existsSync(path.join(cwd, "rebuilt"))]).toEqual(["ran\n", false]);
  run("npm", "run", "prepare");
  expect(existsSync(path.join(cwd, "rebuilt"))).toBe(true);
});
