import { STATUS } from "~/domain/orders/status";
import { test as base, expect } from "../support/browser";
import { fillCart, makeSampleProduct, rowOf, rowsOf, uniqueEmail } from "../support/factories";
import { lastPaymentOf, startGateways } from "../support/gateways";

const test = base.extend({
  gateways: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const gateways = await startGateways();
      await use(gateways);
      await gateways.stop();
    },
    { scope: "worker" },
  ],
  shopEnvironment: [({ gateways }, use) => use(gateways.environment), { scope: "worker" }],
});

const PATIENTLY = { timeout: 30_000 };

/** Orders roses at 100 riyals for pickup, and returns the order's id once the gateway's page shows. */
async function orderBy(shopper, method, gateway) {
  const customer = await shopper.signIn();
  await fillCart(customer, await makeSampleProduct());
  await shopper.reviewPickup();
  await shopper.choose(shopper.t(`payment.methods.${method}`));
  await leaveFor(gateway, shopper, "review.confirm");
  return (await rowsOf("orders")).find(({ customerId }) => customerId === customer.id).id;
}

async function leaveFor(gateway, shopper, key) {
  await shopper.button(key).click();
  await shopper.page.waitForURL(`${gateway.origin}/hosted/*`);
}

const pressAtGateway = ({ page }, name) => page.getByRole("button", { name }).click();

// One worker, since each would start a shop of its own for this file.
test.describe.configure({ mode: "default" });

test("a declined card is tried again and pays, and an owner refunds a part @journey", async ({
  shopper,
  newShopper,
  gateways: { card },
}) => {
  const id = await orderBy(shopper, "card", card);
  await pressAtGateway(shopper, "Decline");
  await shopper.expectAt(`/order/${id}/pay`);
  await shopper.expectText("paying.failures.unpaid");
  await leaveFor(card, shopper, "checkout.continue");
  await pressAtGateway(shopper, "Pay");
  await shopper.expectAt(`/order/${id}`);
  await shopper.expectToast("paying.outcomes.paid.title");

  const owner = await newShopper();
  await owner.signInAsStaff();
  await owner.visit(`/admin/orders/${id}`);
  await owner.follow("admin.refund.send");
  await owner.fill({ "admin.refund.amount": "101", "admin.refund.note": "ذبلت وردتان" });
  await owner.press("admin.refund.send");
  await owner.expectError("admin.refund.amount", "refundRange", { amount: owner.money(10_000) });
  await owner.fill({ "admin.refund.amount": "12.5" });
  await owner.press("admin.refund.send");
  await owner.expectAt(`/admin/orders/${id}`);
  await expect(owner.main).toContainText("ذبلت وردتان");

  await expect.poll(async () => (await rowOf("orders", id)).refunded, PATIENTLY).toBe(1250);
  expect(card.kept((await lastPaymentOf(id)).gatewayId)).toBe(8750);
  await shopper.visit(`/order/${id}`);
  await shopper.expectText("paying.partRefunded", { amount: shopper.money(1250, true) });
});

test("a shopper backs out of the card page, pays with Tamara, and is refunded on cancelling", async ({
  shopper,
  gateways: { card, tamara },
}) => {
  const id = await orderBy(shopper, "card", card);
  await shopper.page.goBack();
  await shopper.expectAt(`/order/${id}`);
  await shopper.expectText("paying.awaited");
  await shopper.follow("paying.change");
  await shopper.choose(shopper.t("payment.methods.tamara"));
  await leaveFor(tamara, shopper, "checkout.continue");
  await pressAtGateway(shopper, "Pay");
  await shopper.expectAt(`/order/${id}`);
  await shopper.expectText("order.thanks");
  const { gatewayId } = await lastPaymentOf(id);
  expect(tamara.find(gatewayId).status).toBe("authorised");

  await shopper.follow("order.cancel");
  await shopper.press("order.cancel");
  await expect.poll(async () => (await rowOf("orders", id)).status, PATIENTLY).toBe(STATUS.refunded);
  expect(tamara.find(gatewayId).status).toBe("canceled");
});

test("a buyer whom Tamara turns down reads why in a sentence @scripts", async ({ shopper, gateways: { tamara } }) => {
  const customer = await shopper.signIn();
  tamara.ineligible.add(customer.phone);
  await fillCart(customer, await makeSampleProduct());
  await shopper.reviewPickup();
  await shopper.expectText("problems.notEligible");
});

test("a buyer with no email is shown four payments, is asked for one, and pays with Tabby", async ({
  shopper,
  gateways: { tabby },
}) => {
  const customer = await shopper.signIn({ email: null });
  await shopper.visit(`/products/${await makeSampleProduct({ price: 20_000 })}`);
  await expect(shopper.main).toContainText(new RegExp(`${shopper.money(5000)}.*${shopper.t("brands.tabby")}`));
  await shopper.press("product.buyNow");
  await shopper.press("destination.pickup");
  await shopper.choose(shopper.t("payment.methods.tabby"));
  await shopper.press("review.confirm");
  await shopper.expectError("fields.email", "emailForInstalments");
  const email = uniqueEmail();
  await shopper.fill({ "fields.email": email });
  await leaveFor(tabby, shopper, "review.confirm");
  await pressAtGateway(shopper, "Pay");
  await shopper.expectToast("paying.outcomes.paid.title");
  expect((await rowOf("customers", customer.id)).email).toBe(email);
});
