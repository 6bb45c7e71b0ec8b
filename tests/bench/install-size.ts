import { execFileSync } from "node:child_process";
import { printTable } from "./report";

/** The packages that the container keeps, as they lie in this checkout. */
export function measureInstall() {
  const run = (command, ...args) =>
    execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] })
      .trim()
      .split("\n");
  const [, ...packages] = run("npm", "ls", "--omit=dev", "--all", "--parseable");
  // It is only an optional peer, which the container drops.
  const kept = packages.filter((folder) => !folder.endsWith("/typescript"));
  printTable([{ "Production packages, MiB": Number.parseInt(run("du", "-smc", ...kept).at(-1), 10) }]);
}
