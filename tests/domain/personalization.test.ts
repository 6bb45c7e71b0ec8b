import { beforeEach, describe, expect, test } from "vitest";
import { addonGroupsOf } from "~/domain/addons/addons.server";
import { getCart } from "~/domain/cart/cart.server";
import { lineFormSchema } from "~/domain/cart/schemas";
import { addToCart, editLine } from "~/domain/cart/write-line.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { orderAgain } from "~/domain/orders/order-again.server";
import { findOrder } from "~/domain/orders/orders.server";
import { withFreshDatabase } from "../support/database";
import {
  fillCart,
  insert,
  makeAddon,
  makeCategory,
  makeCustomer,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  reviewed,
  update,
} from "../support/factories";

describe("the line's form", () => {
  const read = (values) => lineFormSchema([7]).safeParse(values);
  const problemOf = (values) => read(values).error?.issues[0].message;

  test.each([
    ["Arabic letters", "و"],
    ["family emoji", "👨‍👩‍👧‍👦"],
    ["letters with vowel marks", "بَّ"],
  ])("takes 300 %s, and not 301", (_name, character) => {
    expect([problemOf({ message: character.repeat(300) }), problemOf({ message: character.repeat(301) })]).toEqual([
      undefined,
      "tooLong",
    ]);
  });

  test("counts a line break once, though a browser posts it as two", () => {
    expect(read({ message: `${"a\r\n".repeat(149)}ab` }).data.personalization.message).toHaveLength(300);
  });

  test.each([
    "javascript:alert(1)",
    " JaVaScRiPt:alert(1)",
    "java\nscript:alert(1)",
    "data:text/html,x",
    "ftp://a.example",
    "not a link",
    "https://bank.example@other.example",
  ])("refuses the link %j", (link) => expect(problemOf({ link })).toBe("linkInvalid"));

  test.each([
    ["youtu.be/abc?t=1", "https://youtu.be/abc?t=1"],
    ["http://a.example", "http://a.example"],
    ["https://a.example/@noura/ورد", "https://a.example/@noura/ورد"],
  ])("takes the link %s", (link, kept) => expect(read({ link }).data.personalization.link).toBe(kept));

  test("reads add-on quantities in any digits, and drops a removed file", () => {
    expect(read({ "addon-7": "٣", videoId: "v", removeVideo: "on" }).data).toEqual({
      quantity: 1,
      personalization: {},
      addons: [{ addonId: 7, quantity: 3 }],
    });
    expect([read({ "addon-7": "0" }).data.addons, problemOf({ "addon-7": "100" })]).toEqual([[], "addonQuantityRange"]);
  });
});

describe("in the cart", () => {
  withFreshDatabase();

  let sara: { id: number };
  let roses: number;
  let balloon: number;
  let design: { id: number };
  const lines = async () => (await getCart(sara.id)).lines;

  beforeEach(async () => {
    const category = await makeCategory();
    sara = await makeCustomer();
    roses = await makeProduct({ categoryId: category.id, price: 10_000, stock: 10 });
    balloon = await makeAddon(category.id);
    design = await insert("cardDesigns", { nameEn: "Floral", nameAr: "ورود", picture: "floral" });
  });

  test("lines merge only when they are alike, and share one stock", async () => {
    for (const message of ["For Mum", "For Dad", "For Mum"])
      await fillCart(sara, roses, 3, { personalization: { message } });
    expect((await lines()).map(({ quantity }) => quantity)).toEqual([6, 3]);
    expect((await addToCart(sara.id, { productId: roses, quantity: 2 })).code).toBe("notEnoughStock");
  });

  test("everything chosen reaches the order, priced, and no later edit alters it", async () => {
    const personalization = { cardDesignId: design.id, message: "<b>hi</b> =1+1", link: "https://a.example" };
    await fillCart(sara, roses, 2, { personalization, addons: [{ addonId: balloon, quantity: 3 }] });
    await fillCart(sara, roses);
    const id = must(await placeOrder(await reviewed(sara, pickupChoices(await makePlaces()))));
    await update("addons", balloon, { price: 1, nameEn: "Changed" });
    await update("cardDesigns", design.id, { nameEn: "Changed", picture: "other", hidden: 1 });

    const order = await findOrder(sara.id, id);
    expect(order.totals.subtotal).toBe(24_650 + 10_000);
    expect(order.lines).toMatchObject([
      {
        personalization: { cardDesign: { name: { en: "Floral" }, picture: "floral" }, message: "<b>hi</b> =1+1" },
        addons: [{ name: { en: "Balloon" }, price: 1550, quantity: 3 }],
        giftToken: expect.stringMatching(/^[\w-]{32}$/),
      },
      { giftToken: undefined },
    ]);
    expect(await orderAgain(sara.id, order)).toMatchObject([{ code: "extrasWithdrawn" }]);
  });

  test("an edit replaces the choices, and a refused edit changes nothing", async () => {
    const line = await fillCart(sara, roses, 1, {
      personalization: { message: "Old" },
      addons: [{ addonId: balloon, quantity: 1 }],
    });
    expect((await editLine(sara.id, line, { quantity: 11 })).code).toBe("notEnoughStock");
    expect((await editLine((await makeCustomer()).id, line, { quantity: 1 })).code).toBe("lineGone");
    expect(await lines()).toMatchObject([{ personalization: { message: "Old" }, addons: [{ quantity: 1 }] }]);

    must(await editLine(sara.id, line, { quantity: 2, personalization: { link: "https://a.example" } }));
    expect(await lines()).toMatchObject([
      { quantity: 2, personalization: { message: undefined, link: "https://a.example" }, addons: [] },
    ]);
  });

  test("a card design that is withdrawn stops the order, until the line is edited", async () => {
    const line = await fillCart(sara, roses, 1, { personalization: { cardDesignId: design.id } });
    await update("cardDesigns", design.id, { hidden: 1 });
    const order = async () => placeOrder(await reviewed(sara, pickupChoices(await makePlaces())));
    expect(await order()).toMatchObject({ code: "productWithdrawn", details: { product: { en: "Floral" } } });
    must(await editLine(sara.id, line, { quantity: 1 }));
    expect((await order()).ok).toBe(true);
  });

  test("an add-on of another category is refused, and one withdrawn later stops the order", async () => {
    const other = await makeCategory();
    const candle = await makeAddon(other.id);
    expect((await addonGroupsOf(other.id)).flatMap(({ addons }) => addons)).toMatchObject([{ id: candle }]);
    const withAddon = (addonId) =>
      addToCart(sara.id, { productId: roses, quantity: 1, addons: [{ addonId, quantity: 1 }] });
    expect((await withAddon(candle)).code).toBe("addonUnavailable");

    must(await withAddon(balloon));
    await update("addons", balloon, { hidden: 1 });
    const refusal = await placeOrder(await reviewed(sara, pickupChoices(await makePlaces())));
    expect(refusal).toMatchObject({ code: "productWithdrawn", details: { product: { en: "Balloon" } } });
  });
});
