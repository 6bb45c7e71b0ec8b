import { readFileSync } from "node:fs";
import { customerOfToken, startSession } from "~/domain/customers/tokens.server";
import { expect, test } from "../support/browser";
import { fillCart, uniqueEmail } from "../support/factories";
import { HEIC_BYTES, portraitPhoto } from "../support/files";
import { PASSWORD } from "../support/shopper";

test("the profile is edited, and asks for the password only to change the email", async ({ shopper, page }) => {
  const { token } = await shopper.signIn();
  const bio = "<b>hi</b> =1+1";
  await shopper.visit("/profile");
  await shopper.fill({ "fields.name": "نورة صالح", "profile.bio": bio });
  await shopper.press("profile.update");
  await shopper.expectToast("profile.updated");
  await expect(page.locator(".account-greeting")).toContainText("نورة");

  const email = uniqueEmail();
  await shopper.fill({ "fields.email": email });
  await shopper.press("profile.update");
  await shopper.expectError("fields.currentPassword", "currentPasswordRequired");
  await shopper.fill({ "fields.currentPassword": PASSWORD });
  await shopper.press("profile.update");
  await expect(shopper.field("fields.currentPassword")).toHaveValue("");
  expect(await customerOfToken(token)).toMatchObject({ name: "نورة صالح", email, bio });
});

test("an avatar is refused by its content with the rest kept, then uploaded upright, then removed", async ({
  shopper,
  page,
}) => {
  await shopper.signIn();
  await shopper.visit("/profile/general-info");
  const choose = (buffer) =>
    shopper.field("profile.avatar").setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await shopper.fill({ "profile.bio": "Loves peonies" });
  await choose(HEIC_BYTES);
  await shopper.press("profile.update");
  await shopper.expectError("profile.avatar", "pictureHeic");
  await expect(shopper.field("profile.bio")).toHaveValue("Loves peonies");

  await choose(await portraitPhoto());
  if (shopper.hasScripts) await expect(page.locator(".avatar-field img")).toHaveAttribute("src", /^blob:/);
  await shopper.press("profile.update");
  const avatar = page.locator(".header-actions .avatar img");
  await expect(avatar).toHaveJSProperty("naturalHeight", 213);

  await shopper.field("profile.removeAvatar").check();
  await shopper.press("profile.update");
  await expect(avatar).toHaveCount(0);
});

test("the password manager changes the password and signs other devices out", async ({ shopper }) => {
  const { id, phone } = await shopper.signIn();
  const otherDevice = await startSession(id);
  const change = async (current) => {
    await shopper.fill({
      "fields.currentPassword": current,
      "fields.newPassword": "new secret",
      "fields.confirmPassword": "new secret",
    });
    await shopper.press("password.change");
  };
  await shopper.visit("/profile/password-manager");
  await change("wrong");
  await shopper.expectError("fields.currentPassword", "currentPasswordWrong");
  await change(PASSWORD);
  await shopper.expectToast("password.changed");
  expect(await customerOfToken(otherDevice.token)).toBeUndefined();

  await shopper.page.context().clearCookies();
  await shopper.visit("/profile/addresses");
  await shopper.logIn(phone, "new secret");
  await shopper.expectAt("/profile/addresses");
});

test("the preferred payment method is the one that checkout starts with", async ({ shopper, t }) => {
  await fillCart(await shopper.signIn(), 1);
  await shopper.visit("/profile/payment-method");
  await shopper.choose(t("payment.methods.bank_transfer"));
  await shopper.press("form.save");
  await shopper.expectToast("payment.preferenceSaved");
  await shopper.reviewPickup();
  await expect(shopper.main.getByRole("radio", { name: t("payment.methods.bank_transfer") })).toBeChecked();
});

test("a customer downloads their data, then deletes their account", async ({ shopper, page }) => {
  const { phone, email } = await shopper.signIn();
  await shopper.visit("/profile/my-data");
  const [download] = await Promise.all([page.waitForEvent("download"), shopper.link("myData.download").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).profile).toMatchObject({ phone, email });

  await shopper.fill({ "fields.currentPassword": PASSWORD });
  await shopper.press("myData.delete");
  await shopper.expectAt("/login");
  await shopper.logIn(phone);
  await shopper.expectError("fields.password", "wrongCredentials");
});

test("addresses are added, made default, edited and deleted, and a toast shows once", async ({ shopper, page, t }) => {
  await shopper.signIn();
  await shopper.visit("/profile/addresses");
  await shopper.fill({ "address.shortCode": "RR1" });
  await shopper.press("address.save");
  await shopper.expectError("address.description", "descriptionRequired");
  await shopper.expectError("address.shortCode", "shortCodeInvalid");

  await shopper.fill({ "address.description": "First door", "address.shortCode": "rrrd٢٩٢٩" });
  await shopper.press("address.save");
  await shopper.expectToast("address.created");
  await expect(shopper.field("address.description")).toHaveValue("");
  await page.reload();
  await shopper.settle();
  await expect(page.locator(".toast")).toHaveCount(0);

  await shopper.fill({ "address.description": "Second door" });
  await shopper.field("address.makeDefault").check();
  await shopper.press("address.save");
  const card = (text) => shopper.main.locator("li.card", { hasText: text });
  await expect(card(t("address.default"))).toContainText(["Second door"]);

  await shopper.follow("address.edit", {}, card("First door"));
  await expect(shopper.field("address.shortCode")).toHaveValue("RRRD2929");
  await shopper.field("address.type").selectOption("Office");
  await shopper.press("address.update");
  await expect(card("First door")).toContainText(t("address.types.Office"));

  await shopper.follow("address.delete", {}, card("Second door"));
  await shopper.follow("form.cancel");
  await shopper.follow("address.delete", {}, card("Second door"));
  await shopper.expectText("address.deleteQuestion");
  await shopper.press("address.delete");
  await expect(card("door")).toContainText([t("address.default")]);
  await expect(card("door")).toHaveCount(1);
});

test("hearts fill the wishlist and its badge, and it is thinned and cleared", async ({ shopper, page, t }) => {
  await shopper.signIn();
  const [roses, box] = [await shopper.sample("BQ-01"), await shopper.sample("BX-01")];
  await shopper.visit("/products");
  await shopper.press("favorites.heart", roses);
  await expect(shopper.button("favorites.heart", roses)).toBeInViewport();
  await shopper.press("favorites.heart", box);

  await page.getByRole("link", { name: `${t("header.favorites")} 2` }).click();
  await shopper.expectAt("/profile/favorites");
  await shopper.press("favorites.remove", box);
  await expect(shopper.main).not.toContainText(box.name);

  await shopper.visit("/wishlist");
  await expect(shopper.link("product.addToCart")).toHaveAttribute(
    "href",
    new RegExp(`^${shopper.path(`/products/${roses.id}`)}-.`),
  );
  await shopper.follow("favorites.clear");
  await shopper.press("favorites.clear");
  await shopper.expectText("favorites.emptyTitle");
});
