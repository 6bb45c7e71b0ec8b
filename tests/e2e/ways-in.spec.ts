import { expect, test as withSampleShop } from "../support/browser";
import { uniquePhone } from "../support/factories";
import { startMailServer } from "../support/mail-server";
import { googleAccount, startOpenIdProvider } from "../support/openid-provider";
import { startTaqnyat } from "../support/taqnyat";

const standIn = (start) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const service = await start();
    await use(service);
    await service.stop();
  },
  { scope: "worker" },
];

const test = withSampleShop.extend({
  mail: standIn(startMailServer),
  taqnyat: standIn(startTaqnyat),
  google: standIn(startOpenIdProvider),
  shopEnvironment: [
    ({ mail, taqnyat, google }, use) => use({ ...mail.environment, ...taqnyat.environment, ...google.environment }),
    { scope: "worker" },
  ],
});

const NEW_PASSWORD = { "fields.newPassword": "orange blossom", "fields.confirmPassword": "orange blossom" };

// One worker, since each would start a shop of its own for this file.
test.describe.configure({ mode: "default" });

test("a forgotten password is reset from an email, which signs out the other device @no-scripts", async ({
  shopper,
  newShopper,
  mail,
  page,
  t,
}) => {
  const otherDevice = await newShopper();
  const { email, phone } = await otherDevice.signIn();
  await shopper.visit("/login?with=password");
  await shopper.follow("pages.forgot-password");
  await shopper.follow("reset.way.email");
  await shopper.fill({ "fields.email": email });
  await shopper.press("reset.send.email");
  await expect(shopper.main.getByRole("status")).toBeVisible();

  await expect.poll(() => mail.inboxOf(email)).toHaveLength(1);
  await page.goto("about:blank");
  await page.setContent(mail.inboxOf(email)[0].html);
  await page.getByRole("link", { name: t("email.resetLink.action") }).click();
  await shopper.fill(NEW_PASSWORD);
  await shopper.press("reset.save");
  await shopper.expectAt("/profile/general-info");

  await otherDevice.visit("/profile");
  await otherDevice.logIn(phone, "orange blossom");
  await otherDevice.expectAt("/profile/general-info");
});

test("a forgotten password is reset by a texted code, on the way to the cart", async ({
  shopper,
  newShopper,
  taqnyat,
}) => {
  const { phone } = await (await newShopper()).signIn();
  await shopper.visit("/login?next=%2Fcart");
  await shopper.follow("code.usePassword");
  await shopper.follow("pages.forgot-password");
  await shopper.fill({ "fields.phone": phone });
  await shopper.press("reset.send.sms");

  await expect.poll(() => taqnyat.textsTo(phone)).toHaveLength(1);
  const [code] = /\d{6}/.exec(taqnyat.textsTo(phone)[0]);
  await shopper.fill({ "reset.code": code === "000000" ? "000001" : "000000", ...NEW_PASSWORD });
  await shopper.press("reset.save");
  await shopper.expectError("reset.code", "resetCodeWrong");
  await shopper.fill({ "reset.code": code, ...NEW_PASSWORD });
  await shopper.press("reset.save");
  await shopper.expectAt("/cart");
});

test("a visitor signs up through Google with their cart kept, and comes back with one press", async ({
  shopper,
  google,
  page,
  t,
}) => {
  google.account = googleAccount();
  const throughGoogle = async (within) => {
    await shopper.link("auth.loginWithGoogle", {}, within).click();
    await page.getByRole("link", { name: "Continue", exact: true }).click();
  };
  const roses = await shopper.sample("BQ-01");
  await shopper.visit(`/products/${roses.id}`);
  await shopper.press("product.addToCart");
  await shopper.expectAt("/login");
  await throughGoogle(shopper.main);
  await shopper.expectAt("/auth/google/phone");
  await expect(shopper.field("fields.name")).toHaveValue("Lama Fahad");
  await shopper.fill({ "fields.phone": uniquePhone() });
  await shopper.press("auth.register");
  await shopper.expectAt("/cart");
  await expect(shopper.main).toContainText(roses.name);

  await page.context().clearCookies();
  await shopper.visit("/branches");
  await page
    .locator(".header-actions")
    .getByRole("link", { name: t("auth.login") })
    .click();
  await throughGoogle(shopper.hasScripts ? page.getByRole("dialog") : shopper.main);
  await shopper.expectAt("/branches");
  await shopper.expectToast("auth.welcomeBack");
});
