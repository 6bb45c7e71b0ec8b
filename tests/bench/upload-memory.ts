// Measures how far one 100 MB video raises the production server's resident memory. Linux only: it reads /proc.

import { startUp } from "~/.server/main/startup";
import { readConfig } from "~/.server/platform/config";
import { closeDatabase } from "~/.server/platform/db/database";
import { signedInHeaders } from "~/.server/web/session";
import { makeCustomer, makeProduct } from "../support/factories";
import { videoClip } from "../support/files";
import { resetPeakMemory } from "../support/memory";
import { QUIET_ENVIRONMENT, removeFolder, scratchFolder, startShop } from "../support/shop-process";

const RUNS = 5;
const MEGABYTE = 1024 * 1024;

async function measure() {
  const DATA_DIR = scratchFolder();
  const shop = await startShop({ DATA_DIR });
  await startUp(readConfig({ ...QUIET_ENVIRONMENT, DATA_DIR }));
  const cookie = (await signedInHeaders((await makeCustomer()).token))["Set-Cookie"].split(";")[0];
  const product = `${shop.url}/products/${await makeProduct()}`;

  async function upload(bytes) {
    const body = new FormData();
    body.append("video", new Blob([Buffer.concat([videoClip("mp4")], bytes)]), "clip.mp4");
    const { status } = await fetch(product, { method: "POST", body, headers: { cookie }, redirect: "manual" });
    if (status !== 303) throw new Error(`The upload was answered with ${status}`);
  }

  // A small upload first, so that loading the code is not counted.
  await upload(64 * 1024);
  const growth = resetPeakMemory(shop.pid());
  await upload(100 * MEGABYTE);
  const added = growth();

  await closeDatabase();
  await shop.stop();
  removeFolder(DATA_DIR);
  return added;
}

const results = [];
for (let run = 0; run < RUNS; run++) results.push((await measure()).toFixed(1));
console.log(`Node ${process.versions.node}: a 100 MB video added ${results.join(", ")} MiB at its peak`);
