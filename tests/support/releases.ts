import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const FOLDER = "tests/support/releases";

/** One small shop as each release stored it, and what that release's API said of it. docs/testing.md has more. */
export const RELEASES = readdirSync(FOLDER).map((commit) => ({
  commit,
  backup: path.resolve(FOLDER, commit, "backup.tar.gz"),
  unpackTo: (folder) => void execFileSync("tar", ["-xzf", path.join(FOLDER, commit, "data.tar.gz"), "-C", folder]),
  ...JSON.parse(readFileSync(path.join(FOLDER, commit, "recorded.json"), "utf8")),
}));
