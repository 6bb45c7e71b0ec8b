import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { issueStaffToken } from "~/domain/staff/sessions.server";
import { LIST_NAMES } from "~/domain/workflows/editing/lists";
import { previewUpload } from "~/domain/workflows/sheets/import-jobs.server";
import { expect, test } from "../support/browser";
import {
  insert,
  makeCustomer,
  makeOrder,
  must,
  rowOf,
  rowsOf,
  sampleGift,
  update,
  variantWithSku,
} from "../support/factories";
import { asUpload } from "../support/files";
import { pageInspector } from "../support/page-checks";
import { allRoutes, isBackOffice, pagesMissedBy } from "../support/routes";
import { sheetOf } from "../support/sheets";
import { enter, entryFor, lineOf } from "../support/staff-orders";
import { makeRejectedDocument } from "../support/zatca/scene";

/** Lists that differ from these only in their words are left to the domain tests. */
const LISTS = ["products", "slots", "coupons"];
const FORMS = ["products/1", "slots/1", "carousel/1", "special-days/new", "staff/new"];

test("every page of the back office is accessible, translated, unbroken and fits 320 px @scripts", async ({
  shopper,
}) => {
  test.setTimeout(300_000);
  const inspect = pageInspector(shopper);
  // The set-up page exists only while no owner can log in.
  for (const { id } of await rowsOf("staff")) await update("staff", id, { suspended: 1 });
  const signedOut = [`/admin/set-up/${await issueStaffToken(null)}`, "/admin/login"];
  for (const path of signedOut) await inspect(path);

  const owner = await shopper.signInAsStaff();
  const buyer = await makeCustomer();
  const extras = { personalization: { cardDesignId: 1, message: "مبروك" }, addons: [{ addonId: 4, quantity: 2 }] };
  const id = await makeOrder(buyer, await sampleGift({ anonymous: true }), (await shopper.sample("BQ-01")).id, extras);
  must(await markPaid(id, owner));
  await insert("contactMessages", {
    ...{ name: "هند", email: "hind@example.com", message: "السلام عليكم" },
    locale: "ar",
    sentAt: new Date().toISOString(),
  });

  const preview = must(await previewUpload(asUpload(sheetOf({ sku: "BQ-01", notes: "x" }, {}))));

  const { productId, id: variantId } = await variantWithSku("BQ-09-2");
  const sized = `/products/${productId}`;
  const { slot } = await sampleGift();
  const asking = await enter(
    entryFor({ cityId: 1 }, [await lineOf(productId)], { slot, substitution: "ask", deposit: 1000 }),
    owner,
  );
  await update("orders", asking, { driverId: owner.id });
  const signedIn = [
    ...["", "/edit", "/payment", "/proposal"].map((page) => `/orders/${asking}${page}`),
    ...["/orders/new", "/run", "/drivers", "/log", "/zones/1", "/zones/try?city=2&district=4", `/stock/${variantId}`],
    `/import/${preview}`,
    ...[
      "/offers",
      "/translations",
      "/import/pictures",
      sized,
      `${sized}/variants/new`,
      `${sized}/variants/${variantId}/delete`,
    ],
    "/insights",
    "/reviews",
    "/reviews/4",
    "/seasons/1",
    "/settings/marketing",
    ...["/zatca", `/zatca/${await makeRejectedDocument(5)}`, "/vat"],
    `?day=${(await rowOf("orders", id)).day}`,
    ...["", "/address", "/when", "/invoice", "/cancel", "/refund"].map((page) => `/orders/${id}${page}`),
    ...[`/print?orders=${id},5`, "/day", "/stock?q=rose", "/password", "/manage", "/sales", "/inbox", "/import"],
    ...["/outbox", "/customers", `/customers/${buyer.id}`, "/settings/shop", "/pages/faqs", "/cities/1/delete"],
    ...[...LISTS, ...FORMS].map((path) => `/${path}`),
  ].map((path) => `/admin${path}`);
  for (const path of signedIn) await inspect(path);

  expect(pagesMissedBy([...signedOut, ...signedIn], allRoutes().filter(isBackOffice))).toEqual([]);
  await shopper.visit("/admin/manage");
  for (const name of LIST_NAMES) await expect(shopper.main.locator(`a[href$="/admin/${name}"]`)).toHaveCount(1);
});
