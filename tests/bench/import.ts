// Times the built command, from its start to its exit, on a new SQLite database.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { csv, xlsx } from "../support/sheets";
import { COMMAND, QUIET_ENVIRONMENT, removeFolder, scratchFolder } from "../support/shop-process";

const ROWS = Number(process.argv[2] ?? 10_000);
const RUNS = 3;
/** The rows of each product. */
const SIZES = Number(process.argv[3] ?? 2);

const HEADER =
  "sku,english_name,arabic_name,price,category,occasions,stock,most_selling,fresh_pick,english_description,arabic_description,parent_sku,english_option,arabic_option,sale_price";

function catalogue(priceRise) {
  const rows = Array.from({ length: ROWS }, (_, n) => [
    `SKU-${n}`,
    `Garden bouquet ${n}`,
    `باقة الحديقة ${n}`,
    50 + (n % 900) + priceRise,
    `Category ${n % 20}`,
    `Occasion ${n % 7}|Occasion ${7 + (n % 5)}`,
    n % 3 ? n % 80 : "",
    Number(n % 10 === 0),
    Number(n % 15 === 0),
    `Roses, lisianthus and eucalyptus, tied by hand and wrapped in linen paper. Arrangement ${n}.`,
    `جوري وليزيانثوس وأوكالبتوس، منسّقة يدويًا وملفوفة بورق الكتان. التنسيق ${n}.`,
    n % SIZES ? `SKU-${n - (n % SIZES)}` : "",
    `Size ${n % SIZES}`,
    `مقاس ${n % SIZES}`,
    n % 5 ? "" : 45,
  ]);
  return [HEADER.split(","), ...rows];
}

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
  const [first, second] = [write(catalogue(0)), write(catalogue(0.5))];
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
