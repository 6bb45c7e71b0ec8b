import sharp from "sharp";
import { afterAll, beforeEach, expect, test } from "vitest";
import { config } from "~/.server/platform/config";
import { instant } from "~/.server/platform/db/values";
import { findProduct, morePicturesOf } from "~/domain/catalog/products.server";
import { readPicture } from "~/domain/media/pictures.server";
import { downloadStatus } from "~/domain/workflows/sheets/download-status.server";
import { downloadDue } from "~/domain/workflows/sheets/picture-downloads.server";
import { setClock, withFreshDatabase } from "../support/database";
import { must, rowOf, rowsOf } from "../support/factories";
import { startPictureHost } from "../support/picture-host";
import { importSheet, sheetOf } from "../support/sheets";

const host = await startPictureHost();
withFreshDatabase(() => host.environment);
afterAll(host.stop);
beforeEach(() => void host.requests.splice(0));

/** Works as two instances would, letting time pass, until nothing waits. */
async function fetchAll() {
  while ((await downloadStatus()).waiting > 0) {
    await Promise.all([downloadDue(), downloadDue()]);
    setClock(instant(1));
  }
}

const widthOf = async (key) => (await sharp(await readPicture({ key, size: 1080, format: "jpg" })).metadata()).width;
const widths = async (id) =>
  Promise.all([(await rowOf("products", id)).picture, ...(await morePicturesOf(id))].map(widthOf));
const failures = async () => (await downloadStatus()).failures.map(({ code }) => code);

test("rows come first, pictures follow in the sheet's order through retries and redirects, and each is fetched once", async () => {
  const image = ["shaky/110", "gone", `to/${encodeURIComponent("/120.jpg")}`, "130.jpg"].map(host.url).join("|");
  const sheet = sheetOf({ image }, { parent_sku: "TUL-1", english_option: "Large", image: host.url("140.jpg") });
  expect(must(await importSheet(sheet))).toMatchObject({ created: 1, downloads: 5 });
  expect([host.requests, (await rowOf("products", 1)).picture]).toEqual([[], null]);

  await fetchAll();
  expect([await widths(1), await widthOf((await findProduct(1)).variants[1].picture), await failures()]).toEqual([
    [110, 120, 130],
    140,
    ["downloadMissing"],
  ]);
  expect(host.requests.filter((url) => url === "/130.jpg")).toHaveLength(1);

  host.requests.splice(0);
  must(await importSheet(sheet));
  await fetchAll();
  expect([host.requests, await widths(1), await failures()]).toEqual([["/gone"], [110, 120, 130], ["downloadMissing"]]);
});

test.each([
  ["down", "downloadFailed", 3],
  ["page", "pictureUnreadable", 1],
  ["endless", "pictureTooLarge", 1],
  [`to/${encodeURIComponent("ftp://127.0.0.1/a.jpg")}`, "downloadNotPublic", 1],
  [`to/${encodeURIComponent(`http://127.0.0.2:${host.port}/110.jpg`)}`, "downloadNotPublic", 1],
])("%s fails as %s, and nothing else does", async (path, code, tries) => {
  must(await importSheet(sheetOf({ image: host.url(path) }, { image: host.url("110.jpg") })));
  await fetchAll();
  expect([await failures(), host.requests.length - 1, await widths(2)]).toEqual([[code], tries, [110]]);
});

test("unless the operator allows it, no spelling of this machine's address is fetched", async () => {
  Object.assign(config(), { PRIVATE_PICTURE_HOSTS: [] });
  const hosts = ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::1]", "[::ffff:127.0.0.1]"];
  must(
    await importSheet(
      sheetOf({
        image: [
          ...hosts.map((name) => `http://${name}:${host.port}/110.jpg`),
          `https://localhost:${host.port}/110.jpg`,
        ].join("|"),
      }),
    ),
  );
  await fetchAll();
  expect([await failures(), host.requests]).toEqual([Array(7).fill("downloadNotPublic"), []]);
});

test("with pictures skipped none is queued, and a missing file stops nothing", async () => {
  must(await importSheet(sheetOf({ image: `${host.url("110.jpg")}|missing.jpg` }), { skipPictures: true }));
  expect(await rowsOf("pictureDownloads")).toEqual([]);
});
