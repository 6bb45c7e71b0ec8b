import { chooseInDraft } from "~/domain/checkout/draft.server";
import { issueResetLink } from "~/domain/customers/request-reset.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { findOrder } from "~/domain/orders/orders.server";
import { propose } from "~/domain/orders/proposals.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { pendingSignUpCookie } from "~/routes/auth/google-cookies.server";
import { expect, test } from "../support/browser";
import { makeReminder, makeReviewLink } from "../support/coming-back";
import {
  fillCart,
  makeAddress,
  makeCustomer,
  makeLoginCode,
  makeOrder,
  makeOverdue,
  makeStaff,
  must,
  sampleGift,
  samplePickup,
  uniquePhone,
  update,
  variantWithSku,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { pageInspector } from "../support/page-checks";
import { allRoutes, isBackOffice, pagesMissedBy } from "../support/routes";

const VISITOR_PAGES = [
  ...[
    "/",
    "/products",
    "/categories/1",
    "/catalogs/1",
    "/fresh-picks",
    "/offers",

    "/top-selling-products",
    "/search",
    "/search?q=rose",
  ],
  ...["/products/1", "/1/1", "/wishlist", "/branches", "/cards", "/gallery", "/contact-us", "/about-us", "/faqs"],
  ...[
    "/shipping-policy",
    "/privacy-policy",
    "/terms-conditions",
    "/login",
    "/login?with=password",
    "/login/code",
    "/register",
    "/forgot-password",
  ],
  ...["/forgot-password?by=email", "/forgot-password/unknown"],
  ...["/sign-in/unknown", "/pay/unknown", "/pay/return/unknown", "/no/such/page"],
];

/** The pages that need something from the database: a code, a product's id, a reset link or Google's answer. */
async function stepsIn(shopper) {
  const { id, email } = await makeCustomer();
  const { headers } = await pendingSignUpCookie.keep(new Response(), { identity: { sub: "1", email, name: "Lama" } });
  await shopper.keepCookie({ "Set-Cookie": headers.get("Set-Cookie") });
  return [
    `/login/code/${(await makeLoginCode(uniquePhone())).ticket}`,
    `/products/${(await variantWithSku("BQ-09")).productId}-lavender`,
    `/reset-password/${await issueResetLink(id)}`,
    "/auth/google/phone",
    "/auth/google/link",
  ];
}

async function customerPages(customer) {
  const address = await makeAddress(customer, 1);
  const order = await makeOrder(customer, await samplePickup(), 1);
  const personalization = { cardDesignId: 1, message: "كل عام وأنتِ بخير", link: "https://album.example/a" };
  const extras = { personalization, addons: [{ addonId: 4, quantity: 2 }] };
  const { productId: roses } = await variantWithSku("BQ-01");
  const present = await findOrder(customer.id, await makeOrder(customer, await sampleGift(), roses, extras));
  await makeOverdue(present.id);
  const [{ id: lineId, giftToken }] = present.lines;
  const cartLine = await fillCart(customer, roses, 1, extras);
  await setFavorite(customer.id, 1, true);
  must(await chooseInDraft(customer.id, await samplePickup(), ({ slot }) => slot));
  await update("orders", present.id, { substitution: "ask", linkAmount: 5000 });
  must(
    await propose(
      await findStaffOrder(present.id),
      "White roses",
      asUpload(await plainPicture()),
      await makeStaff("florist"),
    ),
  );
  const { proposal, linkToken } = await findOrder(customer.id, present.id);
  const reminder = await makeReminder(customer);
  const review = await makeReviewLink(await makeCustomer(), roses);
  const tabs = ["general-info", "my-orders", "password-manager", "favorites", "addresses", "payment-method", "my-data"];
  return [
    ...["", "/address", "/when", "/message", "/pay", `/card/${lineId}`].map((page) => `/order/${present.id}${page}`),
    ...["", "/when", "/decline"].map((page) => `/receive/${present.gift.token}${page}`),
    `/gift/${giftToken}`,
    review,
    `/r/${reminder.token}/stop`,
    "/profile/reminders",
    `/profile/reminders/${reminder.id}`,
    `/products/${roses}/reviews`,
    `/proposal/${proposal.token}`,
    `/pay/link/${linkToken}`,
    ...[
      "/cart",
      "/cart?confirm=clear",
      `/cart/${cartLine}`,
      "/checkout",
      "/checkout/address",
      "/checkout/when",
      "/checkout/payment",
      "/checkout/review",
    ],
    ...[...tabs, `addresses/${address}`, `addresses/${address}/delete`].map((tab) => `/profile/${tab}`),
    ...[
      `/order/${order}`,
      `/order/${order}/cancel`,
      `/order/${order}/invoice`,
      "/track-order",
      `/track-order/${order}`,
    ],
  ];
}

test("every page is accessible, translated, unbroken and fits 320 px @scripts", async ({ shopper }) => {
  test.setTimeout(400_000);
  const inspect = pageInspector(shopper);
  const visitorPages = [...VISITOR_PAGES, ...(await stepsIn(shopper))];
  for (const path of visitorPages) await inspect(path);
  const ownPages = await customerPages(await shopper.signIn());
  for (const path of ownPages) await inspect(path);

  const shopRoutes = allRoutes().filter((route) => !isBackOffice(route));
  expect(pagesMissedBy([...visitorPages, ...ownPages], shopRoutes)).toEqual([]);
});
