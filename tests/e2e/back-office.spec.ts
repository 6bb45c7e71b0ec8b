import { randomInt } from "node:crypto";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { attachReceipt } from "~/domain/orders/payments/receipts.server";
import { STATUS } from "~/domain/orders/status";
import { formatHours } from "~/domain/shared/format";
import { expect, test } from "../support/browser";
import {
  deliveryChoices,
  giftChoices,
  inDays,
  insert,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeSampleProduct,
  must,
  rowOf,
  update,
  variantOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";

let places: { cityId: number; citySlotId: number };
let day: string;
let board: string;

// A city of the test's own, so that the board's filter shows only its orders.
test.beforeEach(async ({ shop: _ }) => {
  places = await makePlaces();
  day = inDays(randomInt(3, 50));
  board = `/admin?day=${day}&city=${places.cityId}`;
});

test.afterEach(() =>
  update("cities", places.cityId, { hidden: 1 }).then(() => update("branches", places.branchId, { hidden: 1 })),
);

async function order(productId?) {
  const buyer = await makeCustomer();
  return makeOrder(buyer, await deliveryChoices(buyer, places, day), productId ?? (await makeSampleProduct()));
}

const statusOf = async (id) => (await rowOf("orders", id)).status;

test("a florist accepts, dispatches and prints a batch, and is told what was left alone @journey", async ({
  shopper: florist,
  page,
  t,
}) => {
  await florist.signInAsStaff("florist");
  const roses = await makeSampleProduct();
  const [first, second] = [await order(roses), await order(roses)];
  const unpaid = await makeOrder(await makeCustomer(), giftChoices(places, {}, day), roses);
  const apply = async (task) => {
    await florist.field("admin.board.withTicked").selectOption(task);
    await florist.press("admin.board.apply");
  };

  await florist.visit(board);
  if (!florist.hasScripts) {
    // While the page reloads itself it takes no ticks, which a reload would lose.
    await expect(page.locator('meta[http-equiv="refresh"]')).toHaveCount(1);
    await expect(florist.field("order.title", { id: first })).toBeHidden();
    await florist.follow("admin.board.goStill");
    await expect(page.locator('meta[http-equiv="refresh"]')).toHaveCount(0);
  }
  await florist.unfold("admin.board.toMake");
  await expect(page.locator(".to-make tbody td")).toHaveText(["3", "3"]);
  await expect(page.locator(".pressing")).toContainText(t("order.title", { id: unpaid }));

  await florist.field("admin.board.tickAll", { title: formatHours(t, { starts: 1080, ends: 1260 }) }).check();
  await apply("accept");
  await expect(page.getByRole("alert")).toHaveText(t("admin.board.skipped") + t("order.title", { id: unpaid }));
  expect([await statusOf(first), await statusOf(second), await statusOf(unpaid)]).toEqual([5, 5, 0]);

  await florist.field("order.title", { id: second }).check();
  await florist.field("admin.board.withTicked").selectOption("dispatch");
  await florist.field("order.title", { id: second }).press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await florist.settle();
  expect([await statusOf(first), await statusOf(second)]).toEqual([STATUS.accepted, STATUS.outForDelivery]);

  must(await markPaid(unpaid));
  await page.reload();
  await florist.settle();
  await page.locator(`#order-${unpaid}`).getByRole("button").click();
  await expect(page.locator(`#order-${unpaid}`)).toContainText(t("order.status.accepted"));
  await florist.settle();

  for (const id of [first, second]) await florist.field("order.title", { id }).check();
  await apply("print");
  await expect(page.locator(".sheet.ticket")).toHaveCount(2);
  await expect(page.locator(".sheet.slip")).toHaveCount(2);
});

test("the board shows a new order by itself, and keeps its ticks @scripts", async ({ shopper: florist, page }) => {
  await florist.signInAsStaff("florist");
  const first = await order();
  await page.clock.install();
  await florist.visit(board);
  await florist.field("order.title", { id: first }).check();

  const second = await order();
  await page.clock.fastForward(31_000);
  await expect(florist.field("order.title", { id: second })).toBeVisible();
  await expect(florist.field("order.title", { id: first })).toBeChecked();
});

test("a second tap on the spot where the next step has just appeared does nothing @scripts", async ({
  shopper: florist,
  page,
  t,
}) => {
  await florist.signInAsStaff("florist");
  // The board offers Dispatch only once an order's day has come.
  const yesterday = inDays(-1);
  // The guard's two seconds last until the test ends them, however slow the machine.
  await page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = (task, ms) => (ms === 2000 ? Object.assign(window, { endGuard: task }) : later(task, ms));
  });
  for (const pageOf of [() => board.replace(day, yesterday), (id) => `/admin/orders/${id}`]) {
    const id = await order();
    await update("orders", id, { day: yesterday });
    await florist.visit(pageOf(id));
    const step = (move) =>
      florist.main.getByRole("button", { name: new RegExp(`^${t(`admin.moves.${move}`)}( ?:|$)`) });
    await step("accept").click();
    await florist.settle();
    await step("dispatch").click();
    await florist.settle();
    expect(await statusOf(id)).toBe(STATUS.accepted);

    await page.evaluate(() => window.endGuard());
    await expect(step("dispatch")).not.toHaveAttribute("aria-busy");
    await step("dispatch").click();
    await expect.poll(() => statusOf(id)).toBe(STATUS.outForDelivery);
  }
});

test("the receipt of an order that its buyer cancelled waits on the board until someone settles it", async ({
  shopper: florist,
  newShopper,
}) => {
  const buyer = await newShopper();
  const customer = await buyer.signIn();
  const id = await makeOrder(customer, giftChoices(places, {}, day), await makeSampleProduct());
  must(await attachReceipt(customer.id, id, asUpload(await plainPicture())));
  must(await cancelOwnOrder(customer.id, id));
  await buyer.visit(`/order/${id}`);
  await buyer.expectText("order.transferToReturn");

  await florist.signInAsStaff("florist");
  const receipts = `/admin?flag=receipt&city=${places.cityId}`;
  await florist.visit(receipts);
  await florist.follow("order.title", { id });
  await florist.expectText("admin.order.strandedReceipt");
  await florist.follow("admin.moves.dismiss");
  await florist.press("admin.moves.dismiss");
  await florist.expectText("admin.events.noTransfer");
  await florist.visit(receipts);
  await expect(florist.link("order.title", { id })).toHaveCount(0);
});

test("of two people on one order the second is told, and a paid one's refund waits for an owner @journey", async ({
  shopper: florist,
  newShopper,
  page,
  t,
}) => {
  await florist.signInAsStaff("florist");
  const owner = await newShopper();
  await owner.signInAsStaff("owner");
  const id = await order();
  await florist.visit(`/admin/orders/${id}`);
  await florist.follow("admin.moves.paid");
  await florist.press("admin.moves.paid");

  await owner.visit(`/admin/orders/${id}`);
  await owner.follow("admin.moves.cancel");
  await owner.press("admin.moves.cancel");
  await florist.press("admin.moves.accept");
  await expect(page.getByRole("alert")).toHaveText(t("problems.orderMoved"));
  await florist.expectText("admin.order.refundDue", { amount: florist.money(12_500, true) });
  await expect(florist.link("admin.moves.refund")).toHaveCount(0);

  await owner.follow("admin.moves.refund");
  await owner.press("admin.moves.refund");
  await owner.expectToast("admin.saved");
  expect(await rowOf("orders", id)).toMatchObject({ status: STATUS.refunded, paymentStatus: "refunded" });
});

test("a florist gives a gift its address and another day, and the buyer sees only the day @no-scripts", async ({
  shopper: florist,
  newShopper,
  t,
}) => {
  await florist.signInAsStaff("florist");
  const buyer = await newShopper();
  const id = await makeOrder(
    await buyer.signIn(),
    giftChoices(places, { recipientPhone: "+966500000077" }, day),
    await makeSampleProduct(),
  );
  must(await markPaid(id));

  await florist.visit(`/admin/orders/${id}`);
  await expect(florist.link("admin.order.sendLink")).toHaveAttribute(
    "href",
    /^https:\/\/wa\.me\/966500000077\?text=.*%2Freceive%2F[\w-]{32}$/,
  );
  await florist.main.getByRole("link", { name: t("order.where.gift") }).click();
  await florist.field("address.description").fill("حي الورود، بيت 9");
  await florist.press("address.save");
  await florist.main.getByRole("link", { name: t("order.deliveryTime") }).click();
  await florist.follow("time.tomorrow");
  await florist.press("recipient.saveTime");
  await expect(florist.main).toContainText("حي الورود، بيت 9");
  await expect(florist.link("admin.order.sendLink")).toBeHidden();
  expect((await rowOf("orders", id)).day).toBe(inDays(1));

  await buyer.visit(`/order/${id}`);
  await buyer.expectText("gift.addressGiven");
  expect(await buyer.page.content()).not.toContain("حي الورود");
});

test("a florist changes a slot, pauses the day and counts stock @no-scripts", async ({ shopper: florist, page, t }) => {
  await florist.signInAsStaff("florist");
  await florist.visit(`/admin/day?day=${day}`);
  const slot = page.locator(`#slot-${places.citySlotId}`);
  await florist.field("admin.fields.capacity", {}, slot).fill("many");
  await florist.press("form.save");
  await expect(slot).toContainText(t("problems.countInvalid"));
  await florist.field("admin.fields.capacity", {}, slot).fill("٦٠");
  await florist.field("admin.fields.capacity", {}, slot).press("Enter");
  await florist.expectToast("admin.saved");
  await florist.press("admin.day.close", {}, slot);
  await expect(slot.locator(".tag")).toHaveText(t("admin.day.states.closed"));
  await expect(florist.field("admin.fields.capacity", {}, slot)).toHaveValue("60");

  await expect(florist.button("admin.day.pause")).toHaveCount(0);
  await florist.follow("time.today");
  await florist.press("admin.day.pause");
  await florist.expectText("admin.day.paused");
  await florist.press("admin.day.resume");
  await expect(florist.main).not.toContainText(t("admin.day.paused"));

  const sku = `LILY-${places.cityId}`;
  const lilies = await makeSampleProduct({ sku });
  await florist.visit("/admin/stock");
  await florist.main.getByRole("searchbox").fill(sku.toLowerCase());
  await florist.main.getByRole("searchbox").press("Enter");
  await florist.expectAt(`/admin/stock?q=${sku.toLowerCase()}`);
  await florist.main.getByRole("textbox").fill("0");
  await florist.press("form.save");
  await florist.expectText("admin.stock.soldOut");
  expect((await variantOf(lilies)).stock).toBe(0);
});

test("an owner answers the inbox, finds a customer, and adds and deletes a coupon", async ({
  shopper: owner,
  page,
  t,
}) => {
  await owner.signInAsStaff();
  const message = `<b>hi</b> ${places.cityId}`;
  await insert("contactMessages", {
    name: "هند",
    email: "hind@example.com",
    message,
    locale: "ar",
    sentAt: new Date().toISOString(),
  });
  await owner.visit("/admin/inbox");
  await owner.press("admin.inbox.markAnswered", {}, page.getByRole("article").filter({ hasText: message }));
  await expect(owner.main).not.toContainText(message);
  await owner.follow("admin.inbox.answered");
  await expect(owner.main).toContainText(message);

  const id = await order();
  const { buyerPhone } = await rowOf("orders", id);
  await owner.visit(`/admin/customers?q=${buyerPhone.replace("+966", "0")}`);
  await owner.main.locator(".record").click();
  await owner.expectText("order.title", { id });

  const code = `EID${places.cityId}`;
  await owner.visit("/admin/coupons/new");
  await owner.fill({ "admin.fields.code": "welcome10", "admin.fields.reduction": "١٥٪" });
  await owner.press("form.save");
  await owner.expectError("admin.fields.code", "valueTaken");
  await owner.fill({ "admin.fields.code": code.toLowerCase() });
  await owner.press("form.save");
  await expect(page.locator(".record", { hasText: code })).toContainText(`${t("admin.fields.reduction")}: 15%`);
  await page.locator(".record", { hasText: code }).click();
  await owner.follow("admin.delete");
  await owner.press("admin.delete");
  await owner.expectToast("admin.deleted");
  await expect(owner.main).not.toContainText(code);
});
