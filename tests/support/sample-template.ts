import { readdirSync } from "node:fs";
import { removeFolder, scratchFolder, startShop } from "./shop-process";

/** Loads the sample shop once, with the picture sizes that pages show. Each browser worker starts from its own copy. */
export default async function loadSampleTemplate() {
  const folder = scratchFolder();
  const shop = await startShop({ DATA_DIR: folder, DEMO: "1" });
  for (const key of readdirSync(`${folder}/files/pictures`))
    await Promise.all(
      [160, 320, 480].map(async (size) => (await fetch(`${shop.url}/pictures/${key}-${size}.webp`)).blob()),
    );
  await shop.stop();
  process.env.SAMPLE_TEMPLATE = folder;
  return () => removeFolder(folder);
}
