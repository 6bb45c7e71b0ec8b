import { getCart } from "~/domain/cart/cart.server";
import { adjustSlot, planOfDay } from "~/domain/delivery/day-plan.server";
import { favoriteProductIds } from "~/domain/favorites/favorites.server";
import { giftOf } from "~/domain/orders/gifts/gifts.server";
import { hashPassword } from "~/domain/passwords/hash.server";
import { endStaffSession } from "~/domain/staff/sessions.server";
import { expect, test } from "../support/browser";
import {
  inDays,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makeSampleProduct,
  must,
  sampleGift,
  update,
} from "../support/factories";
import { PASSWORD } from "../support/shopper";

test("a shopper's typing outlasts a coupon, a heart, another city and another language @journey", async ({
  shopper,
  page,
  language,
  t,
}) => {
  const path = `/products/${await makeSampleProduct()}`;
  const message = page.locator("#line-message");
  const reloading = async (press) => {
    await Promise.all([page.waitForEvent("load"), press()]);
    await shopper.settle();
  };
  await shopper.visit(path);
  await shopper.unfold("personalize.card");
  await message.fill("لهدى, with love");

  const cities = page.locator(".top-bar .dropdown:not(.language-menu)");
  await cities.locator("summary").click();
  await reloading(() => cities.getByRole("button").last().click());
  await expect(message).toHaveValue("لهدى, with love");

  // A visitor's heart leads through the login.
  await reloading(() => page.locator(".product-picture .favorite button").click());
  const sara = await makeCustomer({ passwordHash: await hashPassword(PASSWORD) });
  await shopper.logIn(sara.phone);
  await shopper.expectAt(path);
  await expect(message).toHaveValue("لهدى, with love");

  for (const name of language === "en" ? ["العربية", "English"] : ["English", "العربية"]) {
    await reloading(() => shopper.switchLanguage(name));
    await expect(message).toHaveValue("لهدى, with love");
  }
  await shopper.field("product.quantity").press("Enter");
  await shopper.expectAt("/cart");

  await shopper.main.locator("[name=quantity]").fill("4");
  await shopper.fill({ "cart.coupon": (await makeCoupon()).code });
  await shopper.press("cart.applyCoupon");
  await expect(shopper.button("cart.removeCoupon")).toBeVisible();
  expect((await getCart(sara.id)).lines).toMatchObject([
    { quantity: 4, personalization: { message: "لهدى, with love" } },
  ]);

  await shopper.visit("/wishlist");
  await shopper.follow("favorites.clear");
  await expect(page.getByRole("heading", { name: t("favorites.clearQuestion") })).toBeVisible();
  expect(await favoriteProductIds(sara.id)).toHaveLength(1);
});

test("a recipient's address outlasts choosing another time @journey", async ({ shopper }) => {
  const id = await makeOrder(await makeCustomer(), await sampleGift(), await makeSampleProduct());
  const path = `/receive/${(await giftOf(id)).token}`;
  await shopper.visit(path);
  await shopper.fill({ "address.description": "The blue gate" });
  await shopper.button("recipient.reschedule").click();
  await shopper.expectAt(`${path}/when`);
  await shopper.press("recipient.saveTime");
  await shopper.expectAt(path);
  await expect(shopper.field("address.description")).toHaveValue("The blue gate");
});

test("staff keep two capacities with one Save, even after their login has ended, and see a conflict @journey", async ({
  shopper,
  page,
  t,
}) => {
  const member = await shopper.signInAsStaff("florist");
  await update("staff", member.id, { passwordHash: await hashPassword(PASSWORD) });
  const day = inDays(51 + test.info().config.projects.indexOf(test.info().project));
  const capacities = async () => (await planOfDay(day))[0].slots.slice(0, 2).map(({ capacity }) => capacity);
  const fields = shopper.field("admin.fields.capacity");
  await shopper.visit(`/admin/day?day=${day}`);
  await fields.nth(0).fill("11");
  await fields.nth(1).fill("12");

  await endStaffSession(member.token);
  await shopper.press("form.save");
  await shopper.expectAt("/admin/login");
  await shopper.fill({ "fields.email": member.email, "fields.password": PASSWORD });
  await shopper.press("auth.login");
  await shopper.expectAt("/admin/day");

  must(await adjustSlot((await planOfDay(day))[0].slots[1], { capacity: 77 }));
  await shopper.press("form.save");
  await expect(page.locator(".error-summary")).toContainText(t("problems.editConflict", { other: "77" }));
  await shopper.press("form.save");
  await shopper.expectToast("admin.saved");
  expect(await capacities()).toEqual([11, 12]);
});
