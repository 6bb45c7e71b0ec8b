import { beforeEach, expect, test } from "vitest";
import { fileStore } from "~/.server/platform/adapters/files";
import { findProduct } from "~/domain/catalog/products.server";
import { originalOf } from "~/domain/media/pictures.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { instantAt } from "~/domain/shared/time";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { exportCustomerData } from "~/domain/workflows/account/export-data.server";
import { countLowReviews, listStaffReviews, moderateReview } from "~/domain/workflows/reviews/moderation.server";
import { askForReviews, startReview } from "~/domain/workflows/reviews/requests.server";
import { listReviews } from "~/domain/workflows/reviews/reviews.server";
import { reviewedOrder, writeReview } from "~/domain/workflows/reviews/write-review.server";
import { makeDeliveredOrder } from "../support/coming-back";
import { setClock } from "../support/database";
import {
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  makeStaff,
  must,
  pickupChoices,
  rowsOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";
import { deliver, withProviders } from "../support/messaging";

const { taqnyat, mail } = await withProviders();

let sara: Awaited<ReturnType<typeof makeCustomer>>;
let places: Awaited<ReturnType<typeof makePlaces>>;
let productId: number;

beforeEach(async () => {
  setClock(instantAt("2027-02-01", 13 * 60));
  [sara, places, productId] = [await makeCustomer(), await makePlaces(), await makeProduct()];
  await saveSettings({ asksForReviews: true });
});

const delivered = (customer = sara) => makeDeliveredOrder(customer, pickupChoices(places, "2027-02-01"), productId);
const review = async (orderId, values = {}, photo?) =>
  writeReview(await reviewedOrder(orderId), { productId, stars: 5, ...values }, photo);
const rating = async () => (await findProduct(productId)).rating;

async function asksAt(hour) {
  setClock(instantAt("2027-02-01", hour * 60));
  await Promise.all([askForReviews(), askForReviews()]);
  await deliver();
  return [...taqnyat.received, ...mail.received].filter(({ text }) => text.includes("/review/"));
}

test("a buyer is asked once, by one channel, some hours after delivery and not at night", async () => {
  await delivered();
  await makeOrder(await makeCustomer(), pickupChoices(places, "2027-02-01"));
  expect([await asksAt(15), await asksAt(22), await asksAt(24 + 8)]).toEqual([[], [], []]);
  await asksAt(24 + 12);
  expect(await asksAt(48 + 12)).toEqual([{ to: sara.phone, text: expect.any(String) }]);
});

test("a shop that has not turned reviews on asks nobody", async () => {
  await saveSettings({ asksForReviews: false });
  const id = await delivered();
  expect([await asksAt(18), await startReview(await loadOrder(id))]).toEqual([[], undefined]);
});

test("only a delivered order's own products can be reviewed, each once", async () => {
  const open = await makeOrder(sara, pickupChoices(places), productId);
  expect([await reviewedOrder(open), await startReview(await loadOrder(open))]).toEqual([undefined, undefined]);

  const id = await delivered();
  expect(await review(id, { productId: await makeProduct() })).toMatchObject({ code: "notFound" });
  expect((await Promise.all([review(id), review(id)])).map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect(await rating()).toEqual({ average: 5, count: 1 });
});

test("the rating follows reviews that come together, are hidden, are shown again or go with their account", async () => {
  const orders = [await delivered(), await delivered(await makeCustomer()), await delivered(await makeCustomer())];
  const photo = asUpload(await plainPicture());
  await Promise.all(orders.map((id, index) => review(id, { stars: [1, 4, 5][index] }, photo)));
  expect(await rating()).toEqual({ average: 3.3, count: 3 });

  const { id, picture } = (await rowsOf("reviews")).find(({ stars }) => stars === 1);
  must(await moderateReview(id, { answer: null, hiddenReason: "It names a driver" }));
  expect([await rating(), (await listReviews(productId, 1)).total]).toEqual([{ average: 4.5, count: 2 }, 2]);
  must(await moderateReview(id, { answer: "Sorry", hiddenReason: null }));
  expect((await rating()).count).toBe(3);

  expect((await exportCustomerData(sara)).reviews).toMatchObject([{ stars: 1 }]);
  expect(await fileStore().size(originalOf(picture))).toBeGreaterThan(0);
  await deleteAccount(sara);
  expect([await rating(), await fileStore().size(originalOf(picture))]).toEqual([
    { average: 4.5, count: 2 },
    undefined,
  ]);
});

test("a low review is in the inbox and mailed to owners at once, as text, until it is dealt with", async () => {
  const owner = await makeStaff("owner");
  must(await review(await delivered(), { stars: 3 }));
  must(await review(await delivered(), { stars: 2, text: "<img src=x> wilted" }));
  await deliver();
  const alerts = mail.received.filter(({ text }) => text.includes("/admin/reviews/"));
  expect(alerts).toMatchObject([
    { recipients: [owner.email], html: expect.stringContaining("&lt;img src=x&gt; wilted") },
  ]);

  const { rows } = await listStaffReviews("inbox", 1);
  expect(rows).toMatchObject([{ stars: 2 }]);
  must(await moderateReview(rows[0].id, { answer: null, hiddenReason: null }));
  expect(await countLowReviews()).toBe(0);
});
