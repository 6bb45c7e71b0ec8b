import { beforeEach, describe, expect, test } from "vitest";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { destinationSchema } from "~/domain/checkout/schemas";
import { findOutstanding } from "~/domain/orders/board.server";
import { cancelOwnOrder, changeStatus } from "~/domain/orders/change-status.server";
import { declineGift, giveAddress, moveToSlot } from "~/domain/orders/gifts/arrange-delivery.server";
import { flagOverdueGifts } from "~/domain/orders/gifts/gifts.server";
import { findGiftCard, findInvitation } from "~/domain/orders/gifts/recipient-view.server";
import { findOrder } from "~/domain/orders/orders.server";
import { lapseUnpaidOrders } from "~/domain/orders/payments/lapse.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { attachReceipt } from "~/domain/orders/payments/receipts.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { exportCustomerData } from "~/domain/workflows/account/export-data.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  BANK,
  fillCart,
  giftChoices,
  insert,
  makeAddress,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  reviewed,
  rowsOf,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";

// The demo queues messages with no provider.
withFreshDatabase(() => ({ DEMO: "1" }));

const DAY = "2027-02-14";
const PAST_CUTOFF = "2027-02-14T13:00:00Z";
const HER_HOME = { phone: "+966511111111", description: "Secret Street", latitude: 18.123, longitude: 42.456 };

let sara: { id: number; phone: string };
let places: { cityId: number; citySlotId: number };

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  sara = await makeCustomer();
  await makeStaff();
  places = await makePlaces();
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
});

const send = (gift = {}, buyer = sara) =>
  makeOrder(buyer, giftChoices(places, gift, DAY), undefined, { personalization: { message: "With love" } });
const orderOf = (id) => findOrder(sara.id, id);
const invitationOf = async (id) => (await findInvitation((await orderOf(id)).gift.token)).invitation;
const queued = async () =>
  (await rowsOf("outbox"))
    .map(({ message }) => JSON.parse(message))
    .filter(({ kind }) => ["recipientLink", "addressOverdue", "receiptSent"].includes(kind));
const bookings = async () => Object.fromEntries((await rowsOf("slotDays")).map(({ day, booked }) => [day, booked]));
const on = (day) => ({ slotId: places.citySlotId, day });

async function sendAccepted(gift = {}) {
  const id = await send(gift);
  must(await markPaid(id));
  must(await changeStatus(id, STATUS.accepted, "shop"));
  return id;
}

describe("at checkout", () => {
  test("a recipient needs a mobile", () => {
    const problemOf = (recipientPhone) =>
      destinationSchema.safeParse({ deliveryType: "gift", recipientName: "N", recipientPhone }).error?.issues[0]
        .message;
    expect(["٠٥٠٠٠٠٠٠٠٢", "0112345678", "5000000"].map(problemOf)).toEqual([
      undefined,
      "mobileInvalid",
      "mobileInvalid",
    ]);
  });

  test("a gift is never paid in cash, and a transfer needs the shop's bank details", async () => {
    await fillCart(sara, await makeProduct());
    const choices = giftChoices(places, {}, DAY);
    expect((await placeOrder(await reviewed(sara, { ...choices, paymentMethod: "cash" }))).code).toBe("noCashForGifts");
    await saveSettings({ bank: null });
    expect((await placeOrder(await reviewed(sara, choices))).code).toBe("paymentMethodRequired");
  });

  test("a saved address goes out with the recipient's number, and needs no link", async () => {
    const id = await sendAccepted({
      giftAddressId: await makeAddress(sara, places.cityId),
      recipientPhone: "+966522222222",
    });
    expect(await orderOf(id)).toMatchObject({
      address: { phone: "+966522222222" },
      gift: { token: null, addressDueAt: null },
    });
    expect(await queued()).toEqual([]);
  });
});

describe("privacy", () => {
  test("an anonymous buyer is on nothing that the recipient sees, and a named one is", async () => {
    const seen = async (id) => [
      await invitationOf(id),
      (await findGiftCard((await orderOf(id)).lines[0].giftToken)).card,
    ];
    expect(JSON.stringify(await seen(await send({ anonymous: true })))).not.toMatch(
      new RegExp(`Sara|${sara.phone.slice(4)}`),
    );
    expect(await seen(await send())).toMatchObject([
      { sender: "Sara Ali" },
      { sender: "Sara Ali", message: "With love" },
    ]);
  });

  test("the address link reveals neither the gift nor a saved address, and the buyer never gets that address", async () => {
    const id = await send();
    must(await giveAddress(id, "recipient", HER_HOME));
    expect(await rowsOf("orderAddresses")).toMatchObject([HER_HOME]);
    expect(JSON.stringify(await invitationOf(id))).not.toMatch(/Secret|18\.123|511111111|roses|With love|10000/);
    expect(JSON.stringify([await orderOf(id), await exportCustomerData(sara)])).not.toMatch(/Secret|18\.123|511111111/);
  });

  test("neither token opens the other's page, and a cancelled gift's card does not open", async () => {
    const { id, gift, lines } = await orderOf(await send());
    expect([
      await findGiftCard(gift.token),
      await findInvitation(lines[0].giftToken),
      await findInvitation("\0"),
    ]).toEqual([undefined, undefined, undefined]);
    must(await cancelOwnOrder(sara.id, id));
    expect(await findGiftCard(lines[0].giftToken)).toBeUndefined();
  });
});

describe("the recipient", () => {
  test("replaces the address until dispatch, which needs one", async () => {
    const id = await sendAccepted();
    expect((await changeStatus(id, STATUS.outForDelivery, "shop")).code).toBe("addressRequired");
    must(await giveAddress(id, "recipient", HER_HOME, "her phone"));
    must(await giveAddress(id, "recipient", { ...HER_HOME, description: "Her office" }, "her phone"));
    for (const device of ["the buyer's phone", undefined])
      expect((await giveAddress(id, "recipient", HER_HOME, device)).code).toBe("addressLocked");
    expect((await giveAddress(id, "buyer", HER_HOME)).code).toBe("addressAlreadyGiven");

    must(await changeStatus(id, STATUS.outForDelivery, "shop"));
    const late = [
      await giveAddress(id, "recipient", HER_HOME),
      await moveToSlot(id, "recipient", on("2027-02-16")),
      await declineGift(id),
    ];
    expect(late.map(({ code }) => code)).toEqual(Array(3).fill("statusChanged"));
    expect(await rowsOf("orderAddresses")).toMatchObject([{ description: "Her office" }]);
  });

  test("moves to an open slot, and keeps the old one when the new is full", async () => {
    const id = await send();
    await insert("slotDays", { ...on("2027-02-15"), capacity: 0 });
    expect((await moveToSlot(id, "recipient", on("2027-02-15"))).code).toBe("slotFull");
    must(await moveToSlot(id, "recipient", on("2027-02-16")));
    expect(await bookings()).toEqual({ [DAY]: 0, "2027-02-15": 0, "2027-02-16": 1 });
    expect((await orderOf(id)).gift.addressDueAt).toBe("2027-02-16T13:00:00.000Z");
  });

  test("and two rivals for a slot's last place do not overbook it", async () => {
    const ids = [await send(), await send(), await send()];
    await insert("slotDays", { ...on("2027-02-15"), capacity: 1 });
    await Promise.all(ids.map((id) => moveToSlot(id, "recipient", on("2027-02-15"))));
    expect(await bookings()).toEqual({ [DAY]: 2, "2027-02-15": 1 });
  });

  test("declines, which cancels the order and frees its slot", async () => {
    const id = await send();
    must(await declineGift(id));
    expect((await orderOf(id)).history.at(-1)).toMatchObject({ status: STATUS.cancelled, actor: "recipient" });
    expect([await bookings(), (await invitationOf(id)).state]).toEqual([{ [DAY]: 0 }, "calledOff"]);
  });

  test("is not told of a refund after delivery", async () => {
    const id = await sendAccepted();
    must(await giveAddress(id, "recipient", HER_HOME));
    for (const status of [STATUS.outForDelivery, STATUS.delivered]) must(await changeStatus(id, status, "shop"));
    must(await recordRefund(id, "shop"));
    expect([(await orderOf(id)).status, (await invitationOf(id)).state]).toEqual([STATUS.refunded, "delivered"]);
  });
});

describe("with no address by the cut-off", () => {
  test("a paid order is flagged, and staff are told once", async () => {
    const [waiting, answered, cancelled, _unpaid] = [await send(), await send(), await send(), await send()];
    for (const id of [waiting, answered, cancelled]) must(await markPaid(id));
    const overdue = async () => (await queued()).filter(({ kind }) => kind === "addressOverdue");
    must(await giveAddress(answered, "recipient", HER_HOME));
    must(await cancelOwnOrder(sara.id, cancelled));
    await flagOverdueGifts();
    expect(await overdue()).toEqual([]);

    setClock(PAST_CUTOFF);
    await Promise.all([flagOverdueGifts(), flagOverdueGifts()]);
    expect(await overdue()).toEqual([{ kind: "addressOverdue", orderId: waiting }]);
  });

  test("only then may the buyer reschedule, or cancel an accepted order", async () => {
    const [moved, cancelled] = [await sendAccepted(), await sendAccepted()];
    const attempt = async () =>
      [await moveToSlot(moved, "buyer", on("2027-02-16")), await cancelOwnOrder(sara.id, cancelled)].map(
        ({ ok }) => ok,
      );
    expect(await attempt()).toEqual([false, false]);
    setClock(PAST_CUTOFF);
    expect(await attempt()).toEqual([true, true]);
    expect((await orderOf(moved)).gift.isOverdue).toBe(false);
  });
});

describe("a transfer", () => {
  const statusAt = async (instant, id) => {
    setClock(instant);
    await lapseUnpaidOrders();
    return (await orderOf(id)).status;
  };

  test("lapses after 24 hours and releases everything, unless it was paid", async () => {
    const roses = await makeProduct({ stock: 1 });
    const [id, paid] = [await makeOrder(sara, giftChoices(places, {}, DAY), roses), await send()];
    expect((await changeStatus(id, STATUS.accepted, "shop")).code).toBe("statusChanged");
    must(await markPaid(paid));
    expect([await statusAt("2027-02-11T08:59:00Z", id), await statusAt("2027-02-11T09:00:00Z", id)]).toEqual([0, 3]);
    expect([(await variantOf(roses)).stock, await bookings(), (await orderOf(paid)).status]).toEqual([
      1,
      { [DAY]: 1 },
      0,
    ]);
  });

  test("lapses at its slot's start when that is sooner", async () => {
    setClock("2027-02-14T09:00:00Z");
    expect((await orderOf(await send())).payBy).toBe("2027-02-14T15:00:00.000Z");
  });

  test("with a receipt waits for staff, flagged as late, and takes none from another customer or once called off", async () => {
    const id = await send();
    const attach = async (customer) => attachReceipt(customer.id, id, asUpload(await plainPicture()));
    expect((await attach(await makeCustomer())).code).toBe("notFound");
    must(await attach(sara));
    expect(await queued()).toEqual([{ kind: "receiptSent", orderId: id }]);
    expect(await statusAt("2027-02-15T15:00:00Z", id)).toBe(STATUS.pending);
    expect((await findOutstanding(new Date())).flagged).toMatchObject({ late: [id], receipt: [id] });
    must(await changeStatus(id, STATUS.cancelled, "shop"));
    expect((await attach(sara)).code).toBe("statusChanged");
  });
});

describe("the recipient's message", () => {
  test("is queued once, when the order is paid", async () => {
    const id = await send();
    expect(await queued()).toEqual([]);
    await Promise.all([markPaid(id), markPaid(id)]);
    expect(await queued()).toEqual([{ kind: "recipientLink", orderId: id }]);
  });

  test("is queued at once for a gift with nothing to pay", async () => {
    must(await applyCoupon(sara.id, (await makeCoupon({ value: 10_000 })).code));
    await saveSettings({ freeDeliveryFrom: 0 });
    await send();
    expect(await queued()).toMatchObject([{ kind: "recipientLink" }]);
  });

  test("is capped at three a day for a number, and ten for a buyer", async () => {
    for (let count = 0; count < 4; count++)
      await markPaid(await send({ recipientPhone: "+966522222222" }, await makeCustomer()));
    expect(await queued()).toHaveLength(3);
    const ids = [];
    for (let count = 0; count < 11; count++) ids.push(await sendAccepted());
    expect([(await queued()).length, (await orderOf(ids[10])).gift.linkState]).toEqual([13, "capped"]);
  });
});
