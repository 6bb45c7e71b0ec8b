// Times the built command, from its start to its exit, on a new SQLite database.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { csv, xlsx } from "../support/sheets";
import { COMMAND, QUIET_ENVIRONMENT, removeFolder, scratchFolder } from "../support/shop-process";
import { catalogue } from "./catalogue";

const ROWS = Number(process.argv[2] ?? 10_000);
const RUNS = 3;
/** The rows of each product. */
const SIZES = Number(process.argv[3] ?? 2);

function secondsToImport(DATA_DIR, content, expected) {
  const file = path.join(DATA_DIR, "catalogue");
  writeFileSync(file, content);
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [COMMAND, "import", file], {
    env: { ...QUIET_ENVIRONMENT, DATA_DIR },
    encoding: "utf8",
  });
  if (!stdout.includes(`${expected} products: ${Math.ceil(ROWS / SIZES)}\n`))
    throw new Error(`The import said: ${stdout}${stderr}`);
  return (performance.now() - started) / 1000;
}

const summary = (times) => `${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)} s`;

for (const [format, write] of Object.entries({ CSV: csv, XLSX: (rows) => xlsx([{ rows }]) })) {
  const [first, second] = [write(catalogue(ROWS, 0, SIZES)), write(catalogue(ROWS, 0.5, SIZES))];
  const [creating, updating] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const folder = scratchFolder();
    creating.push(secondsToImport(folder, first, "New"));
    updating.push(secondsToImport(folder, second, "Updated"));
    removeFolder(folder);
  }
  console.log(
    `Node ${process.versions.node}, ${ROWS} rows of ${format}: created in ${summary(creating)}, updated in ${summary(updating)}`,
  );
}
