import jsQR from "jsqr";
import sharp from "sharp";
import { findOrder } from "~/domain/orders/orders.server";
import { expect, test } from "../support/browser";
import {
  fillCart,
  HOUR,
  inDays,
  insert,
  makeOrder,
  makeOverdue,
  makePlaces,
  rowOf,
  rowsOf,
  sampleGift,
  update,
} from "../support/factories";
import { plainPicture, videoClip } from "../support/files";

async function decodeQrCode(image) {
  const { data, info } = await sharp(await image.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
}

const nameOf = (shopper, row) => (shopper.language === "ar" ? row.nameAr : row.nameEn);

test("an anonymous gift with a card, a video and two add-ons reaches someone whose address the buyer never learns @journey", async ({
  shopper,
  newShopper,
  page,
  t,
}) => {
  const buyer = await shopper.signIn({ name: "Zainab Secret" });
  const roses = await shopper.sample("BQ-01");
  const [pralines, balloon, design] = [
    await rowOf("addons", 1),
    await rowOf("addons", 4),
    await rowOf("cardDesigns", 1),
  ];
  const message = "<b>hi</b> =1+1\nكل عام وأنتِ بخير 🌹";

  await shopper.visit(`/products/${roses.id}`);
  await shopper.unfold("personalize.card");
  await shopper.choose(nameOf(shopper, design));
  await shopper.fill({ "personalize.message": message });
  await shopper.unfold("personalize.video");
  await shopper.attach("personalize.uploadVideo", "clip.webm", videoClip("webm"));
  await shopper.fill({ "personalize.link": "album.example/us" });
  await shopper.unfold("personalize.addons");
  await shopper.main.getByRole("textbox", { name: nameOf(shopper, pralines) }).fill("1");
  await shopper.main.getByRole("textbox", { name: nameOf(shopper, balloon) }).fill("3");
  await shopper.press("product.addToCart");

  // 249 + 35 + 3 × 15.50
  const extras = page.locator(".line-extras > li");
  const shownExtras = [
    nameOf(shopper, pralines),
    shopper.money(4650),
    nameOf(shopper, design),
    message,
    "https://album.example/us",
    t("cart.videoLine"),
  ];
  await expect(extras).toContainText(shownExtras);
  await expect(page.locator(".totals-total")).toContainText(shopper.money(33_050, true));

  await shopper.press("cart.checkout");
  await shopper.fill({ "destination.recipientName": "Noura", "destination.recipientPhone": "٠٥٥٥٠٠٠١١١" });
  await shopper.field("destination.anonymous").check();
  await shopper.main
    .getByRole("group", { name: t("when.day") })
    .getByRole("button")
    .nth(2)
    .click();
  await shopper.settle();
  await expect(shopper.main.getByRole("radio", { name: t("problems.noCashForGifts") })).toBeDisabled();
  await shopper.unfold("substitution.question");
  await shopper.choose(t("substitution.ask"));
  const id = await shopper.confirmOrder();
  await expect(page.locator(".transfer")).toContainText(
    new RegExp(`${shopper.money(33_050, true)}.*SA10{21}.*ORDER-${id}`),
  );
  await shopper.expectText("substitution.ask");
  await shopper.follow("order.track");
  for (const key of ["order.badge.unpaid", "gift.awaitingTitle"]) await shopper.expectText(key);
  await shopper.follow("transfer.title");

  const recipient = await newShopper();
  const expectNoSecrets = async (pattern) => expect(await recipient.page.content()).not.toMatch(pattern);
  const buyerOrPrice = `Zainab|${buyer.phone.slice(4)}|330\\.50|33050`;
  await recipient.page.goto(await shopper.field("gift.linkLabel").inputValue());
  await recipient.settle();
  await recipient.expectText("recipient.fromSomeone");
  await expectNoSecrets(new RegExp(`${buyerOrPrice}|${roses.name}|album`));
  await recipient.fill({ "address.description": "Hidden Lane 7" });
  await recipient.press("address.save");
  await recipient.expectText("recipient.state.hasAddress");
  await expectNoSecrets(/Hidden Lane/);
  expect(await rowsOf("orderAddresses")).toContainEqual(
    expect.objectContaining({ orderId: id, description: "Hidden Lane 7" }),
  );

  for (const path of [`/order/${id}/invoice`, `/track-order/${id}`, "/profile/my-orders", `/order/${id}`]) {
    await shopper.visit(path);
    await expect(extras).toContainText(shownExtras);
    expect(await page.content()).not.toContain("Hidden Lane");
  }
  await shopper.expectText("gift.addressGiven");

  await shopper.follow("cart.viewCard");
  await expect(shopper.main.getByRole("article")).not.toContainText("Zainab");
  await recipient.page.goto(await decodeQrCode(shopper.main.getByRole("img", { name: t("gift.qrCode") })));
  await expect(recipient.main).toContainText(message);
  await expect(recipient.main.getByRole("link", { name: "album.example" })).toHaveAttribute(
    "href",
    "https://album.example/us",
  );
  await expectNoSecrets(new RegExp(buyerOrPrice));
  await expect(recipient.main.locator("video")).toHaveJSProperty("videoWidth", 128);
});

test("a recipient picks a later day, then declines, and the buyer is told @journey", async ({
  shopper,
  newShopper,
}) => {
  const buyer = await shopper.signIn();
  const { id, gift } = await findOrder(buyer.id, await makeOrder(buyer, await sampleGift(), 1));
  const recipient = await newShopper();
  await recipient.visit(`/receive/${gift.token}`);
  await recipient.expectText("recipient.fromSender", { sender: buyer.name });

  await recipient.button("recipient.reschedule").click();
  await expect(recipient.page).toHaveURL(/when$/);
  await recipient.settle();
  await recipient.fill({ "when.date": inDays(61) });
  await recipient.press("when.showTimes");
  await recipient.expectError("when.date", "dayOutOfRange", { daysAhead: 60 });
  await recipient.fill({ "when.date": inDays(55) });
  await recipient.press("when.showTimes");
  await recipient.press("recipient.saveTime");
  await recipient.expectToast("recipient.timeSaved");
  expect((await findOrder(buyer.id, id)).window.day).toBe(inDays(55));

  await recipient.follow("recipient.decline");
  await recipient.press("recipient.decline");
  await recipient.expectText("recipient.state.calledOff");
  await shopper.visit(`/order/${id}`);
  await shopper.expectText("order.cancelledBy.recipient");
});

test("when no address comes, the buyer reschedules and supplies one, and sends the receipt @journey", async ({
  shopper,
  t,
}) => {
  const id = await makeOrder(await shopper.signIn(), await sampleGift(), 1);
  await makeOverdue(id);
  await shopper.visit(`/order/${id}`);
  await shopper.expectText("gift.overdue");
  await shopper.follow("recipient.reschedule");
  await shopper.main
    .getByRole("navigation", { name: t("when.day") })
    .getByRole("link")
    .nth(3)
    .click();
  await shopper.settle();
  await shopper.press("recipient.saveTime");
  await expect(shopper.main).not.toContainText(t("gift.overdue"));

  await shopper.follow("gift.supplyAddress");
  await shopper.fill({ "address.description": "Known Street 3" });
  await shopper.press("address.save");
  await expect(shopper.main).toContainText("Known Street 3");

  await shopper.press("transfer.send");
  await shopper.expectError("transfer.receipt", "receiptRequired");
  await shopper
    .field("transfer.receipt")
    .setInputFiles({ name: "r.png", mimeType: "image/png", buffer: await plainPicture() });
  await shopper.press("transfer.send");
  await shopper.expectText("transfer.checking");
  await expect(shopper.link("transfer.yourReceipt").locator("img")).toHaveJSProperty("naturalWidth", 480);
});

test("a gift to a known address keeps its choices on the way back, and when its cut-off passes", async ({
  shopper,
  page,
}) => {
  const { cityId, branchId, citySlotId } = await makePlaces();
  await update("branches", branchId, { hidden: 1 });
  await insert("slots", {
    cityId,
    weekdays: "0123456",
    starts: 21 * HOUR,
    ends: 23 * HOUR,
    cutoff: 19 * HOUR,
    capacity: 5,
  });
  await fillCart(await shopper.signIn(), (await shopper.sample("BQ-01")).id);

  await shopper.visit("/checkout");
  await shopper.fill({ "destination.recipientName": "Noura", "destination.recipientPhone": "0112345678" });
  await shopper.press("review.confirm");
  await shopper.expectError("destination.recipientPhone", "mobileInvalid");
  await shopper.fill({ "destination.recipientPhone": "0555000222" });
  await shopper.press("destination.knowAddress");
  await shopper.follow("form.cancel");
  await expect(shopper.field("destination.recipientName")).toHaveValue("Noura");
  await shopper.press("destination.knowAddress");
  await shopper.field("fields.city").selectOption(String(cityId));
  await shopper.fill({ "address.description": "Her Street 9" });
  await shopper.press("address.save");
  await shopper.main.locator(`[value="day:${inDays(1)}"]`).click();
  await shopper.settle();

  await update("slots", citySlotId, { cutoff: -48 * HOUR });
  await shopper.press("review.confirm");
  await shopper.expectText("problems.slotTooLate");
  await shopper.main.locator('[name="slot"]:enabled').check();
  await shopper.confirmOrder();
  await expect(page.locator(".facts")).toContainText(/Noura.*55 500 0222.*Her Street 9.*9–\u206011/);
  await update("cities", cityId, { hidden: 1 });
});
