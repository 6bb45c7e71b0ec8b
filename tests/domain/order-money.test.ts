import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { subtotalOf } from "~/domain/cart/totals";
import { changeStatus } from "~/domain/orders/change-status.server";
import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { refundsOf } from "~/domain/orders/payments/ledger.server";
import { recordPayment } from "~/domain/orders/payments/mark-paid.server";
import { amountDue, leftToRefund, owedByHand, totalOf } from "~/domain/orders/payments/payment";
import { sendPaymentLink } from "~/domain/orders/payments/payment-link.server";
import { recordGivenBack, recordRefund } from "~/domain/orders/payments/refunds.server";
import { recordReturnByHand, refusedAmount } from "~/domain/orders/payments/refused-refunds.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { must, rowsOf, updateVariant } from "../support/factories";
import {
  attempt,
  comeBack,
  moyasar,
  owner,
  pass,
  places,
  roses,
  stock,
  webhook,
  withGatewayShop,
} from "../support/gateways/scene";
import { edit, enter, entryFor, lineOf, withQuantity } from "../support/staff-orders";
import { startFatoora } from "../support/zatca/fatoora";
import { onboardWith, reportAll } from "../support/zatca/scene";

const fatoora = await startFatoora();
withGatewayShop(fatoora.environment);
afterAll(() => fatoora.stop());

const share = fc.integer({ min: 1, max: 100 });
const step = fc.oneof(
  fc.record({ kind: fc.constant("quantity"), quantity: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ kind: fc.constant("add"), price: fc.option(fc.integer({ min: 0, max: 30_000 })) }),
  fc.record({ kind: fc.constantFrom("remove", "giveBack", "wait") }),
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constantFrom("discount", "cash", "link", "refund", "dashboard"), share }),
  },
);

/** Too particular a sequence for chance to find in so few runs. */
const LOWERED_AFTER_CASH = [
  { kind: "link", share: 30 },
  { kind: "cash", share: 100 },
  { kind: "discount", share: 90 },
  { kind: "giveBack" },
];

test("over any edits, payments and refunds, the money equals the documents, and cancelling returns stock and slot", {
  timeout: 180_000,
}, async () => {
  await onboardWith(fatoora);
  await updateVariant(roses, { stock: 40 });
  moyasar.account.refundsTwice = true;
  const taken = new Set();

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
      const id = await enter(entryFor(places, [await lineOf(roses)]), owner);
      // Counted here, from what crossed the counter and what the gateway holds, and never from the shop's own books.
      let cash = 0;
      const gatewayIds = [];
      const held = () => gatewayIds.reduce((sum, gatewayId) => sum + moyasar.kept(gatewayId), cash);
      const partOf = (amount, percent) => Math.ceil((amount * percent) / 100);
      const byHand = async () =>
        totalOf((await refundsOf(id)).filter(({ paymentId, madeAt }) => paymentId === null && madeAt));
      const paying = async (work) => {
        const before = await byHand();
        const result = await work();
        cash -= (await byHand()) - before;
        return result;
      };
      const sync = async () => {
        await pass(3);
        // The gateway refuses less than a riyal, which is then paid from the till.
        const owed = await refusedAmount(id);
        if (owed > 0 && must(await recordReturnByHand(id, owed)) === undefined) cash -= owed;
      };

      const actions = {
        quantity: ({ quantity }) => edit(id, owner, withQuantity(quantity)),
        add: ({ price }) =>
          edit(id, owner, async (lines) => [
            ...lines,
            price === null ? await lineOf(roses) : { item: { kind: "custom", id: 0 }, name: "Arch", price },
          ]),
        remove: () => edit(id, owner, (lines) => lines.slice(1)),
        discount: (one, order) => edit(id, owner, undefined, { discount: partOf(order.totals.subtotal, one.share) }),
        async cash(one, order) {
          const amount = partOf(amountDue(order), one.share);
          const result = await recordPayment(id, { method: "cash", amount, seenDue: amountDue(order) }, owner);
          if (result.ok) cash += amount;
          return result;
        },
        async link(one, order) {
          const sent = await sendPaymentLink(
            id,
            { amount: partOf(amountDue(order), one.share), seenDue: amountDue(order) },
            owner,
          );
          if (!sent.ok) return sent;
          const payment = await attempt(id);
          gatewayIds.push(payment.gatewayId);
          moyasar.pay(payment.gatewayId);
          return { ok: (await comeBack(payment)) === "paid" };
        },
        refund: (one, order) =>
          recordRefund(id, owner, { amount: partOf(leftToRefund(order), one.share), seenLeft: leftToRefund(order) }),
        giveBack: (_, order) => recordGivenBack(id, totalOf(owedByHand(order.refunds)), owner),
        async dashboard(one) {
          await sync();
          const amount = gatewayIds[0] && partOf(moyasar.kept(gatewayIds[0]), one.share);
          if (!(amount >= 100)) return { ok: false };
          moyasar.refundInDashboard(gatewayIds[0], amount);
          return { ok: await webhook({ method: "card", gatewayId: gatewayIds[0] }) };
        },
        wait: () => sync().then(() => ({ ok: true })),
      };
      const expectBalanced = async () => {
        const documented = (await invoicesOf(id)).reduce(
          (sum, { total, credits }) => sum + (credits ? -total : total),
          0,
        );
        expect(documented).toBe(held());
        const order = await findStaffOrder(id);
        expect(
          order.paid -
            order.refunded +
            totalOf(order.refunds.filter(({ isAdjustment, madeAt }) => isAdjustment && !madeAt)),
        ).toBe(held());
        expect([order.totals.subtotal, amountDue(order) >= 0]).toEqual([subtotalOf(order.lines), true]);
      };

      for (const one of steps) {
        if ((await paying(async () => actions[one.kind](one, await findStaffOrder(id)))).ok) taken.add(one.kind);
        await expectBalanced();
      }

      await changeStatus(id, STATUS.cancelled, owner);
      await sync();
      await paying(async () => actions.giveBack({}, await findStaffOrder(id)));
      await paying(() => recordRefund(id, owner));
      await expectBalanced();
      expect([held(), await stock(), (await rowsOf("slotDays")).filter(({ booked }) => booked > 0)]).toEqual([
        0,
        40,
        [],
      ]);
      expect((await invoicesOf(id)).reduce((sum, { vat, credits }) => sum + (credits ? -vat : vat), 0)).toBe(0);
    }),
    { seed: 20_270_214, numRuns: 40, endOnFailure: true, examples: [[LOWERED_AFTER_CASH]] },
  );

  expect([...taken].sort().join()).toBe("add,cash,dashboard,discount,giveBack,link,quantity,refund,remove,wait");
  await reportAll();
  const signed = await rowsOf("zatcaDocuments");
  expect(new Set(signed.map(({ state }) => state))).toEqual(new Set(["accepted"]));
  expect(signed.filter(({ number }) => number.startsWith("DN")).length).toBeGreaterThan(5);
});
