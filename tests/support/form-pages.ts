import { expect, vi } from "vitest";
import { instant } from "~/.server/platform/db/values";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { preferPaymentMethod } from "~/domain/customers/profile.server";
import { issueResetLink, mintResetCode } from "~/domain/customers/request-reset.server";
import { issueToken } from "~/domain/customers/tokens.server";
import { setFavorite } from "~/domain/favorites/favorites.server";
import { giveAddress } from "~/domain/orders/gifts/arrange-delivery.server";
import { findOrder } from "~/domain/orders/orders.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { fingerprint, newSecret } from "~/domain/shared/secrets.server";
import { issueStaffToken } from "~/domain/staff/sessions.server";
import { LIST_NAMES } from "~/domain/workflows/editing/lists";
import { SETTINGS_SECTIONS } from "~/domain/workflows/editing/shop-forms";
import { STORES } from "~/domain/workflows/editing/stores.server";
import { findImportJob, previewUpload } from "~/domain/workflows/sheets/import-jobs.server";
import { pendingSignUpCookie } from "~/routes/auth/google-cookies.server";
import { makeReminder, makeReviewLink } from "./coming-back";
import {
  fillCart,
  inDays,
  insert,
  makeAddress,
  makeCategory,
  makeCustomer,
  makeLoginCode,
  makeOrder,
  makeOverdue,
  makeSampleProduct,
  makeStaff,
  must,
  rowsOf,
  SIZES,
  sampleGift,
  samplePickup,
  uniqueEmail,
  uniquePhone,
  update,
  variantOf,
} from "./factories";
import { asUpload, plainPicture } from "./files";
import { ADDRESS, asCustomer, asOwner, asVisitor, at, NEW_PASSWORD, withPassword } from "./scenes";
import { sheetOf } from "./sheets";
import { PASSWORD } from "./shopper";
import { STAFF_ORDERS } from "./staff-order-pages";
import { Visitor } from "./visitor";
import { startFatoora } from "./zatca/fatoora";
import { makeRejectedDocument } from "./zatca/scene";

// Every page that has a form, in the sample shop.

export const fatoora = await startFatoora();

const atCheckout = (path, typed = {}) =>
  asCustomer(async (customer) => {
    await fillCart(customer, await makeSampleProduct());
    must(await chooseInDraft(customer.id, await samplePickup(), ({ slot }) => slot));
    return { path, typed };
  });

const giftOf = async (customer) =>
  findOrder(customer.id, await makeOrder(customer, await sampleGift(), await makeSampleProduct()));

const ofOwnGift = (page, typed = {}) =>
  asCustomer(async (customer) => {
    const { id } = await giftOf(customer);
    await makeOverdue(id);
    return { path: `/order/${id}${page}`, typed: { ...typed, receipt: new Blob([await plainPicture()]) } };
  });

const ofReceivedGift = (page, typed = {}) =>
  asVisitor(async () => ({ path: `/receive/${(await giftOf(await makeCustomer())).gift.token}${page}`, typed }));

const ofPaidOrder = (pathOf, typed = {}) =>
  asOwner(async (owner) => {
    const order = await giftOf(await makeCustomer());
    must(await markPaid(order.id, owner));
    must(await giveAddress(order.id, "recipient", { ...ADDRESS, phone: "+966500000009" }));
    return { path: pathOf(order), typed: { ...typed, note: "Ring twice", photo: new Blob([await plainPicture()]) } };
  });

const afterGoogle = (path, typed, emailOf) => async () => {
  const identity = { sub: uniqueEmail(), email: await emailOf(), name: "Lama" };
  const { headers } = await pendingSignUpCookie.keep(new Response(), { identity });
  return { cookies: [{ cookie: headers.get("Set-Cookie").split(";")[0] }], path, typed: typed() };
};

const SHOP = [
  asCustomer(at("/products")),
  asCustomer(async () => ({ path: `/products/${await makeSampleProduct()}` })),
  atCheckout("/cart", { code: "", quantity: "3" }),
  atCheckout("/cart?confirm=clear"),
  asCustomer(async (customer) => ({ path: `/cart/${await fillCart(customer, await makeSampleProduct())}` })),
  asCustomer(async (customer) => {
    await setFavorite(customer.id, 1, true);
    return { path: "/profile/favorites?confirm=clear" };
  }),
  asCustomer(at("/contact-us", { message: "Hello" })),
  ...["", "/when", "/payment", "/review"].map((step) => atCheckout(`/checkout${step}`)),
  atCheckout("/checkout/address", ADDRESS),
];

const SIGNING_IN = [
  asVisitor(() => ({ path: "/login", typed: { phone: uniquePhone() } })),
  asVisitor(async () => {
    const { ticket, code } = await makeLoginCode(uniquePhone());
    return { path: `/login/code/${ticket}`, typed: { code, name: "Noura" } };
  }),
  asVisitor(async () => ({
    path: "/login?with=password",
    typed: { phone: (await makeCustomer(await withPassword())).phone, password: PASSWORD },
  })),
  asVisitor(() => ({
    path: "/register",
    typed: {
      name: "Noura",
      email: uniqueEmail(),
      phone: uniquePhone(),
      dateOfBirth: "1990-03-25",
      gender: "female",
      ...NEW_PASSWORD,
    },
  })),
  asVisitor(async () => ({ path: "/forgot-password", typed: { phone: (await makeCustomer()).phone } })),
  asVisitor(async () => {
    const ticket = newSecret();
    const { id } = await insert("passwordResets", {
      customerId: (await makeCustomer()).id,
      ticketHash: fingerprint(ticket),
      expiresAt: instant(10),
    });
    return { path: `/forgot-password/${ticket}`, typed: { code: await mintResetCode(id), ...NEW_PASSWORD } };
  }),
  asVisitor(async () => ({
    path: `/reset-password/${await issueResetLink((await makeCustomer()).id)}`,
    typed: NEW_PASSWORD,
  })),
  asVisitor(async () => ({ path: `/sign-in/${await issueToken((await makeCustomer()).id, "signInLink")}` })),
  afterGoogle("/auth/google/phone", () => ({ phone: uniquePhone() }), uniqueEmail),
  afterGoogle(
    "/auth/google/link",
    () => ({ password: PASSWORD }),
    async () => (await makeCustomer(await withPassword())).email,
  ),
];

const ACCOUNT = [
  asCustomer(at("/profile/general-info")),
  asCustomer(at("/profile/password-manager", { currentPassword: PASSWORD, ...NEW_PASSWORD })),
  asCustomer(async ({ id }) => {
    await preferPaymentMethod(id, "cash");
    return { path: "/profile/payment-method" };
  }),
  asCustomer(at("/profile/my-data", { currentPassword: PASSWORD })),
  asCustomer(at("/profile/addresses", ADDRESS)),
  ...["", "/delete"].map((page) =>
    asCustomer(async (customer) => ({ path: `/profile/addresses/${await makeAddress(customer, 1)}${page}` })),
  ),
  ...["", "/cancel", "/message", "/pay", "/when"].map((page) => ofOwnGift(page)),
  ofOwnGift("/address", { description: ADDRESS.description }),
  ofReceivedGift("", ADDRESS),
  ofReceivedGift("/when"),
  ofReceivedGift("/decline"),
];

const COMING_BACK = [
  asCustomer(async ({ id }) => {
    await update("customers", id, { isPhoneProved: 1 });
    return { path: "/profile/general-info" };
  }),
  asCustomer(async (customer) => {
    await makeReminder(customer);
    return { path: "/profile/reminders", typed: { name: "Dad", date: "1", month: "hijri-10" } };
  }),
  asCustomer(async (customer) => ({ path: `/profile/reminders/${(await makeReminder(customer)).id}` })),
  asVisitor(async () => ({ path: `/r/${(await makeReminder(await makeCustomer())).token}/stop` })),
  asVisitor(async () => ({
    path: await makeReviewLink(await makeCustomer(), await makeSampleProduct()),
    typed: { stars: "4" },
  })),
  asOwner(at("/admin/reviews/1")),
];

const BACK_OFFICE = [
  asVisitor(async () => {
    for (const { id } of await rowsOf("staff")) await update("staff", id, { suspended: 1 });
    return {
      path: `/admin/set-up/${await issueStaffToken(null)}`,
      typed: { name: "Hind", email: uniqueEmail(), ...NEW_PASSWORD },
    };
  }),
  asVisitor(async () => ({
    path: "/admin/login",
    typed: { email: (await makeStaff("owner", await withPassword())).email, password: PASSWORD },
  })),
  asOwner(at("/admin/password", { currentPassword: PASSWORD, ...NEW_PASSWORD })),
  ofPaidOrder(({ id }) => `/admin?q=${id}`),
  ...["", "/address", "/when", "/cancel"].map((page) => ofPaidOrder(({ id }) => `/admin/orders/${id}${page}`)),
  ofPaidOrder(({ id }) => `/admin/orders/${id}/refund`, { amount: "5" }),
  asOwner(() => ({ path: `/admin/day?day=${inDays(55)}` })),
  asOwner(at("/admin/stock")),
  asOwner(async () => {
    await insert("contactMessages", {
      name: "Hind",
      email: uniqueEmail(),
      message: "Hello",
      locale: "en",
      sentAt: instant(),
    });
    return { path: "/admin/inbox" };
  }),
  asOwner(async () => {
    const message = JSON.stringify({ kind: "placed", orderId: 1 });
    await insert("outbox", { message, channel: "sms", expiresAt: instant(), failure: "refused", failedAt: instant() });
    return { path: "/admin/outbox" };
  }),
  asOwner(async () => ({ path: `/admin/customers/${(await makeCustomer()).id}` })),
  asOwner(at("/admin/import", { sheet: new Blob([sheetOf({})]) })),
  asOwner(async () => {
    const job = must(await previewUpload(asUpload(sheetOf({ sku: newSecret().replace(/\W/g, "") }))));
    await vi.waitFor(async () => expect((await findImportJob(job)).state).toBe("finished"), 20_000);
    return { path: `/admin/import/${job}` };
  }),
  asOwner(at("/admin/categories/new", { nameEn: "Baskets", nameAr: "سلال" })),
  asOwner(async () => ({ path: `/admin/categories/${(await makeCategory()).id}/delete` })),
  asOwner(at("/admin/pages/faqs")),
  asOwner(async () => ({ path: "/admin/offers", typed: { percent: "10", ticked: String(await makeSampleProduct()) } })),
  asOwner(async () => {
    await insert("pictureDownloads", {
      productId: 1,
      url: "http://127.0.0.1:1/gone.jpg",
      position: 0,
      failure: "downloadMissing",
    });
    return { path: "/admin/import/pictures" };
  }),
  ...["", "/delete"].map((page) =>
    asOwner(async () => {
      const id = await makeSampleProduct({ variants: SIZES });
      return { path: `/admin/products/${id}/variants/${(await variantOf(id)).id}${page}` };
    }),
  ),
  asOwner(() => ({ path: "/admin/zatca", typed: { otp: fatoora.newOtp() } })),
  asOwner(async () => ({ path: `/admin/zatca/${await makeRejectedDocument(1)}` })),
  ...SETTINGS_SECTIONS.map((section) => asOwner(at(`/admin/settings/${section}`))),
  ...LIST_NAMES.map((name) =>
    asOwner(async () => {
      if (name === "redirects")
        await insert("redirects", { fromPath: `/old/${uniquePhone().slice(1)}`, toPath: "/products" });
      if (name === "special-days")
        await insert("specialDays", { day: inDays(400), kind: "peak" }).then(({ id }) =>
          update("specialDays", id, { day: inDays(400 + id) }),
        );
      return { path: `/admin/${name}/${(await STORES[name].page(1, "")).rows[0].id}` };
    }),
  ),
];

export const FORM_PAGES = [...SHOP, ...SIGNING_IN, ...ACCOUNT, ...BACK_OFFICE, ...STAFF_ORDERS, ...COMING_BACK];

/** Sets a scene, and opens its page. */
export async function openScene(shop, scene) {
  const { cookies, path, typed = {} } = await scene();
  const visitor = cookies.reduce((one, cookie) => one.holding(cookie), new Visitor([shop.url]));
  return { visitor, typed, page: await visitor.open(path) };
}
