import sharp from "sharp";
import { fileStore } from "~/.server/platform/adapters/files";

const SIDE = 1600;
/** Grain at the scale of petals' veins, of fabric and of a sensor: the layer's side in pixels, and its strength. */
const GRAINS = [
  [120, 6],
  [400, 9],
  [SIDE, 6],
];

async function grain([side, sigma]) {
  const noise = { type: "gaussian", mean: 128, sigma };
  const layer = await sharp({ create: { width: side, height: side, channels: 3, noise } })
    .png()
    .toBuffer();
  return { input: await sharp(layer).resize(SIDE).png({ compressionLevel: 0 }).toBuffer(), blend: "hard-light" };
}

/** The sample shop's drawings compress far better than photographs, so each stored one is given a photograph's grain. */
export async function turnPicturesIntoPhotographs(dataDir) {
  const layers = await Promise.all(GRAINS.map(grain));
  for await (const key of fileStore().list("pictures")) {
    const drawing = sharp(`${dataDir}/files/${key}`).resize(SIDE, SIDE);
    await fileStore().write(key, await drawing.composite(layers).jpeg({ quality: 90 }).toBuffer());
  }
}

/** As large as a phone's camera makes them: 12 megapixels. */
export async function phonePhotograph() {
  const { input } = await grain([1000, 40]);
  return sharp(input).resize(4032, 3024).jpeg({ quality: 90 }).toBuffer();
}
