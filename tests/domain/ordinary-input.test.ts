import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { config } from "~/.server/platform/config";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { couponByCode } from "~/domain/coupons/coupons.server";
import { searchCustomers } from "~/domain/customers/look-up.server";
import { pastedPoint } from "~/domain/map/readers";
import { storePicture } from "~/domain/media/pictures.server";
import { findOutstanding, listBoard } from "~/domain/orders/board.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { parseRiyals } from "~/domain/shared/money";

import { salesBetween } from "~/domain/workflows/reports/sales.server";
import { exportCsv } from "~/domain/workflows/sheets/export.server";
import { importCatalogue } from "~/domain/workflows/sheets/import-catalogue.server";
import { withFreshDatabase } from "../support/database";
import {
  fillCart,
  inDays,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  rowOf,
  update,
  VAT_NUMBER,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { sheetOf, zip } from "../support/sheets";

withFreshDatabase();

test.each([
  ["Sara Omar Harbi", "Sara Harbi"],
  ["عبد الله", "عبدالله"],
  ["عبدالله", "عبد الله"],
  ["محمّد سالم", "محمد سالم"],
  ["نـورة", "نوره"],
  ["José O'Neil", "jose oneil"],
  ["Huda", "inv 1"],
  ["Huda", "INV-000001"],
])("staff find %s by %s, on the board and in Customers", async (name, typed) => {
  await saveSettings({ vatNumber: VAT_NUMBER });
  const [buyer, other, places] = [
    await makeCustomer({ name }),
    await makeCustomer({ name: "Reem Ali" }),
    await makePlaces(),
  ];
  const id = await makeOrder(buyer, pickupChoices(places));
  for (const order of [id, await makeOrder(other, pickupChoices(places))]) must(await markPaid(order));
  expect((await listBoard({ search: typed }, {}, await findOutstanding(new Date()), 1)).rows).toMatchObject([{ id }]);
  expect((await searchCustomers(typed, 1)).rows).toMatchObject([{ id: buyer.id }]);
});

test("a coupon is found in another Arabic spelling, and its own spelling comes first", async () => {
  const [{ id: customerId }, { id }] = [await makeCustomer(), await makeCoupon({ code: "أمي-10" })];
  expect([(await couponByCode(customerId, "امى-١٠")).id, await couponByCode(customerId, "امي10")]).toEqual([
    id,
    undefined,
  ]);
  await makeCoupon({ code: "إمي-10" });
  expect((await couponByCode(customerId, "أمي-10")).id).toBe(id);
});

test("an Arabic comma is a decimal mark, and a short map link gets advice", () => {
  expect([parseRiyals("١٨،٥٠"), parseRiyals("١،٢٥٠")]).toEqual([1850, 125_000]);
  expect(pastedPoint("https://maps.app.goo.gl/AbC123")).toEqual({ problem: "pointShortLink" });
});

test("a photo from a 50-megapixel phone is taken", async () => {
  const photo = await sharp({ create: { width: 8160, height: 6144, channels: 3, background: "pink" } })
    .jpeg()
    .toBuffer();
  expect(await storePicture(asUpload(photo))).toMatchObject({ ok: true });
});

test("best sellers bear their share of discounts and refunds", async () => {
  const [sara, places] = [await makeCustomer(), await makePlaces()];
  await fillCart(sara, await makeProduct({ price: 30_000 }));
  must(await applyCoupon(sara.id, (await makeCoupon({ kind: "percent", value: 10 })).code));
  const id = await makeOrder(sara, pickupChoices(places));
  must(await markPaid(id));
  must(await recordRefund(id, "shop", { amount: 18_000, seenLeft: 36_000 }));
  expect((await salesBetween(inDays(-1), inDays(1))).bestSellers.map(({ total }) => total)).toEqual([13_500, 4500]);
});

describe("a sheet", () => {
  const importing = (bytes) => importCatalogue(asUpload(bytes).path, { pictureFolder: config().DATA_DIR });

  test("takes a price with an Arabic comma, and gives back a description of question marks", async () => {
    must(await importing(sheetOf({ price: "١٨،٥٠" })));
    await update("products", 1, { descriptionEn: "???" });
    expect(must(await importing(await buffer(exportCsv("products"))))).toMatchObject({ created: 0, updated: 0 });
    expect({ ...(await variantOf(1)), ...(await rowOf("products", 1)) }).toMatchObject({
      price: 1850,
      descriptionEn: "???",
    });
  });

  test.each(["Total", "الإجمالي", ""])("calls a row headed %j a totals row", async (sku) => {
    const totals = { sku, english_name: "", arabic_name: "", category: "", price: "180" };
    expect((await importing(sheetOf({}, {}, totals))).problems).toMatchObject([{ code: "sheetTotalsRow", row: 4 }]);
  });

  test("finds a picture whatever the case of its name or its folder's", async () => {
    mkdirSync(path.join(config().DATA_DIR, "Photos"));
    writeFileSync(path.join(config().DATA_DIR, "Photos/IMG_1.JPG"), await plainPicture());
    must(await importing(sheetOf({ image: "photos/IMG_1.jpg" })));
    expect((await rowOf("products", 1)).picture).not.toBeNull();
  });

  test("in a ZIP whose names are in Windows' old code page says so", async () => {
    const archive = zip({ "sheet.csv": sheetOf({ image: "ورد.png" }), "QQQ.png": await plainPicture() });
    const inCodePage720 = Buffer.from(archive.toString("latin1").replaceAll("QQQ.png", "\xed\xa9\xa7.png"), "latin1");
    expect((await importing(inCodePage720)).problems).toMatchObject([{ code: "imageNamesUnreadable" }]);
  });
});
