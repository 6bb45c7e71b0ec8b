import { expect, type Page } from "@playwright/test";
import { signedInHeaders } from "~/.server/web/session";
import { staffSignedInHeaders } from "~/.server/web/staff-session";
import { hashPassword } from "~/domain/passwords/hash.server";
import { formatMoney } from "~/domain/shared/format";
import { localizePath } from "~/i18n/paths";
import { makeCustomer, makeStaff, rowOf, uniqueEmail, uniquePhone, variantWithSku } from "./factories";
import { translatorFor } from "./texts";

export const PASSWORD = "jasmine tea";
let passwordHash: Promise<string> | undefined;

/** A person at the shop, who finds things by the words on the screen, in their own language. */
export class Shopper {
  t;

  constructor(
    readonly page: Page,
    readonly language,
    readonly hasScripts,
    readonly origin,
  ) {
    this.t = translatorFor(language);
  }

  get main() {
    return this.page.getByRole("main");
  }

  get isOnPhone() {
    return this.page.viewportSize().width < 900;
  }

  path(path) {
    return localizePath(this.language, path);
  }

  money(amount, exact = false) {
    return formatMoney(this.t, amount, exact);
  }

  async visit(path) {
    const response = await this.page.goto(this.path(path));
    await this.settle();
    return response;
  }

  /** With scripts on, waits until the router is idle and React, having hydrated the page, has rendered the result. */
  async settle() {
    if (!this.hasScripts) return this.page.waitForLoadState();
    await this.page.waitForFunction(() => {
      const router = window.__reactRouterDataRouter?.state;
      const root = Object.entries(document).find(([key]) => key.startsWith("__reactContainer"))?.[1].stateNode;
      if (!router || !root || root.current.memoizedState.isDehydrated || root.pendingLanes !== 0) return false;
      return [router.navigation, ...router.fetchers.values()].every(({ state }) => state === "idle");
    });
  }

  /** Expects the path, whatever the query unless one is given, and whatever slug follows a product's id. */
  async expectAt(path) {
    const wanted = new URL(this.path(path), this.origin);
    await expect(this.page).toHaveURL(
      (url) =>
        [url.pathname, url.pathname.replace(/(\/products\/\d+)-.*/, "$1")].includes(wanted.pathname) &&
        (!wanted.search || url.search === wanted.search),
    );
    await this.settle();
  }

  button(key, values = {}, within = this.main) {
    return within.getByRole("button", { name: this.t(key, values), exact: true });
  }

  link(key, values = {}, within = this.main) {
    return within.getByRole("link", { name: this.t(key, values) });
  }

  /** A field by its label, with or without "(optional)". */
  field(key, values = {}, within = this.main) {
    const label = this.t(key, values);
    return within
      .getByLabel(label, { exact: true })
      .or(within.getByLabel(`${label} ${this.t("form.optional")}`, { exact: true }));
  }

  async press(key, values = {}, within = this.main) {
    await this.button(key, values, within).click();
    await this.settle();
  }

  async follow(key, values = {}, within = this.main) {
    await this.link(key, values, within).first().click();
    await this.settle();
  }

  async fill(values, within = this.main) {
    for (const [key, value] of Object.entries(values)) await this.field(key, {}, within).fill(value);
  }

  async choose(name, within = this.main) {
    await within.getByRole("radio", { name }).first().check();
  }

  /** Holds matching requests until the returned function is called. */
  async hold(pattern) {
    let release: () => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route(pattern, (route) => released.then(() => route.continue()));
    return release;
  }

  async unfold(key) {
    await this.main.locator("summary", { hasText: this.t(key) }).click();
  }

  /** Chooses a file. With scripts on it is sent at once, so this waits for the answer. */
  async attach(key, name, buffer, values = {}) {
    const answered = this.hasScripts && this.page.waitForResponse(/\/files$/);
    await this.field(key, values).setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await answered;
    await expect(this.main.locator("progress")).toHaveCount(0);
  }

  async expectText(key, values = {}) {
    await expect(this.main).toContainText(this.t(key, values));
  }

  /** The toast is in the page, though it may have faded by now. */
  async expectToast(key) {
    await expect(this.page.locator(".toast").last()).toHaveText(this.t(key));
  }

  async expectError(fieldKey, code, values = {}) {
    const message = this.t(`problems.${code}`, values);
    await expect(this.field(fieldKey)).toHaveAttribute("aria-invalid", "true");
    await expect(this.main.locator(`#${await this.field(fieldKey).getAttribute("id")}-error`)).toHaveText(message);
  }

  /** Makes an account and its cookie directly, for tests that are not about signing in. */
  async signIn(values = {}) {
    passwordHash ??= hashPassword(PASSWORD);
    const customer = await makeCustomer({ passwordHash: await passwordHash, ...values });
    await this.keepCookie(await signedInHeaders(customer.token));
    return customer;
  }

  /** The same for the back office, as "owner" or "florist". */
  async signInAsStaff(role = "owner") {
    const member = await makeStaff(role);
    await this.keepCookie(await staffSignedInHeaders(member.token));
    return member;
  }

  async keepCookie(headers) {
    const [, name, value] = /^(\w+)=([^;]+)/.exec(headers["Set-Cookie"]);
    await this.page.context().addCookies([{ name, value, url: this.origin }]);
  }

  /** With a password, which is a link away wherever codes are offered. */
  async logIn(phone, password = PASSWORD, within = this.main) {
    if (await this.link("code.usePassword", {}, within).count()) await this.follow("code.usePassword", {}, within);
    await this.fill({ "fields.phone": phone, "fields.password": password }, within);
    await this.press("auth.login", {}, within);
  }

  async register(values = {}, within = this.main) {
    const account = {
      "fields.name": "Noura Saleh",
      "fields.email": uniqueEmail(),
      "fields.phone": uniquePhone().replace("+966", "0"),
      "fields.dateOfBirth": "1990-03-25",
      "fields.password": PASSWORD,
      "fields.confirmPassword": PASSWORD,
      ...values,
    };
    await this.fill(account, within);
    await this.choose(this.t("fields.genders.female"), within);
    await this.press("auth.register", {}, within);
    return account;
  }

  async switchLanguage(name) {
    const bar = this.page.locator(".language-menu");
    await bar.locator("summary").click();
    await bar.getByRole("button", { name }).click();
  }

  /** Opens the checkout and chooses pickup, leaving the rest as it suggests. */
  async reviewPickup() {
    await this.visit("/checkout");
    await this.press("destination.pickup");
  }

  /** Places the order under review, and returns its id. */
  async confirmOrder() {
    await this.press("review.confirm");
    await expect(this.page).toHaveURL(/\/order\/\d+$/);
    await this.settle();
    return Number(this.page.url().split("/").pop());
  }

  /** A product of the sample shop, with its name in this shopper's language. */
  async sample(sku) {
    const { productId, price } = await variantWithSku(sku);
    const row = await rowOf("products", productId);
    return { ...row, price, name: this.language === "ar" ? row.nameAr : row.nameEn };
  }
}
