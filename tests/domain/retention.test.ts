import { beforeEach, expect, test } from "vitest";
import { fileStore } from "~/.server/platform/adapters/files";
import { instant } from "~/.server/platform/db/values";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { giveAddress } from "~/domain/orders/gifts/arrange-delivery.server";
import { findGiftCard } from "~/domain/orders/gifts/recipient-view.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { collectCash, markPaid } from "~/domain/orders/payments/mark-paid.server";
import { eraseOldGiftData } from "~/domain/orders/retention.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { LIMITS } from "~/domain/shared/limits";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import { sweepUploads } from "~/domain/uploads/upload-quota.server";
import { uploadKey } from "~/domain/uploads/uploads.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { MEGABYTE } from "../faults/support/uploads";
import { setClock, withFreshDatabase } from "../support/database";
import {
  BANK,
  deliveryChoices,
  fillCart,
  giftChoices,
  HOUR,
  makeCoupon,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  rowOf,
  rowsOf,
  update,
} from "../support/factories";
import { asUpload, videoClip } from "../support/files";

withFreshDatabase();

let sara: object;
let places: object;

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  [sara, places] = [await makeCustomer(), await makePlaces()];
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
});

const move = async (id, ...names) => {
  for (const name of names) must(await changeStatus(id, STATUS[name], "shop"));
};
const DELIVERY = ["accepted", "outForDelivery", "delivered"];

async function giftWithVideo() {
  const { id: videoId } = must(await storeUpload(sara.id, "video", asUpload(videoClip("mp4"))));
  const id = await makeOrder(sara, giftChoices(places), undefined, {
    personalization: { videoId, message: "For you" },
  });
  must(await markPaid(id));
  must(await giveAddress(id, "recipient", { phone: "+966522222222", description: "Secret Street" }));
  return { id, videoId, token: (await loadOrder(id)).lines[0].giftToken };
}

test("a coupon for each customer stays used when its account is deleted and the phone registers again", async () => {
  const { code } = await makeCoupon({ maxUsesPerCustomer: 1 });
  await fillCart(sara, await makeProduct());
  must(await applyCoupon(sara.id, code));
  const id = await makeOrder(sara, pickupChoices(places));
  must(await markPaid(id));
  await move(id, "accepted", "delivered");
  await deleteAccount(sara);

  expect(JSON.stringify([await rowsOf("orders"), await rowsOf("customers")])).not.toContain(sara.phone.slice(4));
  expect((await applyCoupon((await makeCustomer({ phone: sara.phone })).id, code)).code).toBe("couponAlreadyUsed");
  must(await applyCoupon((await makeCustomer()).id, code));
});

test("a deleted account that owes cash can be reached until it has paid", async () => {
  const id = await makeOrder(sara, await deliveryChoices(sara, places));
  await move(id, ...DELIVERY);
  await deleteAccount(sara);
  expect((await rowOf("orders", id)).buyerPhone).toBe(sara.phone);
  must(await collectCash(id, "shop"));
  expect(await rowOf("orders", id)).toMatchObject({ buyerName: null, buyerPhone: null });
});

test("a gift that is on its way when its account is deleted opens its card for a month", async () => {
  const { id, token, videoId } = await giftWithVideo();
  await deleteAccount(sara);
  await move(id, ...DELIVERY);
  await eraseOldGiftData();
  await sweepUploads();
  expect((await findGiftCard(token)).card).toMatchObject({ message: "For you", sender: null, video: { id: videoId } });
  expect(await rowsOf("orderAddresses")).toEqual([]);

  setClock("2027-03-15T09:00:00Z");
  await eraseOldGiftData();
  await sweepUploads();
  expect([await findGiftCard(token), await rowsOf("uploads")]).toEqual([undefined, []]);
});

test("a cancelled order's video counts towards the quota, and is swept", async () => {
  const [first, second] = [await giftWithVideo(), await giftWithVideo()];
  await update("uploads", first.videoId, { size: LIMITS.uploadQuotaMegabytes * MEGABYTE });
  await move(first.id, "cancelled");
  const kept = await giftWithVideo();
  expect(await rowOf("uploads", first.videoId)).toBeUndefined();

  await move(second.id, "cancelled");
  setClock(instant(25 * HOUR));
  await sweepUploads();
  expect(await rowsOf("uploads")).toMatchObject([{ id: kept.videoId }]);
  expect(await fileStore().size(uploadKey(second.videoId, "file"))).toBeUndefined();
});

test("recipients' addresses and videos are erased after the owner's time, and never while none is set", async () => {
  const [old, open] = [await giftWithVideo(), await giftWithVideo()];
  await move(old.id, ...DELIVERY);
  const left = async (day) => {
    setClock(`${day}T09:00:00Z`);
    await eraseOldGiftData();
    await sweepUploads();
    return [(await rowsOf("orderAddresses")).length, (await rowsOf("uploads")).length];
  };
  expect(await left("2030-01-01")).toEqual([2, 2]);
  await saveSettings({ giftDataDays: 10 });
  expect([await left("2027-02-22"), await left("2027-02-23")]).toEqual([
    [2, 2],
    [1, 1],
  ]);
  expect(await rowsOf("uploads")).toMatchObject([{ id: open.videoId }]);
  expect((await findGiftCard(old.token)).card.message).toBe("For you");
});
