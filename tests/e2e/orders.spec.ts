import { mapLink } from "~/domain/delivery/places";
import { findBranch } from "~/domain/delivery/places.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { STATUS } from "~/domain/orders/status";
import { dialLink } from "~/domain/shared/phone";
import { expect, test } from "../support/browser";
import { makeOrder, makeSampleProduct, must, samplePickup, update } from "../support/factories";

test("an order is cancelled after a confirmation, moves under its filter, and can be ordered again", async ({
  shopper,
  t,
}) => {
  const customer = await shopper.signIn();
  await shopper.visit("/profile/my-orders");
  await shopper.expectText("orders.none.title");

  const roses = await shopper.sample("BQ-01");
  const id = await makeOrder(customer, await samplePickup(), roses.id);
  await shopper.visit("/profile/my-orders");
  await shopper.follow("order.cancel");
  await shopper.expectText("order.cancelQuestion", { id });
  await shopper.press("order.cancel");
  await shopper.expectToast("order.cancelled");
  await shopper.expectText("orders.onlyCancelled.title");

  const filterBy = async (status) => {
    await shopper.field("orders.filterLabel").selectOption({ label: t(`order.status.${status}`) });
    await shopper.press("orders.filter");
    await shopper.expectText("orders.showing", { status: t(`order.status.${status}`) });
  };
  await filterBy("delivered");
  await shopper.expectText("orders.noneWithStatus.title");
  await filterBy("cancelled");
  await shopper.expectText("order.badge.cancelled");
  await expect(shopper.link("order.cancel")).toHaveCount(0);

  await shopper.press("order.again");
  await shopper.expectAt("/cart");
  await expect(shopper.field("cart.quantityOf", roses)).toHaveValue("1");
});

test("an order accepted in the meantime is not cancelled, and one no longer sold is not reordered", async ({
  shopper,
}) => {
  const product = await makeSampleProduct({ name: { en: "Iris", ar: "Iris" } });
  const id = await makeOrder(await shopper.signIn(), await samplePickup(), product);
  await shopper.visit(`/order/${id}/cancel`);
  must(await changeStatus(id, STATUS.accepted, "shop"));
  await shopper.press("order.cancel");
  await shopper.expectText("problems.tooLateToCancel");

  await update("products", product, { hidden: 1 });
  await shopper.follow("order.details");
  await shopper.press("order.again");
  await shopper.expectText("problems.productWithdrawn", { product: "Iris" });
});

test("an order is found by its number, with a dated timeline and a summary to print", async ({ shopper, t }) => {
  const id = await makeOrder(await shopper.signIn(), await samplePickup(), 1);
  must(await changeStatus(id, STATUS.accepted, "shop"));
  await shopper.visit("/track-order");
  await shopper.fill({ "tracking.number": "1" });
  await shopper.press("tracking.track");
  await shopper.expectText("tracking.unknown");
  await shopper.fill({ "tracking.number": `#${id}` });
  await shopper.press("tracking.track");

  await shopper.expectAt(`/track-order/${id}`);
  const steps = shopper.main.locator(".timeline > li");
  await expect(steps).toContainText(["pending", "accepted", "collected"].map((step) => t(`order.timeline.${step}`)));
  await expect(steps.locator("time")).toHaveText([/20\d\d/, /20\d\d/]);
  const branch = await findBranch(1);
  await expect(shopper.link("branches.map")).toHaveAttribute("href", mapLink(branch));

  await shopper.follow("order.details");
  await expect(shopper.main.locator(`a[href="${dialLink(branch.phone)}"]`)).toBeVisible();
  await expect(shopper.main.locator(".totals dt")).toHaveText([t("totals.subtotal"), t("totals.total")]);
  await shopper.follow("order.invoice");
  await shopper.expectText("order.sheetTitle", { id });
  await expect(shopper.button("order.print")).toHaveCount(shopper.hasScripts ? 1 : 0);
});
