import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { type Pictures, toSvg } from "./canvas/picture";
import { addonPictures } from "./recipes/addons";
import { bouquetPictures } from "./recipes/bouquets";
import { boxPictures } from "./recipes/boxes";
import { cakePictures } from "./recipes/cakes";
import { cardPictures } from "./recipes/cards";
import { chocolatePictures } from "./recipes/chocolate";
import { galleryPictures } from "./recipes/gallery";
import { plantPictures } from "./recipes/plants";
import { vasePictures } from "./recipes/vases";

const pictures: Pictures = {
  ...bouquetPictures,
  ...boxPictures,
  ...vasePictures,
  ...plantPictures,
  ...chocolatePictures,
  ...cakePictures,
  ...addonPictures,
  ...cardPictures,
  ...galleryPictures,
};

const requested = process.argv.slice(2);

for (const name of requested.length > 0 ? requested : Object.keys(pictures)) {
  const picture = pictures[name];
  if (!picture) throw new Error(`No picture is called "${name}"`);
  const { size } = await sharp(Buffer.from(toSvg(name, picture)))
    .removeAlpha()
    .webp({ quality: 80, smartSubsample: true })
    .toFile(fileURLToPath(new URL(`../../app/.server/main/sample/pictures/${name}.webp`, import.meta.url)));
  console.log(`${name}.webp ${Math.round(size / 1024)} KB`);
}
