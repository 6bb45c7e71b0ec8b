import fc from "fast-check";
import { expect, test } from "vitest";
import { db, transaction } from "~/.server/platform/db/database";
import { storePicture } from "~/domain/media/pictures.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { guardText, joinNames, splitNames, unguardText } from "~/domain/workflows/sheets/escapes";
import { setClock, withFreshDatabase } from "../support/database";
import {
  insert,
  makeAddon,
  makeCategory,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  rowsOf,
  update,
  VAT_NUMBER,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { exported, exportedText, importSheet } from "../support/sheets";

withFreshDatabase();

const FORMULA = /^\s*[=+\-@]/;
const liveCells = (rows) => rows.flatMap(Object.values).filter((cell) => FORMULA.test(cell));

async function stockAwkwardShop() {
  const { id: categoryId } = await makeCategory({ nameEn: "=Gifts", nameAr: "هدايا؛ فاخرة", hidden: 1 });
  const { id: occasion } = await insert("occasions", { nameEn: "Love | always, \\o/", nameAr: "حب، دائم" });
  const picture = must(await storePicture(asUpload(await plainPicture())));
  const names = ["=1+1", "-50% roses", "+1 stem", "@home", "'=quoted", "'Tis spring", 'The "best"; yet'];
  for (const [index, name] of names.entries()) {
    const id = await makeProduct({
      ...{ sku: `00${index}`, categoryId, occasionIds: [occasion], price: 125_000 + index, stock: index, picture },
      name: { en: name, ar: `${name} ورد` },
      description: { en: "- one\n- two, three", ar: "سطر\n\nوسطر" },
      preparationMinutes: 30,
    });
    await update("products", id, { hidden: index % 2 });
  }
}

test("exported products hold no live formula, and import again unchanged", async () => {
  await stockAwkwardShop();
  // Two categories of one name, each with a product.
  for (const sku of ["6281040000017", "1/2/2027"]) await makeProduct({ sku });
  const [file, products] = [await exportedText("products"), await rowsOf("products")];

  expect(file.startsWith("\ufeffsku,english_name,")).toBe(true);
  expect(liveCells(await exported())).toEqual([]);
  expect(must(await importSheet(file))).toMatchObject({
    ...{ created: 0, updated: 0, unchanged: 9 },
    ...{ newCategories: [], newOccasions: [], firstChanges: [], notices: [] },
  });
  expect(await rowsOf("products")).toEqual(products);
});

test("an export rebuilds an emptied catalogue", async () => {
  await stockAwkwardShop();
  const file = await exportedText("products");
  for (const table of ["products", "categories", "occasions"])
    await transaction(() => db().deleteFrom(table).execute());
  expect(must(await importSheet(file))).toMatchObject({
    created: 7,
    newCategories: [{ en: "=Gifts", ar: "هدايا؛ فاخرة" }],
  });
  expect(await exportedText("products")).toBe(file);
});

test("another shop's export is imported without its pictures, and says so", async () => {
  await makeProduct({ sku: "A-1", picture: "0".repeat(20) });
  const report = must(await importSheet((await exportedText("products")).replace("A-1", "B-1")));
  expect(report.notices).toMatchObject([{ code: "imageFromElsewhere", row: 2, column: "image" }]);
  expect((await exported())[1]).toMatchObject({ sku: "B-1", image: "" });
});

test("the import undoes each escape exactly", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."'=+-@ 01a|\\,;،"), minLength: 1 });
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 1 }), (texts) => {
      expect(texts.map(guardText).filter((text) => FORMULA.test(text))).toEqual([]);
      expect(texts.map(guardText).map(unguardText)).toEqual(texts);
      expect(splitNames(joinNames(texts))).toEqual(texts);
    }),
  );
});

test("an order is one row, in Riyadh time, and its message stays text", async () => {
  setClock("2027-02-13T21:30:00Z");
  await saveSettings({ vatNumber: VAT_NUMBER });
  const { id: categoryId } = await makeCategory();
  const addons = [{ addonId: await makeAddon(categoryId), quantity: 2 }];
  const customer = await makeCustomer({ name: "=cmd", phone: "+966500000009" });
  const extras = { addons, personalization: { message: "=1+1 <b>hi</b>\nمبروك" } };
  const id = await makeOrder(customer, pickupChoices(await makePlaces()), await makeProduct({ categoryId }), extras);

  expect(await exported("orders")).toEqual([
    {
      ...{ order: String(id), placed_at: "2027-02-14 00:30", status: "pending", delivery_type: "pickup" },
      ...{ delivery_date: "2027-02-16", delivery_time: "18:00-21:00", place: "Abha centre, 1 Main Street" },
      ...{ buyer_name: "'=cmd", buyer_phone: "'+966500000009", recipient_name: "" },
      ...{ english_items: "1 × Red roses | 2 × Balloon", arabic_items: "1 × جوري أحمر | 2 × بالون" },
      ...{ card_messages: "'=1+1 <b>hi</b>\nمبروك", payment_method: "cash", payment_status: "unpaid", coupon: "" },
      ...{ subtotal: "131.00", discount: "0.00", delivery_fee: "0.00", total: "131.00", vat: "17.09" },
      ...{ refunded: "0.00", refunded_vat: "0.00", documents: "", due: "131.00", source: "web", branch: "Abha centre" },
    },
  ]);

  must(await markPaid(id));
  must(await recordRefund(id, "shop", { amount: 3000, seenLeft: 13_100 }));
  expect(await exported("orders")).toMatchObject([
    { refunded: "30.00", refunded_vat: "3.91", documents: "INV-000001 | CN-000001" },
  ]);
});
