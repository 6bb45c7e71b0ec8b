import { REMINDER_CAMPAIGN } from "~/domain/counts/campaign";
import { consentHistory } from "~/domain/customers/consents.server";
import { giftOf } from "~/domain/orders/gifts/gifts.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { formatFullDay } from "~/domain/shared/format";
import { weekdayOf } from "~/domain/shared/time";
import { yearlyDateOf } from "~/domain/workflows/reminders/calendar.server";
import { monthValue } from "~/domain/workflows/reminders/reminder";
import { formatYearlyDate } from "~/domain/workflows/reminders/words";
import { expect, test } from "../support/browser";
import { makeReviewLink } from "../support/coming-back";
import {
  fillCart,
  inDays,
  makeCustomer,
  makeOrder,
  makeSampleProduct,
  must,
  rowOf,
  rowsOf,
  sampleGift,
  uniquePhone,
} from "../support/factories";
import { plainPicture } from "../support/files";

/** Not a Friday, which has fewer slots. */
const soon = () => inDays(weekdayOf(inDays(3)) === 5 ? 4 : 3);

test("a buyer saves a reminder, and its link leads to a placed gift for that person and day @journey", async ({
  shopper,
  page,
  t,
}) => {
  const [customer, day] = [await shopper.signIn(), soon()];
  await shopper.visit("/profile/reminders");
  await expect(shopper.field("reminders.agrees")).not.toBeChecked();
  await shopper.fill({ "reminders.name": "أم سعود", "reminders.phone": "0522222222", "reminders.date": "31" });
  await shopper.field("reminders.occasion").selectOption("5");
  await shopper.field("reminders.month").selectOption("hijri-1");
  await shopper.field("reminders.agrees").check();
  await shopper.press("form.save");
  await shopper.expectError("reminders.date", "monthTooShort");

  const hijri = yearlyDateOf(day, "hijri");
  await shopper.fill({ "reminders.date": String(hijri.date) });
  await shopper.field("reminders.month").selectOption(monthValue(hijri));
  await shopper.press("form.save");
  await shopper.expectText("reminders.next", { day: formatFullDay(t, day) });

  const { token } = (await rowsOf("reminders")).find(({ customerId }) => customerId === customer.id);
  await shopper.visit(`/r/${token}`);
  await shopper.expectAt("/catalogs/5");
  await page.locator(".product-card > a").first().click();
  await shopper.settle();
  await shopper.press("product.buyNow");
  await expect(page.locator("[name=recipientName]")).toHaveValue("أم سعود");
  const id = await shopper.confirmOrder();
  expect([await rowOf("orders", id), await giftOf(id)]).toMatchObject([
    { day, campaign: REMINDER_CAMPAIGN },
    { name: "أم سعود", phone: "+966522222222" },
  ]);
  await expect(shopper.main).not.toContainText(t("reminders.offer"));
});

test("one tap saves a gift for next year, and its stop link needs no sign-in", async ({ shopper, newShopper, t }) => {
  const customer = await shopper.signIn({ isPhoneProved: 1 });
  const choices = await sampleGift();
  await shopper.visit(`/order/${await makeOrder(customer, choices, await makeSampleProduct())}`);
  await shopper.press("whatsApp.turnOn");
  await shopper.press("reminders.every", { date: formatYearlyDate(t, yearlyDateOf(choices.slot.day, "gregorian")) });
  await shopper.expectToast("reminders.saved");
  expect(await consentHistory(customer.id)).toMatchObject([
    { purpose: "whatsapp", via: "order" },
    { purpose: "reminders", via: "order" },
  ]);

  const { token } = (await rowsOf("reminders")).find(({ customerId }) => customerId === customer.id);
  const signedOut = await newShopper();
  await signedOut.visit(`/r/${token}/stop`);
  await signedOut.press("reminders.stopOne");
  await signedOut.expectText("reminders.stoppedOne");
  await signedOut.press("reminders.turnOff");
  await signedOut.expectText("reminders.stoppedAll");

  await shopper.visit("/profile/reminders");
  await shopper.expectText("reminders.stopped");
  await shopper.expectText("reminders.off");
});

test("a review goes from its link to the product's page as text, and the owner answers and hides it", async ({
  shopper,
  page,
  newShopper,
  t,
}) => {
  const words = `<b onmouseover="x">ذبل</b> & ${uniquePhone()}`;
  const productId = await makeSampleProduct();
  await shopper.visit(await makeReviewLink(await makeCustomer(), productId));
  await shopper.fill({ "reviewing.text": words });
  await shopper.press("reviewing.send");
  await shopper.expectText("problems.starsRequired");
  await shopper.choose(t("reviewing.words.star1"));
  await shopper
    .field("reviewing.photo")
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: await plainPicture() });
  await shopper.press("reviewing.send");
  await shopper.follow("reviewing.see", { name: "" });
  await expect(page.locator("#reviews")).toContainText(words);
  await expect(page.getByAltText(t("reviews.photo"))).toBeVisible();
  await expect(page.locator(".product").getByRole("img", { name: t("product.rated", { average: 1 }) })).toBeVisible();

  const owner = await newShopper();
  await owner.signInAsStaff();
  await owner.visit("/admin/inbox");
  await owner.follow("admin.reviews.open", {}, owner.main.getByRole("article").filter({ hasText: words }));
  const editPage = owner.page.url();
  await owner.fill({ "admin.fields.answer": "<i>Sorry</i>" });
  await owner.press("form.save");
  await shopper.visit(`/products/${productId}/reviews`);
  await expect(shopper.main).toContainText("<i>Sorry</i>");

  await owner.page.goto(editPage);
  const photo = await owner.main.getByAltText(t("reviews.photo")).getAttribute("src");
  await owner.field("admin.fields.removesPhoto").check();
  await owner.fill({ "admin.fields.hiddenReason": "It holds a phone number" });
  await owner.press("form.save");
  expect((await page.request.get(photo)).status()).toBe(404);
  await owner.visit("/admin/log");
  await expect(owner.main).toContainText("It holds a phone number");
  await shopper.visit(`/products/${productId}/reviews`);
  await shopper.expectText("reviews.none");
});

test("a season's banner leads to its occasion, and an order from a tagged link shows under its campaign", async ({
  shopper,
  page,
}) => {
  const customer = await shopper.signIn();
  const tag = `eid-${customer.id}`;
  await shopper.visit(`/?utm_campaign=${tag}`);
  await page.locator(".banner").getByRole("link").click();
  await shopper.expectAt("/catalogs/6");
  await fillCart(customer, await makeSampleProduct());
  await shopper.reviewPickup();
  must(await markPaid(await shopper.confirmOrder()));

  await shopper.signInAsStaff();
  await shopper.visit("/admin/sales");
  await shopper.follow("admin.insights.title");
  await expect(shopper.main.getByRole("row", { name: tag })).toContainText(shopper.money(10_000));
});
