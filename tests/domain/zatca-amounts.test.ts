import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { transaction } from "~/.server/platform/db/database";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { invoicesOf, issueCreditNote } from "~/domain/orders/invoices/invoices.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { vatWithin } from "~/domain/shared/money";
import { vatBetween } from "~/domain/workflows/reports/vat.server";
import { sampleDocuments } from "~/domain/zatca/samples";
import { toUbl } from "~/domain/zatca/ubl";
import { setClock, withFreshDatabase } from "../support/database";
import {
  deliveryChoices,
  fillCart,
  makeAddon,
  makeCategory,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  rowOf,
  update,
  VAT_NUMBER,
} from "../support/factories";
import { startFatoora } from "../support/zatca/fatoora";
import { readDocument } from "../support/zatca/read-document";
import { amountFaults } from "../support/zatca/rules";
import { COMPANY, onboardWith, reportAll, SELLER, wholeChain } from "../support/zatca/scene";

const fatoora = await startFatoora();
withFreshDatabase(() => fatoora.environment);
afterAll(fatoora.stop);

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const price = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 300_000 }));
const quantity = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 99 }));

function documentOf({ lines, discount, deliveryFee, vatPercent }) {
  const total = sum(lines.map((line) => line.price * line.quantity)) - discount + deliveryFee;
  const [sample] = sampleDocuments(VAT_NUMBER, new Date());
  const sale = { ...sample, lines, discount, deliveryFee, vatPercent, total, vat: vatWithin(total, vatPercent) };
  return {
    total,
    ...readDocument(toUbl(sale, { ...SELLER, vatNumber: VAT_NUMBER }, { uuid: "", counter: 1, previousHash: "" })),
  };
}

test("2 x 149 and 35, less 33.30, with 25 for delivery", () => {
  const lines = [
    { name: "Roses", price: 14_900, quantity: 2 },
    { name: "Balloon", price: 3500, quantity: 1 },
  ];
  expect(documentOf({ lines, discount: 3330, deliveryFee: 2500, vatPercent: 15 })).toMatchObject({
    lines: [{ net: 25_914 }, { net: 3043 }],
    totals: { discount: 2896, charge: 2174, net: 28_235, payable: 32_470 },
    subtotal: { vat: 4235 },
  });
});

test("any lines, discount and fee keep every rounding rule, and bill what was charged", () => {
  const sale = fc.record({
    lines: fc.array(fc.record({ name: fc.constant("Roses"), price: fc.oneof(fc.constant(0), price), quantity }), {
      minLength: 1,
      maxLength: 12,
    }),
    share: fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true })),
    deliveryFee: fc.oneof(fc.constant(0), price),
    vatPercent: fc.constantFrom(15, 15, 5),
  });
  const holds = fc.property(sale, ({ share, ...rest }) => {
    const document = documentOf({
      ...rest,
      discount: Math.round(share * sum(rest.lines.map((line) => line.price * line.quantity))),
    });
    expect([amountFaults(document), document.totals.payable]).toEqual([{ errors: [], warnings: [] }, document.total]);
    expect(document.lines.map(({ gross }) => gross)).toEqual(rest.lines.map((line) => line.price * line.quantity));
  });
  fc.assert(holds, { seed: 15, numRuns: 1500 });
});

const NAMES = ["Roses & <Lilies>", 'جوري ]]> "أحمر"', "Tab\there\u0085and\u2028there", "🌹 &amp; ورد"];
const sales = fc.record({
  lines: fc.array(fc.record({ price, quantity, name: fc.constantFrom(...NAMES), addons: fc.nat(2) }), {
    minLength: 1,
    maxLength: 4,
  }),
  coupon: fc.option(
    fc.oneof(
      fc.record({ kind: fc.constant("fixed"), value: price }),
      fc.record({ kind: fc.constant("percent"), value: fc.constantFrom(750, 1000, 3333, 10_000) }),
    ),
    { freq: 3 },
  ),
  fee: fc.option(price, { freq: 3 }),
  company: fc.constantFrom(undefined, undefined, COMPANY),
  refunds: fc.array(fc.constantFrom(0.0001, 0.13, 0.5, 0.77, 1), { maxLength: 3 }),
});

test("real carts, coupons, fees and partial refunds pass ZATCA's checks, and add up to the VAT figures", {
  timeout: 120_000,
}, async () => {
  setClock("2027-02-13T09:00:00Z");
  await onboardWith(fatoora);
  await saveSettings({ freeDeliveryFrom: null });
  const [places, { id: categoryId }] = [await makePlaces({ capacity: 999 }), await makeCategory()];
  const addonId = await makeAddon(categoryId);
  const charged = [];

  for (const { lines, coupon, fee, company, refunds } of fc.sample(sales, { seed: 15, numRuns: 40 })) {
    const buyer = await makeCustomer();
    for (const { name, addons, ...line } of lines) {
      const product = await makeProduct({ categoryId, price: line.price, name: { en: name, ar: `باقة ${name}` } });
      await fillCart(buyer, product, line.quantity, { addons: addons ? [{ addonId, quantity: addons }] : [] });
    }
    if (coupon) must(await applyCoupon(buyer.id, (await makeCoupon(coupon)).code));
    await update("cities", places.cityId, { deliveryFee: fee ?? 0 });
    const choices = fee ? await deliveryChoices(buyer, places) : pickupChoices(places);
    const id = must(await placeOrder(await reviewed(buyer, { ...choices, company })));
    await markPaid(id);
    let left = (await rowOf("orders", id)).total;
    charged.push(left);
    for (const share of refunds) {
      const amount = Math.ceil(left * share);
      if (amount === 0) continue;
      await transaction(() => issueCreditNote(id, amount, "goodwill", "ذبلت <وردة> & أخرى"));
      charged.push(amount);
      left -= amount;
    }
  }

  await reportAll();
  const chain = await wholeChain();
  expect(charged).toContain(0);
  expect(chain.map(({ state, totals }) => [state, totals.payable])).toEqual(
    charged.map((amount) => ["accepted", amount]),
  );
  const figuresOf = (code) => {
    const own = chain.filter(({ type }) => type === code);
    return {
      documents: own.length,
      vat: sum(own.map(({ subtotal }) => subtotal.vat)),
      beforeVat: sum(own.map(({ totals }) => totals.net)),
      total: sum(own.map(({ totals }) => totals.payable)),
    };
  };
  expect(await vatBetween("2027-01-01", "2027-03-31")).toMatchObject({
    sales: figuresOf("388"),
    credits: figuresOf("381"),
  });
});

test("a document belongs to the quarter of its day in Riyadh", async () => {
  await saveSettings({ vatNumber: VAT_NUMBER });
  setClock("2027-03-31T20:59:59Z");
  const id = await makeOrder(await makeCustomer(), pickupChoices(await makePlaces()));
  await markPaid(id);
  setClock("2027-03-31T21:00:00Z");
  await transaction(() => issueCreditNote(id, 2300, "goodwill"));
  expect((await invoicesOf(id)).map(({ vat }) => vat)).toEqual([1304, 300]);
  expect([
    (await vatBetween("2027-01-01", "2027-03-31")).net.vat,
    (await vatBetween("2027-04-01", "2027-06-30")).net.vat,
  ]).toEqual([1304, -300]);
});
