import { execFileSync } from "node:child_process";
import { printTable } from "./report";

/** The packages that the container keeps, as they lie in this checkout. */
export function measureInstall() {
  const run = (command, ...args) =>
    execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] })
      .trim()
      .split("\n");
  const [, ...packages] = run("npm", "ls", "--omit=dev", "--omit=peer", "--all", "--parseable");
  printTable([{ "Production packages, MiB": Number.parseInt(run("du", "-smc", ...packages).at(-1), 10) }]);
}
