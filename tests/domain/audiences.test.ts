import { beforeEach, describe, expect, test } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { db, transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { offerSlots } from "~/domain/delivery/schedule";
import { ORDER_EVENTS } from "~/domain/messages/audiences";
import { isRecipientMessage } from "~/domain/messages/message";
import { findOutstanding } from "~/domain/orders/board.server";
import { cancelOwnOrder, changeStatus } from "~/domain/orders/change-status.server";
import { declineGift, giveAddress, moveToSlot, scheduleOfOrder } from "~/domain/orders/gifts/arrange-delivery.server";
import { flagOverdueGifts, giftOf } from "~/domain/orders/gifts/gifts.server";
import { findInvitation } from "~/domain/orders/gifts/recipient-view.server";
import { loadOrder } from "~/domain/orders/load-orders.server";
import { notify } from "~/domain/orders/notify.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { setAddress } from "~/domain/orders/set-address.server";
import { keepDeclinedGift, makeMove, notePrinted, setSlot } from "~/domain/orders/staff-actions.server";
import { STATUS } from "~/domain/orders/status";
import { undoStep } from "~/domain/orders/undo.server";
import { getSettings, saveSettings } from "~/domain/settings/settings.server";
import { addresseeOf } from "~/domain/workflows/messages/addressees.server";
import { composeEmail } from "~/domain/workflows/messages/compose-email.server";
import { composeSms } from "~/domain/workflows/messages/compose-sms.server";
import { LOCALES } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";
import { setClock } from "../support/database";
import {
  BANK,
  giftChoices,
  HOUR,
  makeCustomer,
  makeOrder,
  makePlaces,
  makeStaff,
  must,
  rowOf,
  rowsOf,
  update,
} from "../support/factories";
import { deliver, ORIGIN, withProviders } from "../support/messaging";

const { taqnyat, mail } = await withProviders();
const t = translatorFor("en");
const NOURA = "+966522222222";
const HER_HOME = { phone: NOURA, description: "Secret Street" };
const DAY = "2027-02-14";

let sara: object;
let florist: object;
let places: object;

beforeEach(async () => {
  setClock("2027-02-10T09:00:00Z");
  [sara, florist, places] = [await makeCustomer(), await makeStaff("florist"), await makePlaces()];
  await saveSettings({ bank: BANK, openUnpaidOrders: null });
});

const orderGift = () => makeOrder(sara, giftChoices(places, { recipientPhone: NOURA }, DAY));
const on = (day) => ({ slotId: places.citySlotId, day });

/** A paid gift whose recipient has had the link, and every message so far. */
async function paidGift(...steps) {
  const id = await orderGift();
  for (const step of [markPaid, ...steps]) must(await step(id));
  await deliver();
  await transaction(() => db().deleteFrom("outbox").execute());
  return id;
}

const addressed = (id) => giveAddress(id, "recipient", HER_HOME, "her phone");
const accepted = (id) => changeStatus(id, STATUS.accepted, florist);

async function queued() {
  const kinds = (await rowsOf("outbox")).map(({ message }) => JSON.parse(message).kind);
  return [...new Set(kinds)].sort();
}

test.each(Object.entries(ORDER_EVENTS))(
  "%s is sent to each audience that the table names, and to no other",
  async (event, kinds) => {
    const id = await paidGift();
    await transaction(() => notify(id, event, { amount: event === "surplusReturned" ? 100 : undefined }));
    const rows = await rowsOf("outbox");
    const readers = await Promise.all(
      rows.map(async (row) => [JSON.parse(row.message).kind, (await addresseeOf(row, JSON.parse(row.message))).to]),
    );
    const addresses = { buyer: [sara.phone, sara.email], recipient: [NOURA], staff: [florist.email] };
    expect(readers).toEqual(
      Object.entries(kinds).flatMap(([audience, kind]) => addresses[audience].map((to) => [kind, to])),
    );

    const order = await loadOrder(id);
    for (const { message, channel } of rows) {
      const { kind } = JSON.parse(message);
      const contents = isRecipientMessage({ kind })
        ? { kind, token: "t", window: order.window }
        : { kind, order, amount: 100, path: "/" };
      for (const locale of LOCALES) {
        const { text } =
          channel === "sms"
            ? composeSms({ to: "", locale, contents })
            : composeEmail({ to: "", locale, contents }, await getSettings());
        expect(text).not.toMatch(/\b(sms|email|messages)\.\w|{{/);
      }
    }
  },
);

test.each([
  ["staff move the time", [], (id) => setSlot(id, on("2027-02-15"), florist), ["giftMoved", "timeChanged"]],
  [
    "the recipient moves it",
    [addressed, accepted],
    (id) => moveToSlot(id, "recipient", on("2027-02-15")),
    ["deliveryChanged", "timeChanged"],
  ],
  ["the recipient gives an address", [], addressed, ["addressGiven", "deliveryChanged"]],
  ["the buyer supplies one", [], (id) => giveAddress(id, "buyer", HER_HOME), ["deliveryChanged", "giftAddressed"]],
  [
    "the recipient changes it",
    [addressed, accepted],
    (id) => giveAddress(id, "recipient", { ...HER_HOME, description: "Work" }, "her phone"),
    ["addressChanged", "deliveryChanged"],
  ],
  [
    "staff change it",
    [addressed],
    (id) => setAddress(id, { ...HER_HOME, description: "Work" }, florist),
    ["addressChanged", "giftAddressed"],
  ],
  ["the buyer cancels", [addressed], (id) => cancelOwnOrder(sara.id, id), ["calledOff", "cancelled", "giftCalledOff"]],
  ["staff reject it", [], (id) => changeStatus(id, STATUS.rejected, florist), ["giftCalledOff", "rejected"]],
  ["the recipient declines", [], declineGift, ["calledOff", "declined"]],
  ["the recipient declines too late", [accepted], declineGift, ["declineAsked"]],
])("when %s, the others hear of it", async (_name, steps, change, kinds) => {
  const id = await paidGift(...steps);
  must(await change(id));
  expect(await queued()).toEqual(kinds);

  const count = (await rowsOf("outbox")).length;
  for (const provider of [taqnyat, mail]) provider.reset();
  await deliver();
  expect(taqnyat.received.length + mail.received.length).toBe(count);
  expect(JSON.stringify([taqnyat.received, mail.received])).not.toMatch(/Secret|Work/);
});

test("a recipient who knows nothing of a gift hears nothing of its end", async () => {
  must(await cancelOwnOrder(sara.id, await orderGift()));
  await deliver();
  expect(taqnyat.textsTo(NOURA)).toEqual([]);
});

test("when no address comes, the buyer is sent the remedies, and the recipient is offered no time that has begun", async () => {
  const id = await paidGift();
  const { token } = await giftOf(id);
  expect((await findInvitation(token)).invitation).toMatchObject({
    addressDueAt: "2027-02-14T13:00:00.000Z",
    isTimeMissed: false,
  });

  setClock("2027-02-14T15:30:00Z");
  await flagOverdueGifts();
  await deliver();
  expect(taqnyat.textsTo(sara.phone).at(-1)).toBe(t("sms.addressMissing", { id, link: `${ORIGIN}/order/${id}` }));
  expect(mail.inboxOf(florist.email).at(-1).subject).toBe(t("email.addressOverdue.subject", { id }));
  expect((await findInvitation(token)).invitation.isTimeMissed).toBe(true);
  expect(offerSlots((await scheduleOfOrder(id)).schedule, 0, {}).day).toBe("2027-02-15");
});

test("the mail server is greeted with the shop's own host", async () => {
  await paidGift();
  expect(mail.received[0].greeting).toBe("shop.example");
});

test("a sender name for adverts carries no message", async () => {
  setConfig({ ...config(), TAQNYAT_SENDER: "Baqah-AD" });
  const id = await paidGift();
  expect([taqnyat.requests, (await giftOf(id)).linkState]).toEqual([0, "manual"]);
});

describe("a step by staff", () => {
  const step = async (id, move) => must(await makeMove(await rowOf("orders", id), move, florist));
  const undo = async (id, by = florist) => undoStep(await rowOf("orders", id), by);

  test("can be undone for half a minute, and its buyer never hears of it", async () => {
    const id = await paidGift(addressed, accepted);
    taqnyat.reset();
    await step(id, "dispatch");
    await deliver();
    expect((await undo(id, await makeStaff())).code).toBe("tooLateToUndo");
    must(await undo(id));
    expect((await undo(id)).code).toBe("tooLateToUndo");
    setClock(instant(1));
    await deliver();
    expect(taqnyat.received).toEqual([]);
    expect((await loadOrder(id)).history.map(({ status }) => status)).toEqual([STATUS.pending, STATUS.accepted]);

    await step(id, "dispatch");
    setClock(instant(0.5));
    await deliver();
    expect([(await undo(id)).code, taqnyat.textsTo(sara.phone)]).toEqual([
      "tooLateToUndo",
      [t("sms.onItsWay", { id })],
    ]);
  });

  test("cannot dispatch a gift that is asked to be declined, until staff keep it", async () => {
    const id = await paidGift(addressed, accepted, declineGift);
    expect(await rowOf("orders", id)).toMatchObject({ status: STATUS.accepted, paymentStatus: "paid" });
    expect((await findOutstanding(new Date())).flagged.declineAsked).toEqual([id]);
    await expect(step(id, "dispatch")).rejects.toThrow("moveNotAllowed");
    must(await keepDeclinedGift(id, florist));
    await step(id, "dispatch");
  });

  test("marks a printed order as out of date, until it is printed again", async () => {
    const [id, unprinted] = [await paidGift(), await paidGift()];
    const outdated = async () => (await findOutstanding(new Date())).flagged.reprint;
    await notePrinted([id]);
    for (const moved of [id, unprinted]) must(await setSlot(moved, on("2027-02-15"), florist));
    expect(await outdated()).toEqual([id]);
    await notePrinted([id]);
    expect(await outdated()).toEqual([]);
  });

  test("moves an order to the new hours of its own slot, even a full one", async () => {
    const id = await paidGift();
    await update("slots", places.citySlotId, { starts: 19 * HOUR, ends: 22 * HOUR, capacity: 1 });
    must(await setSlot(id, on(DAY), florist));
    expect((await loadOrder(id)).window).toEqual({ day: DAY, starts: 19 * HOUR, ends: 22 * HOUR });
    expect(await rowsOf("slotDays")).toMatchObject([{ booked: 1 }]);
  });
});
