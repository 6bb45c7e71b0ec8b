import { beforeEach, expect, test } from "vitest";
import { findOutstanding } from "~/domain/orders/board.server";
import { lapseUnpaidOrders } from "~/domain/orders/payments/lapse.server";
import { attachReceipt, dismissReceipt } from "~/domain/orders/payments/receipts.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { confirmPaid, makeMove, setSlot } from "~/domain/orders/staff-actions.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { setClock, withFreshDatabase } from "../support/database";
import {
  BANK,
  giftChoices,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeStaff,
  must,
  rowOf,
  rowsOf,
} from "../support/factories";
import { asUpload, plainPicture } from "../support/files";

withFreshDatabase();

const TODAY = "2027-02-14";
const TOMORROW = "2027-02-15";

let places: { citySlotId: number };
let sara: { id: number };
let faisal: { id: number };

beforeEach(async () => {
  setClock(`${TODAY}T09:00:00+03:00`);
  await saveSettings({ bank: BANK });
  places = await makePlaces();
  sara = await makeCustomer({ phone: "+966500001234" });
  faisal = await makeStaff("florist");
});

const reject = async (id) => must(await makeMove(await rowOf("orders", id), "reject", faisal));

async function giftWithReceipt() {
  const id = await makeOrder(sara, giftChoices(places, {}, TODAY));
  must(await attachReceipt(sara.id, id, asUpload(await plainPicture())));
  return id;
}

test("a receipt outlives its order's cancelling, until the money is refunded or is found not to have come", async () => {
  const [paid, empty] = [await giftWithReceipt(), await giftWithReceipt()];
  expect((await dismissReceipt(empty, faisal)).code).toBe("orderMoved");
  for (const id of [paid, empty]) await reject(id);
  const flagged = async () => (await findOutstanding(new Date())).flagged;
  expect((await flagged()).receipt.sort()).toEqual([paid, empty]);

  must(await confirmPaid(paid, faisal));
  expect((await dismissReceipt(paid, faisal)).code).toBe("orderMoved");
  must(await dismissReceipt(empty, faisal));
  expect(await flagged()).toMatchObject({ receipt: [], refundDue: [paid] });
});

test("a deleted account's name and phone stay for as long as money may have to go back", async () => {
  const [paid, empty] = [await giftWithReceipt(), await giftWithReceipt()];
  must(await confirmPaid(paid, faisal));
  await deleteAccount(sara);
  for (const id of [paid, empty]) await reject(id);
  const phones = async () => (await rowsOf("orders")).map(({ buyerPhone }) => buyerPhone);
  expect([await phones(), await rowsOf("gifts")]).toEqual([["+966500001234", "+966500001234"], []]);

  must(await recordRefund(paid, faisal));
  must(await dismissReceipt(empty, faisal));
  expect(await phones()).toEqual([null, null]);
});

test("a receipt does not make an order lapse in a slot that has begun", async () => {
  const id = await makeOrder(sara, giftChoices(places, {}, TOMORROW));
  setClock(`${TODAY}T18:30:00+03:00`);
  must(await setSlot(id, { slotId: places.citySlotId, day: TODAY }, faisal));
  must(await attachReceipt(sara.id, id, asUpload(await plainPicture())));
  await lapseUnpaidOrders();
  expect((await rowOf("orders", id)).status).toBe(STATUS.pending);
});
