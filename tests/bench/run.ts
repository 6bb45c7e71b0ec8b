// `npm run bench [part ...]`. docs/performance.md has the method, and the figures.
import { cpus } from "node:os";
import { removeFolder } from "../support/shop-process";
import { measureAge } from "./age";
import { measureInstall } from "./install-size";
import { measureLighthouse } from "./lighthouse";
import { measureMemory, measurePictureMemory } from "./memory";
import { measureOrders } from "./orders";
import { measurePaint } from "./paint";
import { measurePauses } from "./pauses";
import { measureCrowds, measurePeak } from "./peak";
import { measureScale } from "./scale";
import { preparePhotographedShop } from "./shops";
import { measureThroughput } from "./throughput";
import { measureWeight } from "./weight";

const PARTS = {
  weight: measureWeight,
  paint: measurePaint,
  lighthouse: measureLighthouse,
  throughput: measureThroughput,
  memory: measureMemory,
  scale: measureScale,
  orders: measureOrders,
  peak: measurePeak,
  crowds: measureCrowds,
  age: measureAge,
  pauses: measurePauses,
  pictures: measurePictureMemory,
  install: measureInstall,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => name in PARTS)) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
const template = await preparePhotographedShop();
try {
  for (const name of wanted) {
    console.log(`\n## ${name}\n`);
    await PARTS[name](template);
  }
} finally {
  removeFolder(template.folder);
}
