import { describe, expect, test } from "vitest";
import { listAddresses } from "~/domain/addresses/addresses.server";
import { enterOrder } from "~/domain/checkout/enter-order.server";
import { placeOrder } from "~/domain/checkout/place-order.server";
import { findCustomerByPhone, searchCustomers } from "~/domain/customers/look-up.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { giftOf } from "~/domain/orders/gifts/gifts.server";
import { findInvitation } from "~/domain/orders/gifts/recipient-view.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { slipOf } from "~/domain/orders/paperwork";
import { recordPayment } from "~/domain/orders/payments/mark-paid.server";
import { amountOnLink } from "~/domain/orders/payments/payment-link.server";
import { recordGivenBack, recordRefund } from "~/domain/orders/payments/refunds.server";
import { answerProposal, propose } from "~/domain/orders/proposals.server";
import { heldByGateways } from "~/domain/orders/staff-order";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { undoableSteps } from "~/domain/orders/undo.server";
import { readAuditLog } from "~/domain/staff/audit.server";
import { vatBetween } from "~/domain/workflows/reports/vat.server";
import {
  deliveryChoices,
  fillCart,
  inDays,
  makeProduct,
  makeStaff,
  must,
  reviewed,
  rowOf,
  rowsOf,
  update,
  updateVariant,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import {
  attempt,
  comeBack,
  documents,
  flagged,
  moyasar,
  owner,
  pass,
  places,
  roses,
  sara,
  stock,
  withGatewayShop,
} from "../support/gateways/scene";
import { edit, enter, entryFor, lineOf, tryEntry, withQuantity } from "../support/staff-orders";

withGatewayShop();

const phoneOrder = async (values = {}, quantity = 1) => entryFor(places, [await lineOf(roses, quantity)], values);
const booked = async () => (await rowsOf("slotDays")).reduce((sum, row) => sum + row.booked, 0);
const papers = (orderId) => documents({ orderId });
const codesOf = (refusal) => [refusal, ...(refusal.also ?? [])].map(({ code }) => code);

async function payLink(id) {
  const payment = await attempt(id);
  moyasar.pay(payment.gatewayId);
  expect(await comeBack(payment)).toBe("paid");
  return payment;
}

describe("entering an order", () => {
  test("adds the customer and their address, takes stock and a place, and is accepted once", async () => {
    const before = await stock();
    const entry = await phoneOrder({ source: "whatsapp", note: "Ring twice" });
    const id = await enter(entry, owner);
    expect(await enter(entry, owner)).toBe(id);
    const order = await findStaffOrder(id);
    expect(order).toMatchObject({
      status: STATUS.accepted,
      source: "whatsapp",
      fulfillingBranchId: places.branchId,
      totals: { total: 12_550 },
      buyer: { name: "Caller" },
    });
    expect([await stock(), await booked(), await papers(id)]).toEqual([before - 1, 1, []]);
    expect(await listAddresses(order.buyer.id)).toMatchObject([{ description: "Green door" }]);
    expect(order.events.map(({ details }) => details.note)).toContain("Ring twice");
    expect((await findStaffOrder(await enter(await phoneOrder({ phone: sara.phone }), owner))).buyer).toMatchObject({
      id: sara.id,
      name: sara.name,
    });
  });

  test("names all that is missing at once, and adds no customer", async () => {
    const entry = entryFor(places, [{ item: { kind: "custom", id: 0 }, name: "Arch" }], {
      name: undefined,
      handover: "gift",
      slot: undefined,
    });
    expect(codesOf(await tryEntry(entry, owner))).toEqual([
      "nameRequired",
      "priceInvalid",
      "recipientNameRequired",
      "recipientPhoneRequired",
      "slotRequired",
      "noCashForGifts",
    ]);
    expect(await findCustomerByPhone(entry.phone)).toBeUndefined();
    expect((await enterOrder({ ...(await phoneOrder()), expectedTotal: 1 }, owner)).code).toBe("totalIsNow");
    expect((await tryEntry(await phoneOrder({}, 9999), owner)).code).toBe("notEnoughStock");
  });

  test("a counter sale needs no customer or slot, and is paid, invoiced and handed over", async () => {
    const entry = entryFor(
      places,
      [{ item: { kind: "custom", id: 0 }, name: "Loose stems", price: 3500, quantity: 2 }],
      { handover: "counter", source: "counter", phone: undefined, method: "terminal" },
    );
    const id = await enter(entry, owner);
    expect(await enter(entry, owner)).toBe(id);
    expect(await rowOf("orders", id)).toMatchObject({
      status: STATUS.delivered,
      slotId: null,
      paid: 7000,
      paymentMethod: "terminal",
    });
    expect([await booked(), await papers(id), (await searchCustomers("", 1)).total]).toEqual([
      0,
      [["taxInvoice", 7000]],
      1,
    ]);
    must(await recordRefund(id, owner));
    expect((await rowOf("orders", id)).status).toBe(STATUS.refunded);
  });

  test("a discount and a full slot take a permission, and are recorded", async () => {
    await update("slots", places.citySlotId, { capacity: 0 });
    expect((await tryEntry(await phoneOrder(), owner)).code).toBe("slotFull");
    const entry = await phoneOrder({ overbook: true, discount: 1000 });
    expect(codesOf(await tryEntry(entry, await makeStaff("florist")))).toEqual(["notPermitted", "notPermitted"]);
    const id = await enter(entry, owner);
    expect([await booked(), (await rowOf("orders", id)).total]).toEqual([1, 11_550]);
    expect((await readAuditLog("orders", 1)).rows).toMatchObject([
      { action: "overbooked", orderId: id, staffName: owner.name },
      { action: "discounted", amount: 1000 },
    ]);
  });

  test.each([
    ["place", () => update("slots", places.citySlotId, { capacity: 1 })],
    ["unit", () => updateVariant(roses, { stock: 1 })],
  ])("a staff order and a web order that race for the last %s give one order", async (_, narrow) => {
    await narrow();
    await fillCart(sara, roses);
    const [web, entry] = [await reviewed(sara, await deliveryChoices(sara, places)), await phoneOrder()];
    const results = await Promise.all([placeOrder(web), tryEntry(entry, owner)]);
    expect([results.filter(({ ok }) => ok).length, (await rowsOf("orders")).length, await booked()]).toEqual([1, 1, 1]);
  });

  test("a deposit is invoiced, and the balance gets a debit note that completes its VAT", async () => {
    const id = await enter(await phoneOrder({ deposit: 5001 }), owner);
    expect([await flagged("balanceDue"), slipOf(await findStaffOrder(id)).toCollect]).toEqual([[id], 7549]);
    expect((await recordPayment(id, { method: "cash", amount: 100, seenDue: 12_550 }, owner)).code).toBe("dueChanged");
    expect((await recordPayment(id, { method: "cash", amount: 7550, seenDue: 7549 }, owner)).code).toBe("refundRange");
    must(await recordPayment(id, { method: "terminal", amount: 7549, seenDue: 7549 }, owner));
    const [invoice, note] = await invoicesOf(id);
    expect([invoice.lines[0].name.en, invoice.total, note.number, note.debits.number]).toEqual([
      "Deposit on: 1 × Red roses",
      5001,
      "DN-000001",
      invoice.number,
    ]);
    expect(invoice.vat + note.vat).toBe((await rowOf("orders", id)).vat);
    expect((await vatBetween(inDays(0), inDays(0))).net.total).toBe(12_550);
  });

  test("an order that waits for its link lapses, and its buyer is told", async () => {
    const id = await enter(await phoneOrder({ method: "link" }), owner);
    await pass(23 * 60);
    expect(await amountOnLink(id)).toBe(12_550);
    await pass(2 * 60);
    expect([(await rowOf("orders", id)).status, await amountOnLink(id), await booked()]).toEqual([
      STATUS.cancelled,
      0,
      0,
    ]);
    expect(await rowsOf("announcements")).toEqual([{ orderId: id, news: "lapsed" }]);
  });
});

describe("changing an order", () => {
  const withCake = async (lines) => [
    ...lines,
    await lineOf(await makeProduct({ price: 6000, name: { en: "Cake", ar: "كيكة" } })),
  ];

  test("a higher total is asked for by link and debited, and a lower one goes back the way it came", async () => {
    const id = await enter(await phoneOrder({ method: "link" }), owner);
    const first = await payLink(id);
    must(await edit(id, owner, withCake));
    expect(await amountOnLink(id)).toBe(6000);
    const second = await payLink(id);
    expect((await invoicesOf(id))[1].lines).toEqual([{ name: { en: "Cake", ar: "كيكة" }, quantity: 1, price: 6000 }]);

    must(await edit(id, owner, (lines) => lines.slice(1)));
    await pass();
    expect([moyasar.kept(first.gatewayId), moyasar.kept(second.gatewayId)]).toEqual([8500, 0]);
    expect((await papers(id)).slice(0, 2)).toEqual([
      ["taxInvoice", 12_550],
      ["debitNote", 6000],
    ]);
    expect((await papers(id)).slice(2).sort()).toEqual([
      ["creditNote", 4050],
      ["creditNote", 6000],
    ]);
    expect(await rowOf("orders", id)).toMatchObject({ total: 8500, paid: 8500, refunded: 0, paymentStatus: "paid" });
  });

  test("money for the total that it had before is sent back, and pays nothing", async () => {
    const id = await enter(await phoneOrder({ method: "link" }), owner);
    const stale = await attempt(id);
    must(await edit(id, owner, withCake));
    moyasar.pay(stale.gatewayId);
    expect(await comeBack(stale)).toBe("returned");
    await pass();
    expect([moyasar.kept(stale.gatewayId), await amountOnLink(id), await papers(id)]).toEqual([0, 18_550, []]);
  });

  test("cash that is owed back is flagged until it is given, and counts if the total rises again", async () => {
    const id = await enter(await phoneOrder({ isPaid: true }, 3), owner);
    must(await edit(id, owner, withQuantity(1)));
    expect([(await rowOf("orders", id)).total, await flagged("refundDue")]).toEqual([12_550, [id]]);
    must(await edit(id, owner, withQuantity(2)));
    expect((await recordGivenBack(id, 17_600, owner)).code).toBe("refundChanged");
    must(await recordGivenBack(id, 10_050, owner));
    expect([await papers(id), await flagged("refundDue")]).toEqual([
      [
        ["taxInvoice", 30_150],
        ["creditNote", 10_050],
      ],
      [],
    ]);
  });

  test("is refused when stale, short of stock or dispatched, and keeps the prices that were agreed", async () => {
    const id = await enter(await phoneOrder(), owner);
    await updateVariant(roses, { price: 99_900 });
    expect((await edit(id, owner, withQuantity(2), { seen: "older" })).code).toBe("orderEdited");
    expect((await edit(id, owner, withQuantity(9999))).code).toBe("notEnoughStock");
    expect((await edit(id, owner, () => [])).code).toBe("linesRequired");
    must(await edit(id, owner, withQuantity(2)));
    expect((await findStaffOrder(id)).events.at(-1)).toMatchObject({
      kind: "edited",
      staffName: owner.name,
      details: { lines: [{ from: 1, to: 2 }], total: { from: 12_550, to: 20_100 } },
    });
    must(await changeStatus(id, STATUS.outForDelivery, owner));
    expect((await edit(id, owner, withQuantity(1))).code).toBe("tooLateToEdit");
  });

  test("a gift's new number gets a new link, and the old one stops working", async () => {
    const id = await enter(
      await phoneOrder({
        handover: "gift",
        description: undefined,
        method: "terminal",
        recipientName: "Hind",
        recipientPhone: "+966522222222",
      }),
      owner,
    );
    const { token } = await giftOf(id);
    must(await edit(id, owner, undefined, { recipientPhone: "+966533333333" }));
    expect([
      await findInvitation(token),
      (await findInvitation((await giftOf(id)).token)).invitation.recipientPhone,
    ]).toEqual([undefined, "+966533333333"]);
  });
});

test.each([
  ["accepted", STATUS.accepted, []],
  ["declined", STATUS.accepted, [1]],
  ["cancel", STATUS.cancelled, []],
])("a proposal is answered once: %s", async (answer, status, declined) => {
  const id = await enter(await phoneOrder({ substitution: "ask" }), owner);
  const send = async () => {
    must(await propose(await findStaffOrder(id), "White roses", asUpload(await plainPicture()), owner));
    return (await loadOrder(id)).proposal.token;
  };
  const [replaced, token] = [await send(), await send()];
  expect([(await answerProposal(replaced, { answer })).code, await flagged("proposalSent")]).toEqual([
    "notFound",
    [id],
  ]);
  must(await answerProposal(token, { answer, note: "Thanks" }));
  expect((await answerProposal(token, { answer: "accepted" })).code).toBe("proposalClosed");
  expect([(await rowOf("orders", id)).status, await flagged("proposalDeclined")]).toEqual([status, declined]);
});

test("only an owner may cut an order to below its zone's minimum", async () => {
  await update("cities", places.cityId, { minimum: 15_000 });
  const id = await enter(await phoneOrder({}, 2), owner);
  expect(await edit(id, await makeStaff("florist"), withQuantity(1))).toMatchObject({ code: "belowZoneMinimum" });
  must(await edit(id, owner, withQuantity(1)));
});

test("of a deposit on the terminal and the rest by link, only the rest would go back through the gateway", async () => {
  const id = await enter(await phoneOrder({ method: "terminal", deposit: 2000 }), owner);
  await update("orders", id, { linkAmount: 10_550 });
  await payLink(id);
  expect(heldByGateways(await findStaffOrder(id))).toBe(10_550);
});

test("placing an order is no step to undo", async () => {
  await enter(await phoneOrder({ method: "link" }), owner);
  expect(await undoableSteps(owner)).toEqual([]);
});
