import { beforeEach, describe, expect, test } from "vitest";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { cartTotals } from "~/domain/cart/cart";
import { countCartItems, getCart } from "~/domain/cart/cart.server";
import { clearCart, removeLine, setQuantity } from "~/domain/cart/change-cart.server";
import { addToCart } from "~/domain/cart/write-line.server";
import { DEFAULT_SETTINGS } from "~/domain/settings/settings";
import { setClock, withFreshDatabase } from "../support/database";
import { fillCart, makeCoupon, makeCustomer, makeProduct, must, update, updateVariant } from "../support/factories";

withFreshDatabase();

let sara: { id: number };
let roses: number;
const totals = async () => cartTotals(await getCart(sara.id), 0, DEFAULT_SETTINGS);

beforeEach(async () => {
  sara = await makeCustomer();
  roses = await makeProduct({ price: 10_000 });
});

describe("lines", () => {
  test("the same product added many times at once is one line, and none is lost", async () => {
    await Promise.all([1, 2, 3, 4].map((quantity) => fillCart(sara, roses, quantity)));
    expect((await getCart(sara.id)).lines).toMatchObject([{ productId: roses, quantity: 10 }]);
    expect(await countCartItems(sara.id)).toBe(10);
  });

  test("stop at 99 of a product and at 50 lines", async () => {
    await fillCart(sara, roses, 99);
    expect((await addToCart(sara.id, { productId: roses, quantity: 1 })).code).toBe("quantityInCart");
    for (let lines = 1; lines < 50; lines++) await fillCart(sara, await makeProduct());
    expect((await addToCart(sara.id, { productId: await makeProduct(), quantity: 1 })).code).toBe("cartFull");
  });

  test("cannot rise above the stock, but can always fall towards it", async () => {
    await updateVariant(roses, { stock: 5 });
    const line = await fillCart(sara, roses, 5);
    expect(await setQuantity(sara.id, line, 6)).toMatchObject({ code: "notEnoughStock", details: { available: 5 } });
    await updateVariant(roses, { stock: 2 });
    must(await setQuantity(sara.id, line, 4));
    expect((await getCart(sara.id)).lines).toMatchObject([{ quantity: 4, refusal: { code: "notEnoughStock" } }]);
  });

  test("follow the price, and stay, marked, when their product is withdrawn", async () => {
    await fillCart(sara, await makeProduct());
    await fillCart(sara, roses);
    await updateVariant(roses, { price: 12_000 });
    await update("products", roses, { hidden: 1 });
    expect((await getCart(sara.id)).lines).toMatchObject([
      { refusal: undefined },
      { price: 12_000, refusal: { code: "productWithdrawn" } },
    ]);
  });

  test("are out of another customer's reach", async () => {
    const line = await fillCart(sara, roses, 2);
    const other = await makeCustomer();
    expect((await setQuantity(other.id, line, 9)).code).toBe("lineGone");
    expect((await removeLine(other.id, line)).code).toBe("lineGone");
    await clearCart(other.id);
    expect([await countCartItems(sara.id), await countCartItems(other.id)]).toEqual([2, 0]);
  });
});

describe("coupons", () => {
  test("are taken in any case and digits, follow the cart, and go when it is cleared", async () => {
    await makeCoupon({ code: "WELCOME10", kind: "percent", value: 10 });
    const line = await fillCart(sara, roses);
    must(await applyCoupon(sara.id, " welcome١٠ "));
    expect((await totals()).discount).toBe(1000);
    must(await setQuantity(sara.id, line, 3));
    expect((await totals()).discount).toBe(3000);
    await clearCart(sara.id);
    expect((await getCart(sara.id)).coupon).toBeUndefined();
  });

  test("give nothing while the cart is below their minimum, and say why", async () => {
    const { code } = await makeCoupon({ minimum: 20_000 });
    const line = await fillCart(sara, roses, 2);
    must(await applyCoupon(sara.id, code));
    must(await setQuantity(sara.id, line, 1));
    expect((await getCart(sara.id)).coupon.refusal).toMatchObject({ code: "couponBelowMinimum" });
    expect((await totals()).discount).toBe(0);
  });

  test.each([
    [{ firstDay: "2027-02-14", lastDay: "2027-02-14" }, undefined],
    [{ lastDay: "2027-02-13" }, "couponExpired"],
    [{ firstDay: "2027-02-15" }, "couponNotStarted"],
    [{ hidden: 1 }, "couponExpired"],
    [{ maxUses: 3, uses: 3 }, "couponUsedUp"],
  ])("with terms %o, just after midnight in Riyadh on 14 February: %s", async (terms, code) => {
    setClock("2027-02-13T21:30:00Z");
    await fillCart(sara, roses);
    expect((await applyCoupon(sara.id, (await makeCoupon(terms)).code)).code).toBe(code);
  });

  test("cannot be guessed at without limit", async () => {
    const codes = [];
    for (let guess = 0; guess < 21; guess++) codes.push((await applyCoupon(sara.id, `GUESS${guess}`)).code);
    expect(codes.slice(-2)).toEqual(["couponUnknown", "tooManyTries"]);
  });
});
