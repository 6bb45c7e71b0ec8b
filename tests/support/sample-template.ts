import { removeFolder, scratchFolder, startShop } from "./shop-process";

/** Loads the sample shop once; each browser worker starts from its own copy. */
export default async function loadSampleTemplate() {
  const folder = scratchFolder();
  const shop = await startShop({ DATA_DIR: folder, DEMO: "1" });
  await shop.stop();
  process.env.SAMPLE_TEMPLATE = folder;
  return () => removeFolder(folder);
}
