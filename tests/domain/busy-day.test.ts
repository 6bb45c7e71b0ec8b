import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { fileStore } from "~/.server/platform/adapters/files";
import { findProduct } from "~/domain/catalog/products.server";
import { checkPassword } from "~/domain/customers/sign-in.server";
import { cleanPicture } from "~/domain/media/clean-picture.server";
import { readPicture, storePicture } from "~/domain/media/pictures.server";
import { preparePictures } from "~/domain/media/prepare-pictures.server";
import { HASH_QUEUES, hashPassword } from "~/domain/passwords/hash.server";
import { ok } from "~/domain/shared/result";
import { checkStaffPassword } from "~/domain/staff/sessions.server";
import { withFreshDatabase } from "../support/database";
import { makeProduct, makeStaff, must, uniquePhone } from "../support/factories";
import { asUpload, plainPicture } from "../support/files";

withFreshDatabase();

test("shoppers past the queue's bound are asked to try again, and staff do not wait behind the rest", async () => {
  const passwordHash = await hashPassword("jasmine tea");
  const owner = await makeStaff("owner", { passwordHash });
  let release: () => void;
  void HASH_QUEUES.shoppers(
    () =>
      new Promise((resolve) => {
        release = resolve;
      }),
  );

  const crowd = Array.from({ length: 40 }, (_, index) =>
    checkPassword({ phone: uniquePhone(), password: "a guess" }, `10.0.0.${index}`),
  );
  expect(await crowd.at(-1)).toMatchObject({ code: "signInBusy" });
  expect(await checkStaffPassword(owner.email, "jasmine tea", "10.0.1.1")).toEqual(ok(owner.id));
  release();
  expect((await Promise.all(crowd))[0]).toMatchObject({ code: "wrongCredentials" });
});

test("ten requests at once for a new size make it once", async () => {
  const key = must(await storePicture(asUpload(await plainPicture())));
  const write = vi.spyOn(fileStore(), "write");
  const answers = await Promise.all(Array.from({ length: 10 }, () => readPicture({ key, size: 160, format: "webp" })));
  expect([write.mock.calls.length, answers.every((answer) => answer.length > 0)]).toEqual([1, true]);
});

test("a product's picture is sized in the background, and its card then has its colour and AVIF", async () => {
  const noise = { type: "gaussian", mean: 128, sigma: 30 };
  const grainy = await sharp({ create: { width: 340, height: 340, channels: 3, noise } })
    .blur(1)
    .png()
    .toBuffer();
  const picture = must(await storePicture(asUpload(grainy)));
  const [id, lost] = [await makeProduct({ picture }), await makeProduct({ picture: "0".repeat(20) })];
  expect((await findProduct(id)).look).toBeUndefined();

  expect([await preparePictures(), await preparePictures()]).toEqual([2, 0]);
  expect([(await findProduct(id)).look, (await findProduct(lost)).look]).toEqual([
    { colour: expect.stringMatching(/^#([78].){3}$/), hasAvif: true },
    undefined,
  ]);
  expect(await fileStore().size(`pictures/${picture}/1080.avif`)).toBeGreaterThan(0);
});

test("a progressive JPEG that would not fit in memory is refused from its header", async () => {
  const small = await sharp(await plainPicture())
    .jpeg({ progressive: true })
    .toBuffer();
  expect((await cleanPicture(asUpload(small))).ok).toBe(true);
  // The frame's header holds the height and the width.
  const frame = small.indexOf(Buffer.from([0xff, 0xc2]));
  for (const offset of [5, 7]) small.writeUInt16BE(10_000, frame + offset);
  expect(await cleanPicture(asUpload(small))).toMatchObject({ code: "pictureTooHeavy" });
});
