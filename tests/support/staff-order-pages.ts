import { slotValue } from "~/domain/delivery/schedule";
import { assignDriver } from "~/domain/orders/drivers.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { propose } from "~/domain/orders/proposals.server";
import { deliverStop } from "~/domain/orders/run.server";
import { findStaffOrder } from "~/domain/orders/staff-orders.server";
import { makeSampleProduct, makeStaff, must, rowOf, sampleGift, uniquePhone, variantOf } from "./factories";
import { asUpload, plainPicture } from "./files";
import { staffCookieOf } from "./http";
import { asOwner } from "./scenes";
import { enter, entryFor, lineOf } from "./staff-orders";

/** An accepted cash order of the sample shop's first city, entered by the owner. */
async function phoneOrder(owner, values = {}) {
  const { slot } = await sampleGift();
  return enter(
    entryFor({ cityId: 1 }, [await lineOf(await makeSampleProduct())], {
      slot,
      location: { latitude: 24.7, longitude: 46.7 },
      ...values,
    }),
    owner,
  );
}

async function onRun(owner) {
  const [driver, id] = [await makeStaff("driver"), await phoneOrder(owner)];
  must(await assignDriver(await rowOf("orders", id), driver.id, owner));
  return { driver, id };
}

export const STAFF_ORDERS = [
  asOwner(async () => {
    const { slot } = await sampleGift();
    const typed = {
      phone: uniquePhone(),
      name: "Caller",
      description: "A door",
      day: slot.day,
      slot: slotValue(slot),
      expectedTotal: "12500",
    };
    return {
      path: "/admin/orders/new",
      typed: { ...typed, "item-1": `variant:${(await variantOf(await makeSampleProduct())).id}` },
    };
  }),
  asOwner(async (owner) => ({ path: `/admin/orders/${await phoneOrder(owner)}/edit` })),
  asOwner(async (owner) => ({ path: `/admin/orders/${await phoneOrder(owner)}/payment`, typed: { amount: "20" } })),
  asOwner(async (owner) => ({
    path: `/admin/orders/${await phoneOrder(owner, { substitution: "ask" })}/proposal`,
    typed: { text: "White roses", photo: new Blob([await plainPicture()]) },
  })),
  asOwner(async (owner) => {
    const id = await phoneOrder(owner, { substitution: "ask" });
    must(await propose(await findStaffOrder(id), "White roses", asUpload(await plainPicture()), owner));
    return { path: `/proposal/${(await loadOrder(id)).proposal.token}`, typed: { answer: "accepted" } };
  }),
  asOwner(async (owner) => ({
    path: `/pay/link/${(await loadOrder(await phoneOrder(owner, { method: "link" }))).linkToken}`,
  })),
  asOwner(async (owner) => ({ path: "/admin/run", cookies: [await staffCookieOf((await onRun(owner)).driver)] })),
  asOwner(async (owner) => {
    const { id, driver } = await onRun(owner);
    must(await deliverStop(id, { cash: (await rowOf("orders", id)).total }, undefined, driver));
    return { path: "/admin/drivers" };
  }),
  asOwner(async () => ({
    path: `/admin/stock/${(await variantOf(await makeSampleProduct())).id}`,
    typed: { "stock-1": "4" },
  })),
];
