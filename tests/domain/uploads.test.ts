import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { beforeEach, expect, test } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { addToCart } from "~/domain/cart/write-line.server";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { attachPhoto } from "~/domain/orders/staff-actions.server";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { sweepUploads } from "~/domain/uploads/upload-quota.server";
import { openUpload } from "~/domain/uploads/uploads.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  fillCart,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  pickupChoices,
  rowsOf,
  update,
} from "../support/factories";
import { asUpload, HAS_FFMPEG, HEIC_BYTES, plainPicture, portraitPhoto, videoClip } from "../support/files";

withFreshDatabase();

let sara: { id: number };
const store = (kind, bytes) => storeUpload(sara.id, kind, asUpload(bytes));
const storePicture = async () => must(await store("cardPicture", await plainPicture())).id;
const read = async (id, part) => buffer(await (await openUpload(sara.id, id, part)).read());

async function expectKept(ids) {
  expect((await rowsOf("uploads")).map(({ id }) => id).sort()).toEqual(ids.toSorted());
  expect(readdirSync(path.join(config().DATA_DIR, "files/uploads")).sort()).toEqual(ids.toSorted());
}

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  sara = await makeCustomer();
});

test.each([
  ["mp4", "video/mp4"],
  ["mov", "video/quicktime"],
  ["webm", "video/webm"],
  ["3gp", "video/3gpp"],
])("a %s video is known by its content, and kept byte for byte", async (extension, contentType) => {
  const { id, hasThumbnail } = must(await store("video", videoClip(extension)));
  expect(await openUpload(sara.id, id, "file")).toMatchObject({ contentType });
  expect(await read(id, "file")).toEqual(videoClip(extension));
  expect(hasThumbnail).toBe(HAS_FFMPEG);
});

test.runIf(HAS_FFMPEG).each([
  ["Android", ["-f", "mov", "-metadata", "location=+24.7136+046.6753/"]],
  ["3GP", ["-f", "mp4", "-movflags", "faststart", "-metadata", "location=+24.7136+046.6753/"]],
  [
    "an iPhone",
    [
      ...["-f", "mov", "-movflags", "use_metadata_tags"],
      ...["-metadata", "com.apple.quicktime.location.ISO6709=+24.7136+046.6753+612.000/"],
    ],
  ],
])("a video's place, tagged as %s does, is erased and its frames are not", async (_, tagging) => {
  const ffmpeg = (file, ...output) => execFileSync("ffmpeg", ["-v", "error", "-y", "-i", file.path, ...output]);
  const tagsOf = (file) => String(ffmpeg(file, "-f", "ffmetadata", "-"));
  const framesOf = (file) => String(ffmpeg(file, "-f", "md5", "-"));
  const filmed = asUpload("");
  ffmpeg(asUpload(videoClip("mp4")), "-c", "copy", ...tagging, filmed.path);
  expect(tagsOf(filmed)).toContain("24.7136");

  const stored = asUpload(await read(must(await store("video", readFileSync(filmed.path))).id, "file"));
  expect(tagsOf(stored)).not.toMatch(/24\.71|46\.67|612/);
  expect(framesOf(stored)).toBe(framesOf(filmed));
});

test("a video that ends in nonsense is stored as it came, and one with no film in it is refused", async () => {
  const clip = videoClip("mp4");
  const withSize = (size) => Buffer.concat([clip, Buffer.from(`${size}moov${"\xff".repeat(8)}`, "latin1")]);
  for (const bytes of [...["\0\0\0\0", "\0\0\0\x01", "\0\0\0\x03"].map(withSize)]) {
    expect(await read(must(await store("video", bytes)).id, "file")).toEqual(bytes);
  }
  for (const bytes of [videoClip("mov").subarray(0, 36), clip.subarray(0, -30), videoClip("webm").subarray(0, 60)])
    expect((await store("video", bytes)).code).toBe("videoUnreadable");
});

test.runIf(HAS_FFMPEG)("ffmpeg makes the thumbnail", async () => {
  const { id } = must(await store("recordedVideo", videoClip("webm")));
  expect(await sharp(await read(id, "thumbnail")).metadata()).toMatchObject({
    format: "jpeg",
    width: 480,
    height: 360,
  });
});

test("without ffmpeg a video is stored all the same", async () => {
  setConfig({ ...config(), FFMPEG_PATH: path.join(config().DATA_DIR, "no-ffmpeg") });
  const { id, hasThumbnail } = must(await store("video", videoClip("mp4")));
  expect([hasThumbnail, await openUpload(sara.id, id, "thumbnail")]).toEqual([false, undefined]);
});

test("text, a picture or HEIC is no video", async () => {
  for (const bytes of [Buffer.from("just words"), await plainPicture(), HEIC_BYTES]) {
    expect(await store("video", bytes)).toMatchObject({ code: "videoUnreadable", field: "video" });
  }
});

test("a card picture is upright and loses its position", async () => {
  const { id } = must(await store("cardPicture", await portraitPhoto()));
  const { width, height, exif } = await sharp(await read(id, "file")).metadata();
  expect([width, height, exif]).toEqual([900, 1200, undefined]);
});

test("a file is its sender's alone, and only good for what it was sent as", async () => {
  const [id, other, productId] = [await storePicture(), await makeCustomer(), await makeProduct()];
  const attach = (customer, personalization) => addToCart(customer.id, { productId, quantity: 1, personalization });
  expect(await openUpload(other.id, id, "file")).toBeUndefined();
  expect([(await attach(other, { cardPictureId: id })).code, (await attach(sara, { videoId: id })).code]).toEqual([
    "uploadGone",
    "uploadGone",
  ]);
});

test("an eleventh unattached file pushes out the oldest", async () => {
  const ids = [];
  for (let minute = 10; minute < 21; minute++) {
    setClock(`2027-02-10T09:${minute}:00Z`);
    ids.push(await storePicture());
  }
  await expectKept(ids.slice(1));
});

test("the quota pushes out unattached files, and refuses when the cart's own fill it", async () => {
  const fillQuota = (id) => update("uploads", id, { size: 500 * 1024 * 1024 });
  await fillQuota(await storePicture());
  const cardPictureId = await storePicture();
  await expectKept([cardPictureId]);

  await fillCart(sara, await makeProduct(), 1, { personalization: { cardPictureId } });
  await fillQuota(cardPictureId);
  expect((await store("cardPicture", await plainPicture())).code).toBe("uploadQuota");
  await expectKept([cardPictureId]);
});

test("the sweep takes unattached files after a day, and all of a deleted account's", async () => {
  const [loose, inCart, ordered] = [await storePicture(), await storePicture(), await storePicture()];
  const order = await makeOrder(sara, pickupChoices(await makePlaces()), undefined, {
    personalization: { cardPictureId: ordered },
  });
  await fillCart(sara, await makeProduct(), 1, { personalization: { cardPictureId: inCart } });
  await sweepUploads();
  await expectKept([loose, inCart, ordered]);

  setClock("2027-02-11T09:00:00Z");
  await sweepUploads();
  await expectKept([inCart, ordered]);

  await deleteAccount(sara);
  await sweepUploads();
  await expectKept([ordered]);
  must(await cancelOwnOrder(sara.id, order));
  await sweepUploads();
  await expectKept([]);
});

test("a photo added to a deleted account's closed order is refused, and not kept", async () => {
  const id = await makeOrder(sara, pickupChoices(await makePlaces()));
  must(await cancelOwnOrder(sara.id, id));
  await deleteAccount(sara);
  const attached = await attachPhoto({ id, buyer: sara }, asUpload(await plainPicture()), await makeStaff());
  expect(attached).toMatchObject({ code: "statusChanged" });
  await sweepUploads();
  await expectKept([]);
});
