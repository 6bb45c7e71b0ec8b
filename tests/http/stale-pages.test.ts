import { afterAll, describe, expect, test } from "vitest";
import { listAddresses } from "~/domain/addresses/addresses.server";
import { countCartItems } from "~/domain/cart/cart.server";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { adjustSlot } from "~/domain/delivery/day-plan.server";
import { storePicture } from "~/domain/media/pictures.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { declineGift } from "~/domain/orders/gifts/arrange-delivery.server";
import { giftOf } from "~/domain/orders/gifts/gifts.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { startPayment } from "~/domain/orders/payments/start-payment.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { hashPassword } from "~/domain/passwords/hash.server";
import { formatMoney } from "~/domain/shared/format";
import { translatorFor } from "~/i18n/resources.server";
import {
  fillCart,
  inDays,
  makeCategory,
  makeCustomer,
  makeOrder,
  makeProduct,
  makeSampleProduct,
  makeStaff,
  must,
  rowOf,
  sampleGift,
  samplePickup,
  uniqueEmail,
  updateVariant,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { startGateways } from "../support/gateways";
import { cookieOf, staffCookieOf, withRunningShop } from "../support/http";
import { Visitor } from "../support/visitor";

const gateways = await startGateways();
const shop = withRunningShop({ DEMO: "1", ...gateways.environment });
afterAll(() => gateways.stop());

const t = translatorFor("en");

async function asShopper(values = {}) {
  const customer = await makeCustomer(values);
  return [customer, new Visitor([shop.url]).holding(await cookieOf(customer))];
}
const asOwner = async () => new Visitor([shop.url]).holding(await staffCookieOf(await makeStaff()));
const buttonOf = (form, key) => form.buttons.find(({ text }) => text.startsWith(t(key)));

describe("staff", () => {
  test.each(["stock", "edit"])(
    "who type over a stock that has moved are told what sold, on the %s form, and choose",
    async (id) => {
      const [owner, [sara], productId] = [await asOwner(), await asShopper(), await makeSampleProduct({ stock: 10 })];
      const form = (await owner.open(id === "stock" ? "/admin/stock" : `/admin/products/${productId}`)).form(id);
      await fillCart(sara, productId, 2);
      await makeOrder(sara, await samplePickup(), productId);

      const told = await owner.send(form, {
        [id === "stock" ? `stock-${(await variantOf(productId)).id}` : "stock"]: "9",
      });
      expect(told.words).toContain(t("problems.stockSold", { howMany: 3, available: 7 }));
      expect((await variantOf(productId)).stock).toBe(7);
      await owner.send(told.form(id));
      expect((await variantOf(productId)).stock).toBe(9);
    },
  );

  test("who count a stock that was shown as unlimited are told of another count, by the product's name", async () => {
    const id = await makeSampleProduct({ name: { en: "Zinnias", ar: "زينيا" } });
    const staff = new Visitor([shop.url]).holding(await staffCookieOf(await makeStaff()));
    const form = (await staff.open("/admin/stock?q=zinnias")).form("stock");
    await updateVariant(id, { stock: 2 });
    expect((await staff.send(form, { [`stock-${(await variantOf(id)).id}`]: "9" })).words).toMatch(
      /Zinnias: .+changed to “.2.”/,
    );
    expect((await variantOf(id)).stock).toBe(2);
  });

  test("who save two tabs at the same moment keep both changes", async () => {
    const [owner, productId] = [await asOwner(), await makeSampleProduct()];
    const open = async () => (await owner.open(`/admin/products/${productId}`)).form("edit");
    const [first, second] = [await open(), await open()];
    await Promise.all([
      owner.send(first, { price: "85", hidden: "on" }),
      owner.send(second, { descriptionEn: "Fresh" }),
    ]);
    expect({ ...(await variantOf(productId)), ...(await rowOf("products", productId)) }).toMatchObject({
      price: 8500,
      hidden: 1,
      descriptionEn: "Fresh",
    });
  });

  test("who close a day are shown its orders first", async () => {
    const [owner, day] = [await asOwner(), inDays(58)];
    await makeOrder(await makeCustomer(), await samplePickup(day), await makeSampleProduct());
    const asked = await owner.send((await owner.open("/admin/special-days/new")).form("edit"), { day, kind: "closed" });
    expect(asked.words).toContain(t("problems.dayHasOrders", { howMany: 1 }));
    expect((await owner.send(asked.form("edit"))).path).toBe("/admin/special-days");
  });

  test("are offered Suspend for a florist who has handled an order", async () => {
    const [owner, florist] = [await asOwner(), await makeStaff("florist")];
    must(
      await changeStatus(
        await makeOrder(await makeCustomer(), await samplePickup(), await makeSampleProduct()),
        STATUS.accepted,
        florist,
      ),
    );
    const form = (await owner.open(`/admin/staff/${florist.id}/delete`)).form("retire");
    await owner.send(form, {}, buttonOf(form, "admin.instead.suspended.confirm"));
    expect((await rowOf("staff", florist.id)).suspended).toBe(1);
  });

  test("are told why ticked pickups are not dispatched, and that a hidden category hides its products", async () => {
    const owner = await asOwner();
    const id = await makeOrder(await makeCustomer(), await samplePickup(), await makeSampleProduct());
    const board = await owner.open(await owner.submit("/admin?index", { task: "dispatch", order: `${id}:0` }));
    expect(board.text).toContain(t("problems.pickupHasNoDriver"));

    await makeProduct({ categoryId: (await makeCategory({ hidden: 1 })).id });
    for (const path of ["/admin/products", "/admin/stock"])
      expect((await owner.open(path)).words).toContain(t("admin.categoryHidden"));
  });
});

describe("a shopper", () => {
  test("whose profile is refused keeps their picture, and must confirm a new password", async () => {
    const avatar = must(await storePicture(asUpload(await plainPicture())));
    const [sara, visitor] = await asShopper({ avatar, passwordHash: await hashPassword("right one") });
    const save = async (typed) =>
      (await visitor.send((await visitor.open("/profile/general-info")).form("profile"), typed)).words;
    expect(await save({ removeAvatar: "on", email: uniqueEmail(), currentPassword: "wrong" })).toContain(
      t("problems.currentPasswordWrong"),
    );
    expect(await save({ avatar: new Blob([await plainPicture()]), name: "" })).toContain(t("problems.pictureNotSaved"));
    expect(await save({ password: "a new one", currentPassword: "right one" })).toContain(
      t("problems.passwordsDiffer"),
    );
    expect(await rowOf("customers", sara.id)).toMatchObject({ avatar, email: sara.email });
  });

  test("is asked once about a number that is a digit short, where a program is not", async () => {
    const [sara, visitor] = await asShopper();
    const asked = await visitor.send((await visitor.open("/profile/addresses")).form("address"), {
      phone: "055111002",
      description: "Door",
    });
    expect([asked.words.includes(t("problems.phoneDoubtful")), await listAddresses(sara.id)]).toEqual([true, []]);
    expect((await visitor.send(asked.form("address"))).words).not.toMatch(/No\. \d/);
    await visitor.submit("/profile/addresses", { phone: "055111003", description: "Gate", cityId: 1 });
    expect(await listAddresses(sara.id)).toHaveLength(2);

    const account = {
      name: "Noura",
      email: uniqueEmail(),
      phone: "055111002",
      dateOfBirth: "1990-03-25",
      gender: "female",
    };
    const [newcomer, passwords] = [
      new Visitor([shop.url]),
      { password: "jasmine tea", confirmPassword: "jasmine tea" },
    ];
    const doubted = await newcomer.send((await newcomer.open("/register")).form("register"), {
      ...account,
      ...passwords,
    });
    expect(doubted.words).toContain(t("problems.phoneDoubtful"));
    expect((await newcomer.send(doubted.form("register"), passwords)).path).toBe("/profile/general-info");
  });

  async function atReview(choices, productId) {
    const [sara, visitor] = await asShopper();
    await fillCart(sara, productId);
    must(await chooseInDraft(sara.id, choices, ({ slot }) => slot));
    return [visitor, (await visitor.open("/checkout/review")).form("review")];
  }

  test("who loses their slot at Place order sees that day's other times with none chosen, and that nothing was ordered", async () => {
    const choices = await samplePickup(inDays(57));
    const [visitor, form] = await atReview(choices, await makeSampleProduct());
    must(await adjustSlot(choices.slot, { capacity: 0 }));
    const page = await visitor.send(form);
    expect(page.words).toContain(`${t("problems.notOrdered")} ${t("problems.slotFull")}`);
    expect([page.form("when").values.slot, page.form("when").typable.at(-1).value]).toEqual([
      undefined,
      expect.stringContaining(choices.slot.day),
    ]);
  });

  test("who types 7 and presses plus gets 8", async () => {
    const customer = await makeCustomer();
    await fillCart(customer, await makeSampleProduct());
    const visitor = new Visitor([shop.url]).holding(await cookieOf(customer));
    const form = (await visitor.open("/cart")).form("cart");
    const stepped = await visitor.send(
      form,
      { quantity: "٧" },
      form.buttons.findLast(({ name }) => name === "step"),
    );
    expect(stepped.form("cart").values.quantity).toBe("8");
  });

  test("who loses the last unit is told so at the top of the cart", async () => {
    const productId = await makeSampleProduct({ stock: 1 });
    const [visitor, form] = await atReview(await samplePickup(), productId);
    await updateVariant(productId, { stock: 0 });
    expect((await visitor.send(form)).words).toMatch(/^Your cartClear cartNothing was ordered. Red roses has sold out/);
  });

  test("is told that a payment is being checked, and offered no other, while the gateway cannot say", async () => {
    const [sara, visitor] = await asShopper();
    const id = await makeOrder(sara, { ...(await samplePickup()), paymentMethod: "card" }, await makeSampleProduct());
    must(await startPayment(id, shop.url));
    gateways.card.upset(/^GET/, { status: 500, times: Infinity });
    for (const path of [`/order/${id}`, `/order/${id}/pay`, `/pay/${(await rowOf("orders", id)).payToken}`]) {
      const { words } = await visitor.open(path);
      expect([words.includes(t("paying.outcomes.unknown.title")), words.includes(t("paying.payNow"))], path).toEqual([
        true,
        false,
      ]);
    }
    gateways.reset();
    expect((await visitor.open(`/order/${id}`)).words).toContain(t("paying.payNow"));
  });

  test("hears of a cancelled order's refund and still finds it, and sees why a refunded one ended", async () => {
    const [sara, visitor] = await asShopper();
    const paid = async (choices) => {
      const id = await makeOrder(sara, choices, await makeSampleProduct());
      must(await markPaid(id));
      return id;
    };
    const [cancelled, declined, collected] = [
      await paid(await samplePickup()),
      await paid(await sampleGift()),
      await paid(await samplePickup()),
    ];
    expect((await visitor.open(`/order/${cancelled}/cancel`)).words).toContain(
      t("order.cancelWillRefund", { amount: formatMoney(t, 10_000, true) }),
    );
    expect((await visitor.open(await visitor.submit(`/order/${cancelled}/cancel`, {}))).words).toContain(
      t("order.refundDue"),
    );
    must(await declineGift(declined));
    must(await recordRefund(declined, "shop"));
    expect((await visitor.open(`/order/${declined}`)).words).toContain(
      `${t("order.cancelledBy.recipient")} ${t("order.refundMade")}`,
    );
    for (const status of [STATUS.accepted, STATUS.delivered]) must(await changeStatus(collected, status, "shop"));

    const { words } = await visitor.open("/profile/my-orders");
    for (const text of [t("order.title", { id: cancelled }), t("order.badge.collected")]) expect(words).toContain(text);
  });

  test("adds a second bouquet on purpose from a page opened again, and a program that sends no key adds each time", async () => {
    const [[sara, visitor], productId] = [await asShopper(), await makeSampleProduct()];
    const path = `/products/${productId}`;
    const cached = (await new Visitor([shop.url]).open(path)).form("line");
    const counts = [];
    for (const form of [cached, cached, undefined, undefined]) {
      await visitor.send(form ?? (await visitor.open(path)).form("line"));
      counts.push(await countCartItems(sara.id));
    }
    for (const _ of [1, 2]) await visitor.submit(path, { quantity: 1 });
    expect([...counts, await countCartItems(sara.id)]).toEqual([1, 1, 2, 3, 5]);
  });
});

test("the buyer, with the recipient's link, cannot replace the address of an accepted gift", async () => {
  const [[sara, buyer], recipient] = [await asShopper(), new Visitor([shop.url])];
  const id = await makeOrder(sara, await sampleGift(), await makeSampleProduct());
  const path = `/receive/${(await giftOf(id)).token}`;
  const stale = (await buyer.open(path)).form("address");
  await recipient.send((await recipient.open(path)).form("address"), { description: "Her home" });
  must(await markPaid(id));
  must(await changeStatus(id, STATUS.accepted, "shop"));

  const refused = await buyer.send(stale, { description: "His home" });
  expect([refused.status, refused.words.includes(t("problems.addressLocked")), refused.form("address")]).toEqual([
    409,
    true,
    undefined,
  ]);
  await recipient.send((await recipient.open(path)).form("address"), { description: "Her office" });
  expect((await findStaffOrder(id)).address.description).toBe("Her office");
});
