import sharp from "sharp";
import { expect, test } from "vitest";
import { updateProfileAndAvatar } from "~/domain/customers/profile.server";

import { customerOfToken } from "~/domain/customers/tokens.server";
import { PICTURE_SIZES, parsePictureName } from "~/domain/media/pictures";
import { readPicture, storePicture } from "~/domain/media/pictures.server";
import { withFreshDatabase } from "../support/database";
import { makeCustomer, must } from "../support/factories";
import { asUpload, HEIC_BYTES, plainPicture, portraitPhoto } from "../support/files";

withFreshDatabase();

test("a portrait phone photo is upright at every size, with its metadata gone", async () => {
  const photo = await portraitPhoto();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });
  const key = must(await storePicture(asUpload(photo)));

  for (const size of PICTURE_SIZES) {
    for (const format of ["webp", "jpg"]) {
      const picture = sharp(await readPicture({ key, size, format }));
      const { width, height, exif, orientation, format: written } = await picture.metadata();
      expect([width, written, exif, orientation]).toEqual([
        Math.min(size, 900),
        format.replace("jpg", "jpeg"),
        undefined,
        undefined,
      ]);
      expect(height / width).toBeCloseTo(4 / 3, 1);
      const [red, , blue] = await picture
        .extract({ left: width - 10, top: 10, width: 1, height: 1 })
        .raw()
        .toBuffer();
      expect(red - blue).toBeGreaterThan(200);
    }
  }
});

test.each([
  ["HEIC", async () => HEIC_BYTES, "pictureHeic"],
  ["text", async () => Buffer.from("not a picture"), "pictureUnreadable"],
  [
    "SVG",
    async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    "pictureUnreadable",
  ],
  ["half a PNG", async () => (await plainPicture()).subarray(0, 300), "pictureUnreadable"],
  ["111 megapixels", () => plainPicture(11_000, 10_100), "pictureTooManyPixels"],
])("%s is refused by its cause", async (_name, bytes, code) => {
  expect((await storePicture(asUpload(await bytes()))).code).toBe(code);
});

test("only the sizes and formats on offer have a name", () => {
  const key = "0123456789abcdef0123";
  expect(parsePictureName(`${key}-320.webp`)).toEqual({ key, size: 320, format: "webp" });
  expect([`${key}-321.webp`, `${key}-320.png`, "../x-320.jpg"].map(parsePictureName).filter(Boolean)).toEqual([]);
});

test("a replaced avatar's files are removed", async () => {
  const { token } = await makeCustomer();
  const current = () => customerOfToken(token);
  must(
    await updateProfileAndAvatar(
      { customer: await current(), token: "" },
      await current(),
      asUpload(await plainPicture()),
    ),
  );
  const first = { key: (await current()).avatar, size: 160, format: "jpg" };
  expect(await readPicture(first)).toBeInstanceOf(Buffer);
  must(await updateProfileAndAvatar({ customer: await current(), token: "" }, await current(), null));
  expect([(await current()).avatar, await readPicture(first)]).toEqual([null, undefined]);
});
