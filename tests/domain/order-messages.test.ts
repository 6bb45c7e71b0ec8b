import { beforeEach, describe, expect, test } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { transaction } from "~/.server/platform/db/database";
import { receiveContactMessage } from "~/domain/contact/contact.server";
import { kindsFor } from "~/domain/messages/audiences";
import { changeStatus } from "~/domain/orders/change-status.server";
import { declineGift, giveAddress } from "~/domain/orders/gifts/arrange-delivery.server";
import { giftOf } from "~/domain/orders/gifts/gifts.server";
import { reminderWindow } from "~/domain/orders/gifts/reminder";
import { recordEvent } from "~/domain/orders/history.server";
import { issueCreditNote } from "~/domain/orders/invoices/invoices.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { noteStaffLanguage } from "~/domain/staff/staff.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { exportCustomerData } from "~/domain/workflows/account/export-data.server";
import { composeSms } from "~/domain/workflows/messages/compose-sms.server";
import { retryFailures } from "~/domain/workflows/messages/failures.server";
import { setClock } from "../support/database";
import {
  BANK,
  deliveryChoices,
  giftChoices,
  insert,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeStaff,
  must,
  pickupChoices,
  rowOf,
  rowsOf,
  update,
} from "../support/factories";
import { deliver, ORIGIN, withProviders } from "../support/messaging";
import { translatorFor } from "../support/texts";

const { taqnyat, mail } = await withProviders();
const [english, arabic] = [translatorFor("en"), translatorFor("ar")];

const NOURA = "+966522222222";
const HER_HOME = { phone: NOURA, description: "Secret Street" };

let sara: { id: number; phone: string; email: string };
let places: object;

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  sara = await makeCustomer();
  places = await makePlaces();
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
});

const subjectsOf = ({ email }) => mail.inboxOf(email).map(({ subject }) => subject);
const orderGift = (gift = {}) => makeOrder(sara, giftChoices(places, { recipientPhone: NOURA, ...gift }, "2027-02-14"));

async function moveThrough(id, ...names) {
  for (const name of names) {
    await deliver();
    must(await (name === "paid" ? markPaid(id) : changeStatus(id, STATUS[name], "shop")));
  }
  await deliver();
}

function expectBuyerHeard(id, kinds, t = english, prefix = "") {
  const link = `${ORIGIN}${prefix}/order/${id}`;
  expect(taqnyat.textsTo(sara.phone)).toEqual(kinds.map((kind) => t(`sms.${kind}`, { id, link })));
  expect(subjectsOf(sara)).toEqual(kinds.map((kind) => t(`email.${kind}.subject`, { id })));
}

describe("the buyer hears, by SMS and by email,", () => {
  test("of each step, and of a failed attempt as what it is", async () => {
    const id = await makeOrder(sara, await deliveryChoices(sara, places));
    await moveThrough(id, "accepted", "outForDelivery", "accepted", "outForDelivery", "paid", "delivered");
    expectBuyerHeard(id, ["placed", "accepted", "onItsWay", "attemptFailed", "onItsWay", "delivered"]);
  });

  test("of a pickup with no journey, in the order's language", async () => {
    const id = await makeOrder(sara, pickupChoices(places));
    await update("orders", id, { locale: "ar" });
    await moveThrough(id, "paid", "accepted", "delivered");
    expectBuyerHeard(id, ["placed", "accepted", "collected"], arabic);
    const [{ html, text, from }] = mail.inboxOf(sara.email);
    expect(from.value).toEqual([{ name: "باقة", address: "orders@shop.example" }]);
    expect(html).toContain('<div lang="ar" dir="rtl"');
    for (const part of [html, text])
      expect(part).toMatch(new RegExp(`${ORIGIN}/ar/order/${id}.*فرع أبها.*جوري أحمر`, "s"));
  });

  test("that a transfer is awaited and has come, and never the recipient's address", async () => {
    const id = await orderGift();
    must(await giveAddress(id, "recipient", HER_HOME));
    await moveThrough(id, "paid", "accepted", "outForDelivery", "delivered");
    expectBuyerHeard(id, ["awaitingTransfer", "addressGiven", "transferReceived", "accepted", "onItsWay", "delivered"]);
    expect(mail.received[0].text).toMatch(new RegExp(`125\\.00.*${BANK.iban}.*ORDER-${id}`, "s"));
    expect(JSON.stringify([mail.received, taqnyat.received])).not.toContain("Secret");
  });

  test("why a paid gift was called off, and that the money will return", async () => {
    const id = await orderGift();
    must(await markPaid(id));
    must(await declineGift(id));
    await deliver();
    expect(taqnyat.textsTo(sara.phone)).toEqual([`${english("sms.declined", { id })} ${english("order.refundDue")}`]);
    expect(subjectsOf(sara)).toEqual([english("email.declined.subject", { id })]);
    expect(mail.received[0].text).toContain(english("order.refundDue"));
  });

  test("of each refund once, and still of the cancellation that a refund follows at once", async () => {
    const id = await makeOrder(sara, pickupChoices(places));
    const refund = (amount) =>
      transaction(async () => {
        await issueCreditNote(id, amount, "goodwill");
        await recordEvent(await rowOf("orders", id), "refund", "shop");
      });
    await moveThrough(id, "paid");
    await refund(3000);
    await deliver();
    must(await changeStatus(id, STATUS.cancelled, "shop"));
    await refund(5000);
    await refund(2000);
    await update("orders", id, { paymentStatus: "refunded" });
    must(await changeStatus(id, STATUS.refunded, "shop"));
    await deliver();
    expect(taqnyat.textsTo(sara.phone).slice(1).sort()).toEqual([
      `Order ${id} has been cancelled.`,
      `We have refunded 100 SAR in all on order ${id}.`,
      `We have refunded 30 SAR in all on order ${id}.`,
    ]);
  });

  test("by email alone when their phone is a landline", async () => {
    await update("customers", sara.id, { phone: "+966112345678" });
    await moveThrough(await makeOrder(sara, pickupChoices(places)));
    expect([taqnyat.requests, mail.received.length, await rowsOf("outbox")]).toEqual([0, 1, []]);
  });
});

describe("an order that awaits a gateway", () => {
  async function orderByCard() {
    const { id: _, ...row } = await rowOf("orders", await makeOrder(await makeCustomer(), pickupChoices(places)));
    const order = await insert("orders", { ...row, customerId: sara.id, paymentMethod: "card" });
    const owner = await makeStaff();
    await transaction(() => recordEvent(order, "status", "customer"));
    await deliver();
    return { order, owner };
  }

  test("is announced to nobody until it is paid", async () => {
    const { order, owner } = await orderByCard();
    expect([subjectsOf(sara), subjectsOf(owner)]).toEqual([[], []]);
    await update("orders", order.id, { paymentStatus: "paid" });
    await transaction(() => recordEvent(order, "paid", "shop"));
    await deliver();
    expectBuyerHeard(order.id, ["placed"]);
    expect(subjectsOf(owner)).toEqual([`New order ${order.id}`]);
  });

  test("lapses in silence", async () => {
    const { order, owner } = await orderByCard();
    must(await changeStatus(order.id, STATUS.cancelled, "deadline"));
    await deliver();
    expect([subjectsOf(sara), subjectsOf(owner), taqnyat.textsTo(sara.phone)]).toEqual([[], [], []]);
  });
});

describe("the recipient", () => {
  const textsAt = async (instant) => {
    setClock(instant);
    await deliver();
    return taqnyat.textsTo(NOURA);
  };

  test("gets the link and one reminder, with nothing that the buyer wrote", async () => {
    const id = await orderGift({ recipientName: "Click other.example" });
    await moveThrough(id, "paid", "accepted");
    const link = `${ORIGIN}/receive/${(await giftOf(id)).token}`;
    const both = [english("messages.recipientLink", { link }), english("sms.recipientReminder", { link })];
    expect(await textsAt("2027-02-11T08:59:00Z")).toEqual(both.slice(0, 1));
    expect(await textsAt("2027-02-11T09:00:00Z")).toEqual(both);
    must(await giveAddress(id, "recipient", HER_HOME));
    await moveThrough(id, "outForDelivery", "delivered");
    expect(await textsAt("2027-02-14T09:00:00Z")).toEqual(both);
  });

  test.each([
    ["the address has come", (id) => giveAddress(id, "recipient", HER_HOME), "2027-02-11T09:00:00Z"],
    ["the order has closed", (id) => changeStatus(id, STATUS.cancelled, "shop"), "2027-02-11T09:00:00Z"],
    ["an outage has lasted into the night", () => undefined, "2027-02-11T19:00:00Z"],
  ])("is not reminded once %s", async (_, happen, instant) => {
    const id = await orderGift();
    await moveThrough(id, "paid");
    await happen(id);
    expect(await textsAt(instant)).toHaveLength(1);
  });

  test.each([
    ["halfway", "10T10:00", "10T16:00", "10T13:00"],
    ["in the morning, when halfway is at night", "10T15:00", "11T16:00", "11T09:00"],
    ["the evening before an early deadline", "10T18:00", "11T08:00", "10T21:00"],
    ["never, when only the night is left", "10T23:00", "11T08:00", undefined],
    ["never, on the heels of the link", "10T15:00", "10T16:00", undefined],
  ])("is reminded %s", (_, asked, deadline, due) => {
    const inRiyadh = (time) => new Date(`2027-02-${time}+03:00`);
    expect(reminderWindow(inRiyadh(asked), inRiyadh(deadline))?.dueAt).toBe(due && inRiyadh(due).toISOString());
  });

  test("is not said to have a link that failed, until it is sent after all", async () => {
    const id = await orderGift();
    taqnyat.fault = [400, "Your balance is not enough"];
    await moveThrough(id, "paid");
    expect((await giftOf(id)).linkState).toBe("manual");
    taqnyat.reset();
    await retryFailures("all");
    await deliver();
    expect([(await giftOf(id)).linkState, taqnyat.textsTo(NOURA).length]).toEqual(["sent", 1]);
  });

  test("is promised no link by a shop with no SMS provider", async () => {
    setConfig({ ...config(), TAQNYAT_TOKEN: undefined });
    const id = await orderGift();
    expect((await giftOf(id)).linkState).toBe("manual");
    await moveThrough(id, "paid");
    expect([(await giftOf(id)).linkState, taqnyat.requests]).toEqual(["manual", 0]);
  });
});

describe("the staff", () => {
  const contact = {
    name: 'Hind "<b>" {{id}} Bcc: x@other.example',
    email: "hind@example.com",
    message: "<b>hi</b> =1+1",
  };
  const write = (fields = {}, customerId = undefined) =>
    receiveContactMessage({ ...contact, ...fields }, { locale: "en", clientAddress: "127.0.0.1", customerId });

  test("all hear of an order, each in their language, and only owners of a contact message", async () => {
    const staff = [await makeStaff(), await makeStaff("florist"), await makeStaff("owner", { suspended: 1 })];
    await noteStaffLanguage(staff[1].email, "ar");
    const id = await makeOrder(sara, pickupChoices(places));
    await moveThrough(id, "accepted");
    must(await write({ name: "Hind" }));
    await deliver();
    expect(staff.map(subjectsOf)).toEqual([[`New order ${id}`, "A message from Hind"], [`طلب جديد رقم ${id}`], []]);
  });

  test("read what a visitor wrote as text, and can reply to it", async () => {
    const owner = await makeStaff();
    must(await write());
    await deliver();
    const [{ subject, recipients, replyTo, html, text }] = mail.received;
    expect([subject, recipients, replyTo.text]).toEqual([
      `A message from ${contact.name}`,
      [owner.email],
      contact.email,
    ]);
    expect(text).toContain(contact.message);
    expect(html).toContain("&lt;b&gt;hi&lt;/b&gt; =1+1");
    expect(html).not.toContain("<b>");
  });

  test("get a contact message once, however often it is resent", async () => {
    await makeStaff();
    for (const result of [...(await Promise.all([write(), write()])), await write()]) must(result);
    must(await write({ message: "And another thing" }));
    await deliver();
    expect([(await rowsOf("contactMessages")).length, mail.received.length]).toEqual([2, 2]);
  });

  test("lose a customer's messages with the account, whose download held them", async () => {
    await makeStaff();
    must(await write({ message: "Mine" }, sara.id));
    must(await write({ message: "A stranger's" }));
    expect((await exportCustomerData(sara)).contactMessages).toMatchObject([{ message: "Mine" }]);
    const id = await makeOrder(sara, pickupChoices(places));
    await deleteAccount(sara);
    await moveThrough(id, "accepted");
    expect(await rowsOf("contactMessages")).toMatchObject([{ message: "A stranger's" }]);
    expect(JSON.stringify(mail.received)).not.toContain("Mine");
    expect([subjectsOf(sara), taqnyat.requests]).toEqual([[], 0]);
  });
});

test("an SMS is one segment, or two in Arabic when it holds a link or a time", () => {
  const window = { day: "2027-09-29", starts: 630, ends: 810 };
  const order = { id: 123_456, window, status: STATUS.accepted };
  const cases = [
    ...kindsFor("buyer").map((kind) => ({ kind, order, amount: 125_050 })),
    ...[...kindsFor("recipient"), "recipientLink", "recipientReminder"].map((kind) => ({
      kind,
      window,
      token: "t".repeat(32),
    })),
    { kind: "resetCode", code: "123456" },
  ];
  for (const contents of cases) {
    const textIn = (locale) => composeSms({ to: NOURA, locale, contents }).text;
    expect(textIn("en")).toMatch(/^[\w .,:!/-]{1,160}$/);
    expect(textIn("ar").length, contents.kind).toBeLessThanOrEqual(/https|2027/.test(textIn("ar")) ? 134 : 70);
  }
});
