import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { transaction } from "~/.server/platform/db/database";
import { invoiceSheetsOf } from "~/.server/web/screens/invoice-sheets";
import { changeStatus } from "~/domain/orders/change-status.server";
import { invoicesOf, issueCreditNote } from "~/domain/orders/invoices/invoices.server";
import { encodeZatca, zatcaTextOf } from "~/domain/orders/invoices/zatca.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { refuse } from "~/domain/shared/result";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  deliveryChoices,
  fillCart,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  rowOf,
  rowsOf,
  update,
  updateVariant,
  VAT_NUMBER,
} from "../support/factories";

test.each([
  [
    ["Bobs Records", "310122393500003", "2022-04-25T15:30:00Z", 100_000, 15_000],
    "AQxCb2JzIFJlY29yZHMCDzMxMDEyMjM5MzUwMDAwMwMUMjAyMi0wNC0yNVQxNTozMDowMFoEBzEwMDAuMDAFBjE1MC4wMA==",
  ],
  [
    ["Salla", "1234567891", "2021-07-12T14:25:09Z", 10_000, 1500],
    "AQVTYWxsYQIKMTIzNDU2Nzg5MQMUMjAyMS0wNy0xMlQxNDoyNTowOVoEBjEwMC4wMAUFMTUuMDA=",
  ],
  [
    ["سلة", "1234567891", "2021-07-12T14:25:09Z", 10_000, 1500],
    "AQbYs9mE2KkCCjEyMzQ1Njc4OTEDFDIwMjEtMDctMTJUMTQ6MjU6MDlaBAYxMDAuMDAFBTE1LjAw",
  ],
])("the published QR vector for %j matches", ([sellerName, vatNumber, issuedAt, total, vat], expected) => {
  // The first is from ZATCA's guide to the code, and the others from Salla's open-source library.
  expect(encodeZatca({ sellerName, vatNumber, issuedAt, total, vat })).toBe(expected);
});

describe("documents", () => {
  withFreshDatabase();
  let sara: object;
  let places: object;

  beforeEach(async () => {
    setClock("2027-02-13T09:00:00.250Z");
    await saveSettings({ name: { en: "Rose Shop", ar: "متجر الورد" }, vatNumber: VAT_NUMBER, openUnpaidOrders: null });
    places = await makePlaces();
    sara = await makeCustomer();
  });

  const order = async (price = 10_000) => makeOrder(sara, pickupChoices(places), await makeProduct({ price }));
  const numbers = async () => (await rowsOf("invoices")).map(({ number }) => number).sort();

  test("an invoice is issued once, on payment, and its code holds its figures", async () => {
    await fillCart(sara, await makeProduct({ price: 1800 }));
    const id = await order(1400);
    expect(await invoicesOf(id)).toEqual([]);
    await Promise.all([markPaid(id), markPaid(id)]);

    const issued = await invoicesOf(id);
    expect(issued).toMatchObject([
      { kind: "taxInvoice", number: "INV-000001", total: 3200, vat: 417, lines: [{ price: 1800 }, { price: 1400 }] },
    ]);
    expect(Buffer.from(zatcaTextOf(issued[0]), "base64").toString()).toBe(
      `\x01\x13متجر الورد\x02\x0f${VAT_NUMBER}\x03\x142027-02-13T09:00:00Z\x04\x0532.00\x05\x044.17`,
    );
  });

  test("the sums lead from the lines to the total", async () => {
    const id = await makeOrder(sara, await deliveryChoices(sara, places), await makeProduct({ price: 9000 }));
    await markPaid(id);
    const [{ sums }] = await invoiceSheetsOf(id);
    expect(sums.map(({ label, value }) => `${label.en} ${value}`)).toEqual([
      "Subtotal including VAT 90.00",
      "Delivery 25.00",
      "Total before VAT 100.00",
      "VAT (15%) 15.00",
      "Total including VAT 115.00",
    ]);
  });

  test("numbers have no gap, whatever is paid at once or rolled back", async () => {
    const ids = [];
    while (ids.length < 6) ids.push(await order());
    const rolledBack = (id) => transaction(() => markPaid(id).then(() => refuse("notFound")));
    await Promise.all(ids.map((id, index) => (index % 2 ? rolledBack(id) : markPaid(id))));
    expect(await numbers()).toEqual(["INV-000001", "INV-000002", "INV-000003"]);
  });

  test("nothing that changes later alters an invoice, and it names no buyer", async () => {
    const id = await order();
    await markPaid(id);
    const issued = await invoicesOf(id);
    await saveSettings({ name: { en: "Other", ar: "آخر" }, vatNumber: null, vatPercent: 5 });
    await updateVariant(1, { price: 1 });
    await update("products", 1, { nameEn: "Renamed" });
    await deleteAccount(sara);
    expect(await invoicesOf(id)).toEqual(issued);
    expect(JSON.stringify(issued)).not.toMatch(/Sara|9665/);
  });

  test("a refund issues a credit note against it", async () => {
    const id = await order(11_500);
    await markPaid(id);
    must(await changeStatus(id, STATUS.rejected, "shop"));
    must(await recordRefund(id, "shop"));
    const [invoice, credit] = await invoicesOf(id);
    expect(credit).toEqual({
      ...invoice,
      kind: "creditNote",
      number: "CN-000001",
      credits: { number: "INV-000001", reason: "rejected" },
    });
  });

  test("credits in parts return exactly the invoice's VAT, and never more than its total", async () => {
    for (const parts of fc.sample(fc.array(fc.integer({ min: 1, max: 9999 }), { minLength: 2, maxLength: 5 }), {
      seed: 7,
      numRuns: 12,
    })) {
      const id = await order(parts.reduce((sum, part) => sum + part));
      await markPaid(id);
      for (const part of parts) await transaction(() => issueCreditNote(id, part, "goodwill"));
      const [invoice, ...credits] = await invoicesOf(id);
      expect(credits.reduce((sum, { vat }) => sum + vat, 0)).toBe(invoice.vat);
      await expect(transaction(() => issueCreditNote(id, 1, "goodwill"))).rejects.toThrow("left to credit");
    }
  });

  test("an order that is paid after the shop registers for VAT takes its invoice's VAT", async () => {
    await saveSettings({ vatNumber: null });
    const id = await order();
    await saveSettings({ vatNumber: VAT_NUMBER });
    await markPaid(id);
    const owed = { total: 10_000, vat: 1304, vatPercent: 15 };
    expect([await rowOf("orders", id), ...(await invoicesOf(id))]).toMatchObject([owed, owed]);
  });

  test("with no VAT number there is no VAT, and the documents are receipts with no code", async () => {
    await saveSettings({ vatNumber: null });
    const id = await order();
    await markPaid(id);
    must(await changeStatus(id, STATUS.cancelled, "shop"));
    must(await recordRefund(id, "shop"));

    expect(await rowOf("orders", id)).toMatchObject({ total: 10_000, vat: 0 });
    expect((await invoicesOf(id)).map((issued) => [issued.number, issued.vat, zatcaTextOf(issued)])).toEqual([
      ["RC-000001", 0, undefined],
      ["RR-000001", 0, undefined],
    ]);
  });
});
