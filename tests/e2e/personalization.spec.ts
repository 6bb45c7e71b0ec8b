import { getCart } from "~/domain/cart/cart.server";
import { findUpload } from "~/domain/uploads/uploads.server";
import { expect, test } from "../support/browser";
import { fillCart, rowsOf } from "../support/factories";
import { portraitPhoto, videoClip } from "../support/files";

const lineOf = async (customer) => (await getCart(customer.id)).lines[0];

async function openVideoFold(shopper) {
  const customer = await shopper.signIn();
  await shopper.visit(`/products/${(await shopper.sample("BQ-01")).id}`);
  await shopper.unfold("personalize.video");
  return customer;
}

test("a refused form keeps its video, so that it is uploaded once", async ({ shopper }) => {
  const customer = await openVideoFold(shopper);
  await shopper.attach("personalize.uploadVideo", "clip.mov", videoClip("mov"));
  await shopper.fill({ "personalize.link": "javascript:alert(1)" });
  await shopper.press("product.addToCart");
  await shopper.expectError("personalize.link", "linkInvalid");
  await expect(shopper.link("personalize.videoKept")).toBeVisible();

  await shopper.fill({ "personalize.link": "" });
  await shopper.press("product.addToCart");
  await shopper.expectAt("/cart");
  const uploads = (await rowsOf("uploads")).filter(({ customerId }) => customerId === customer.id);
  expect(uploads).toMatchObject([{ id: (await lineOf(customer)).personalization.video.id }]);
});

test("a text file named clip.mp4 is refused by name of the cause, with the rest kept", async ({ shopper, t }) => {
  await openVideoFold(shopper);
  await shopper.fill({ "personalize.link": "https://album.example" });
  await shopper.attach("personalize.uploadVideo", "clip.mp4", Buffer.from("just words"));
  if (!shopper.hasScripts) await shopper.press("product.addToCart");
  await expect(shopper.main.getByRole("alert")).toContainText(t("problems.videoUnreadable"));
  await expect(shopper.field("personalize.link")).toHaveValue("https://album.example");
});

test("a cart line is given the shopper's own picture, and loses it again", async ({ shopper, page }) => {
  const customer = await shopper.signIn();
  await fillCart(customer, (await shopper.sample("BQ-01")).id, 2, { personalization: { message: "First words" } });
  await shopper.visit("/cart");
  await shopper.follow("cart.editLine");
  await expect(shopper.field("personalize.message")).toHaveValue("First words");
  await shopper.attach("personalize.ownPicture", "photo.jpg", await portraitPhoto());
  await shopper.press("form.save");
  await shopper.expectText("cart.pictureLine");
  await expect(page.locator(".line-extras img")).toHaveJSProperty("naturalHeight", 480);

  await shopper.follow("cart.editLine");
  await shopper.field("personalize.removePicture").check();
  await shopper.press("form.save");
  await shopper.expectToast("personalize.saved");
  expect(await lineOf(customer)).toMatchObject({
    quantity: 2,
    personalization: { message: "First words", cardPictureId: undefined },
  });
});

test("a message is still there after a look at another product @scripts", async ({ shopper, page }) => {
  await shopper.visit("/products/1");
  await shopper.unfold("personalize.card");
  await shopper.fill({ "personalize.message": "Half written" });
  await page.locator(".product-card > a").first().click();
  await expect(shopper.field("personalize.message")).toHaveValue("");
  await page.goBack();
  await expect(shopper.field("personalize.message")).toHaveValue("Half written");
  await expect(shopper.field("personalize.message")).toBeVisible();
});

test("the capture field opens a phone's camera, and takes what it records @no-scripts", async ({ shopper }) => {
  const customer = await openVideoFold(shopper);
  await expect(shopper.field("personalize.recordVideo")).toHaveAttribute("capture", "user");
  await shopper.attach("personalize.recordVideo", "capture.3gp", videoClip("3gp"));
  await shopper.press("product.addToCart");
  const { video } = (await lineOf(customer)).personalization;
  expect(await findUpload(customer.id, video.id)).toMatchObject({ kind: "recordedVideo", contentType: "video/3gpp" });
});

test("the recorder records from the camera, shows the upload's progress, and the result plays @scripts", async ({
  newShopper,
}) => {
  const shopper = await newShopper({ permissions: ["camera", "microphone"] });
  const { page } = shopper;
  const customer = await openVideoFold(shopper);
  await shopper.press("recorder.open");
  await shopper.press("recorder.start");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await shopper.press("recorder.stop");
  await shopper.press("product.addToCart");
  await shopper.expectText("recorder.unfinished");

  const release = await shopper.hold(/\/files$/);
  await shopper.press("recorder.use");
  await expect(shopper.main.getByRole("progressbar")).toBeVisible();
  await shopper.press("personalize.uploading");
  expect(await lineOf(customer)).toBeUndefined();
  release();
  await shopper.press("product.addToCart");

  await page.goto(await shopper.link("cart.videoLine").getAttribute("href"));
  await expect(page.locator("video")).toHaveJSProperty("videoWidth", 640);
});

test("without a camera the capture field stands in, and an interrupted upload is sent again @scripts", async ({
  shopper,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("No camera", "NotFoundError"));
  });
  await openVideoFold(shopper);
  await shopper.press("recorder.open");
  await shopper.expectText("recorder.unavailable");

  await page.context().setOffline(true);
  await shopper
    .field("personalize.recordVideo")
    .setInputFiles({ name: "a.mp4", mimeType: "video/mp4", buffer: videoClip("mp4") });
  await shopper.expectText("personalize.uploadFailed");
  await page.context().setOffline(false);
  await shopper.press("status.retry");
  await expect(shopper.link("personalize.videoKept")).toBeVisible();
});
