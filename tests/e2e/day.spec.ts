import { invoicesOf } from "~/domain/orders/invoices/invoices.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { STATUS } from "~/domain/orders/status";
import { test as base, expect } from "../support/browser";
import {
  fillCart,
  makeCustomer,
  makeOrder,
  makeSampleProduct,
  rowOf,
  rowsOf,
  sampleGift,
  samplePickup,
  uniquePhone,
  variantOf,
} from "../support/factories";
import { plainPicture } from "../support/files";
import { startGateways } from "../support/gateways";
import { enter, entryFor, lineOf } from "../support/staff-orders";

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

// One worker, since each would start a shop of its own for this file.
test.describe.configure({ mode: "default" });

const sku = () => `T-${crypto.randomUUID().slice(0, 8)}`.toUpperCase();

test("a phone order is paid by link, gains a cake, and is delivered by its driver @journey", async ({
  shopper: staff,
  newShopper,
  gateways: { card },
}) => {
  const { t, page } = staff;
  const skus = [sku(), sku()];
  const products = [
    await makeSampleProduct({ sku: skus[0], stock: 5 }),
    await makeSampleProduct({ sku: skus[1], stock: 2, price: 6000, name: { en: "Cake", ar: "كيكة" } }),
  ];
  const [buyer, driver] = [await newShopper(), await newShopper()];
  const { id: driverId } = await driver.signInAsStaff("driver");
  await staff.signInAsStaff("florist");
  const { slot } = await sampleGift();
  const booked = async () =>
    (await rowsOf("slotDays")).find((row) => row.slotId === slot.slotId && row.day === slot.day)?.booked ?? 0;
  const bookedBefore = await booked();
  let id: number;
  const state = async () => ({
    payments: (await findStaffOrder(id)).received.map(({ method, amount }) => [method, amount]),
    documents: (await invoicesOf(id)).map(({ kind, total }) => [kind, total]),
    stock: await Promise.all(products.map(async (product) => (await variantOf(product)).stock)),
    places: (await booked()) - bookedBefore,
  });
  async function payByLink(amount) {
    await buyer.page.goto(await staff.main.locator(".selectable", { hasText: "/pay/link/" }).innerText());
    await buyer.expectText("paying.byLink", { amount: buyer.money(amount, true) });
    expect((await rowsOf("payments")).filter((row) => row.orderId === id && row.state === "open")).toEqual([]);
    await buyer.button("paying.payNow").click();
    await buyer.page.waitForURL(`${card.origin}/hosted/*`);
    await buyer.page.getByRole("button", { name: "Pay" }).click();
    await buyer.expectText("paying.outcomes.paid.title");
  }

  await staff.visit("/admin");
  await staff.follow("admin.entry.title");
  await staff.fill({
    "admin.entry.phone": uniquePhone(),
    "admin.entry.name": "Abu Saud",
    "admin.searchProducts": skus[0],
  });
  await staff.press("admin.entry.find");
  await staff.fill({
    "personalize.message": "Welcome home",
    "address.description": "The green door",
    "admin.fields.point": "24.71, 46.67",
    "when.date": slot.day,
  });
  await staff.press("when.showTimes");
  await staff.main.locator(`input[value="${slot.day}/${slot.slotId}"]`).check();
  await staff.choose(t("admin.collect.methods.link"));
  await staff.press("admin.entry.place");
  await expect(page).toHaveURL(/\/admin\/orders\/\d+$/);
  id = Number(page.url().split("/").pop());
  expect(await state()).toEqual({ payments: [], documents: [], stock: [4, 2], places: 1 });

  await payByLink(12_500);
  const paid = { payments: [["card", 12_500]], documents: [["taxInvoice", 12_500]], places: 1 };
  expect(await state()).toEqual({ ...paid, stock: [4, 2] });

  await staff.visit(`/admin/orders/${id}`);
  await staff.follow("admin.edit.link");
  await staff.fill({ "admin.searchProducts": skus[1] });
  await staff.press("admin.entry.find");
  await staff.expectText("admin.edit.willBeDue", { amount: staff.money(6000, true) });
  await staff.press("admin.edit.save");
  await staff.expectText("admin.order.due", { amount: staff.money(6000, true) });
  expect(await state()).toEqual({ ...paid, stock: [4, 1] });

  await payByLink(6000);
  const settled = {
    payments: [...paid.payments, ["card", 6000]],
    documents: [...paid.documents, ["debitNote", 6000]],
    stock: [4, 1],
    places: 1,
  };
  expect(await state()).toEqual(settled);

  await staff.visit(`/admin?day=${slot.day}&still=1`);
  await staff.main.getByRole("checkbox", { name: t("order.title", { id }), exact: true }).check();
  await staff.field("admin.board.withTicked").selectOption(`driver:${driverId}`);
  await staff.press("admin.board.apply");

  await driver.visit("/admin");
  await driver.expectAt("/admin/run");
  await expect(driver.link("admin.run.map")).toHaveAttribute("href", /24\.71%2C46\.67/);
  await driver.expectText("admin.print.collectNothing");
  await driver.unfold("admin.moves.deliver");
  await driver.fill({ "admin.run.takenBy": "His son" });
  await driver
    .field("admin.run.photo")
    .setInputFiles({ name: "door.png", mimeType: "image/png", buffer: await plainPicture() });
  await driver.press("admin.run.confirmDelivered");
  await driver.expectText("admin.run.finished");
  await expect(driver.main).not.toContainText("The green door");
  expect([await state(), (await rowOf("orders", id)).status]).toEqual([settled, STATUS.delivered]);

  await staff.visit(`/admin/orders/${id}`);
  await expect(staff.main).toContainText("His son");
  await expect(page.getByAltText(t("admin.run.photo"))).toBeVisible();
});

test("a counter sale with a custom line is paid and handed over in one step", async ({ shopper: staff }) => {
  await staff.signInAsStaff("florist");
  await staff.visit("/admin/orders/new");
  await staff.press("admin.deliveryTypes.counter");
  await staff.press("admin.entry.addCustom");
  await staff.fill({ "admin.entry.customName": "Loose stems", "admin.fields.price": "٣٥" });
  await staff.choose(staff.t("admin.collect.methods.terminal"));
  await staff.press("admin.entry.update");
  await staff.press("admin.entry.place");
  await staff.expectText("admin.order.walkIn");
  await staff.follow("order.invoice");
  await expect(staff.main).toContainText("Loose stems");
});

test("a buyer answers a proposed substitute from its link", async ({ shopper: staff, newShopper }) => {
  const florist = await staff.signInAsStaff("florist");
  const { slot } = await sampleGift();
  const id = await enter(
    entryFor({ cityId: 1 }, [await lineOf(await makeSampleProduct())], {
      slot,
      substitution: "ask",
      locale: staff.language,
    }),
    florist,
  );
  await staff.visit(`/admin/orders/${id}`);
  await staff.follow("admin.proposal.start");
  await staff.fill({ "admin.proposal.text": "White roses instead" });
  await staff
    .field("admin.proposal.photo")
    .setInputFiles({ name: "roses.png", mimeType: "image/png", buffer: await plainPicture() });
  await staff.press("admin.proposal.send");

  const buyer = await newShopper();
  await buyer.page.goto(await staff.main.locator(".selectable").innerText());
  await expect
    .poll(() => buyer.page.getByAltText(buyer.t("proposal.photo")).evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  await buyer.choose(buyer.t("proposal.answers.accepted"));
  await buyer.press("proposal.send");
  await buyer.expectText("proposal.outcomes.accepted");
  await staff.visit(`/admin/orders/${id}`);
  await staff.expectText("admin.proposal.answers.accepted");
});

test("a shopper picks a district, and pays its zone's fee and a midnight surcharge", async ({ shopper }) => {
  await fillCart(await shopper.signIn(), await makeSampleProduct());
  await shopper.visit("/checkout/address?for=me");
  await shopper.field("fields.city").selectOption("2");
  await shopper.fill({ "address.description": "The blue gate" });
  await shopper.press("address.save");
  await shopper.expectError("address.district", "districtRequired");
  await shopper.field("address.district").selectOption("1");
  await shopper.press("address.save");
  await shopper.main
    .getByRole("group", { name: shopper.t("when.day"), exact: true })
    .getByRole("button")
    .last()
    .click();
  await expect(shopper.page.locator(".totals-total")).toContainText(shopper.money(11_500, true));
  await shopper.main
    .getByRole("button", { name: shopper.t("when.surcharge", { amount: shopper.money(4000) }) })
    .click();
  await expect(shopper.page.locator(".totals-total")).toContainText(shopper.money(15_500, true));
  await shopper.choose(shopper.t("payment.methods.cash"));
  expect(await rowOf("orders", await shopper.confirmOrder())).toMatchObject({
    total: 15_500,
    zoneId: 1,
    fulfillingBranchId: 2,
  });

  await shopper.signInAsStaff();
  await shopper.visit("/admin/zones");
  await shopper.follow("admin.tryAddress.title");
  await shopper.field("fields.city").selectOption("2");
  await shopper.fill({ "admin.fields.point": "21.57, 39.16" });
  await shopper.press("admin.show");
  await expect(shopper.main.getByRole("status")).toContainText(shopper.money(1500));
});

test("the demo's link opens the sample driver's run", async ({ shopper, shop }) => {
  const [link] = /http\S+\/admin\/demo\/[\w-]+/.exec(JSON.stringify(shop.log));
  await shopper.page.goto(link);
  await expect(shopper.main.getByRole("article")).toHaveCount(2);
});

test("an open board rings for a new order, once @scripts", async ({ shopper: staff, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...times) {
      window.notes++;
      start.apply(this, times);
    };
  });
  await staff.signInAsStaff("florist");
  await staff.visit("/admin");
  await page.getByRole("heading", { level: 1 }).click();
  const id = await makeOrder(await makeCustomer(), await samplePickup(), await makeSampleProduct());
  await page.clock.fastForward(31_000);
  await staff.expectText("admin.board.newOrder", { id });
  await expect.poll(() => page.evaluate("notes")).toBe(2);
  await Promise.all([page.waitForResponse(/admin\.data/), page.clock.fastForward(31_000)]);
  await staff.settle();
  expect(await page.evaluate("notes")).toBe(2);
});
