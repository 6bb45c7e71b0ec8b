import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { computeTotals } from "~/domain/cart/totals";

const RULES = { vatNumber: "300000000000003", vatPercent: 15, freeDeliveryFrom: 20_000 };
const FEE = 2500;
const goods = (...prices) => prices.map((price) => ({ price, quantity: 1 }));
const fixed = (value) => ({ kind: "fixed", value });

describe("worked examples", () => {
  test("VAT is rounded once, on the total", () => {
    expect(computeTotals(goods(1800, 1400), undefined, 0, RULES)).toMatchObject({ total: 3200, vat: 417 });
    expect(computeTotals(goods(125_500), undefined, 0, RULES).vat).toBe(16_370);
  });

  test("an add-on counts by its own quantity", () => {
    const line = { price: 10_000, quantity: 2, addons: [{ price: 1550, quantity: 3 }] };
    expect(computeTotals([line], undefined, 0, RULES).subtotal).toBe(24_650);
  });

  test("a coupon never takes more than the goods", () => {
    expect(computeTotals(goods(8000), fixed(10_000), 0, RULES)).toMatchObject({ discount: 8000, total: 0, vat: 0 });
  });

  test("half a halala of discount rounds up", () => {
    expect(computeTotals(goods(1005), { kind: "percent", value: 10 }, 0, RULES).discount).toBe(101);
  });

  test.each([
    [21_000, fixed(2000), FEE],
    [20_000, undefined, 0],
    [19_999, undefined, FEE],
  ])("goods of %i with coupon %o pay a fee of %i", (price, coupon, fee) => {
    expect(computeTotals(goods(price), coupon, FEE, RULES).deliveryFee).toBe(fee);
  });

  test("a threshold of zero makes delivery always free", () => {
    expect(computeTotals(goods(100), fixed(100), FEE, { ...RULES, freeDeliveryFrom: 0 }).deliveryFee).toBe(0);
  });
});

describe("any cart", () => {
  const priced = { price: fc.nat(5_000_000), quantity: fc.integer({ min: 1, max: 99 }) };
  const cheap = { price: fc.nat(12_000), quantity: fc.integer({ min: 1, max: 2 }) };
  const lines = fc.oneof(
    fc.array(fc.record({ ...priced, addons: fc.array(fc.record(priced), { maxLength: 4 }) }), { maxLength: 50 }),
    fc.array(fc.record(cheap), { maxLength: 3 }),
  );
  const coupon = fc.oneof(
    fc.constant(undefined),
    fc.nat(30_000).map(fixed),
    fc.nat(100).map((value) => ({ kind: "percent", value })),
  );
  const holds = (check) =>
    fc.assert(
      fc.property(lines, coupon, fc.nat(10_000), (cart, reduction, fee) => {
        check(computeTotals(cart, reduction, fee, RULES), { cart, reduction, fee });
      }),
      { seed: 20_270_214, numRuns: 1000 },
    );

  test("adds up in whole halalas, none negative", () =>
    holds((totals) => {
      expect(totals.total).toBe(totals.subtotal - totals.discount + totals.deliveryFee);
      expect(totals.discount).toBeLessThanOrEqual(totals.subtotal);
      expect(Object.values(totals).every((amount) => Number.isSafeInteger(amount) && amount >= 0)).toBe(true);
    }));

  test("has the VAT nearest to 15/115 of its total", () =>
    holds(({ total, vat }) => expect(Math.abs(vat * 115 - total * 15)).toBeLessThanOrEqual(57)));

  test("pays the fee exactly when its discounted goods are under the threshold", () =>
    holds(({ subtotal, discount, deliveryFee }, { fee }) =>
      expect(deliveryFee).toBe(subtotal - discount < 20_000 ? fee : 0),
    ));

  test("costs the same however its lines are ordered or split", () =>
    holds((totals, { cart, reduction, fee }) => {
      const split = cart.flatMap(({ price, quantity, addons = [] }) => [
        { price, quantity: 1 },
        { price, quantity: quantity - 1 },
        ...addons,
      ]);
      expect(computeTotals(split.reverse(), reduction, fee, RULES)).toEqual(totals);
    }));
});
