import { beforeEach, describe, expect, test } from "vitest";
import { instant } from "~/.server/platform/db/values";
import { consentHistory, setConsent } from "~/domain/customers/consents.server";
import { cancelOwnOrder } from "~/domain/orders/change-status.server";
import { findOrder } from "~/domain/orders/orders.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { addDays, instantAt } from "~/domain/shared/time";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { exportCustomerData } from "~/domain/workflows/account/export-data.server";
import { composeAndSend, sendDue } from "~/domain/workflows/messages/send-due.server";
import { nextOccurrence, yearlyDateOf } from "~/domain/workflows/reminders/calendar.server";
import { reminderSchema } from "~/domain/workflows/reminders/reminder";
import {
  deleteReminder,
  reminderOffer,
  remindOfOrder,
  saveReminder,
  setReminderStopped,
} from "~/domain/workflows/reminders/reminders.server";
import { queueReminders } from "~/domain/workflows/reminders/sending.server";
import { setClock } from "../support/database";
import { BANK, giftChoices, makeCustomer, makeOrder, makePlaces, must, rowsOf, update } from "../support/factories";
import { ORIGIN } from "../support/gateways/scene";
import { deliver, withProviders } from "../support/messaging";
import { PROMO_SENDER } from "../support/taqnyat";

const { taqnyat, mail } = await withProviders({ TAQNYAT_PROMO_SENDER: PROMO_SENDER });

let sara: Awaited<ReturnType<typeof makeCustomer>>;
const MOTHER = "+966522222222";
const at = (day, hour = 12) => setClock(instantAt(day, hour * 60));

beforeEach(async () => {
  at("2027-01-01");
  sara = await makeCustomer({ isPhoneProved: 1 });
});

const typed = (values = {}) =>
  reminderSchema.parse({ name: "Mum", phone: MOTHER, date: "14", month: "gregorian-2", agrees: "on", ...values });
const save = async (values = {}, id?) => must(await saveReminder(sara.id, typed(values), "en", id));
const adverts = () => taqnyat.received.filter(({ isAdvert }) => isAdvert);

/** As two instances would. */
async function runJobs(day, hour?) {
  at(day, hour);
  await Promise.all([queueReminders(), queueReminders()]);
  await Promise.all([deliver(), deliver()]);
}

describe("dates", () => {
  test("every Hijri date of three years agrees with ICU's Umm al-Qura", () => {
    const icu = new Intl.DateTimeFormat("en-u-ca-islamic-umalqura", {
      month: "numeric",
      day: "numeric",
      timeZone: "UTC",
    });
    for (let day = "2027-01-01"; day < "2030-01-01"; day = addDays(day, 1)) {
      const hijri = yearlyDateOf(day, "hijri");
      expect([`${hijri.month}/${hijri.date}`, nextOccurrence(hijri, addDays(day, -1))]).toEqual([
        icu.format(new Date(day)),
        day,
      ]);
    }
  });

  test("29 February and day 30 of a short month fall on the month's last day", () => {
    const leap = { calendar: "gregorian", month: 2, date: 29 };
    expect([nextOccurrence(leap, "2027-01-01"), nextOccurrence(leap, "2027-02-28")]).toEqual([
      "2027-02-28",
      "2028-02-29",
    ]);
    const ends = [...Array(12).keys()].map((index) =>
      nextOccurrence({ calendar: "hijri", month: index + 1, date: 30 }, "2027-01-01"),
    );
    expect(new Set(ends.map((day) => yearlyDateOf(day, "hijri").date))).toEqual(new Set([29, 30]));
    expect(new Set(ends.map((day) => yearlyDateOf(addDays(day, 1), "hijri").date))).toEqual(new Set([1]));
  });

  test.each([
    ["30", "gregorian-2"],
    ["31", "gregorian-4"],
    ["31", "hijri-1"],
    ["0", "hijri-1"],
    ["1", "hijri-13"],
    ["1", ""],
  ])("day %s of %s is refused", (date, month) => {
    expect(() => typed({ date, month })).toThrow();
  });
});

test("a Hijri and a Gregorian reminder each leave once a year for three years, three days ahead, to the buyer alone", async () => {
  await save();
  await save({ name: "Dad", phone: "", date: "١", month: "hijri-10" });
  const sent = [];
  for (let day = "2027-01-01"; day < "2030-01-01"; day = addDays(day, day.slice(5, 7) < "04" ? 1 : 9)) {
    await runJobs(day);
    sent.push(
      ...taqnyat.received
        .splice(0)
        .map(({ to, text, isAdvert }) => [day, text.slice(0, 3), to === sara.phone && isAdvert]),
    );
  }
  // Two that fall on one day leave in either order.
  expect(sent.sort()).toEqual(
    [
      ["2027-02-11", "Mum"],
      ["2027-03-06", "Dad"],
      ["2028-02-11", "Mum"],
      ["2028-02-23", "Dad"],
      ["2029-02-11", "Dad"],
      ["2029-02-11", "Mum"],
    ].map((one) => [...one, true]),
  );
  expect(mail.received).toEqual([]);
}, 60_000);

test("none leaves at night, not even one whose first try failed", async () => {
  await save();
  for (const hour of [0, 9, 11.9]) await runJobs("2027-02-11", hour);
  expect(taqnyat.requests).toBe(0);

  taqnyat.fault = [503, "Unavailable"];
  await runJobs("2027-02-11", 20.99);
  taqnyat.fault = undefined;
  for (const hour of [21.1, 23, 24 + 11]) await runJobs("2027-02-11", hour);
  expect(adverts()).toEqual([]);
  await runJobs("2027-02-12");
  expect(adverts()).toHaveLength(1);
});

test("one whose process died while sending it is not sent again", async () => {
  await save();
  at("2027-02-11");
  await queueReminders();
  await new Promise(
    (resolve) =>
      void sendDue("sms", (message) => composeAndSend(message).then(() => new Promise(() => resolve(undefined)))),
  );
  for (const day of ["2027-02-12", "2027-02-14", "2027-02-15"]) await runJobs(day, 20);
  expect(adverts()).toHaveLength(1);
});

test.each([
  ["stopping them all", () => setConsent(sara.id, "reminders", false, "stopLink")],
  ["stopping this one", () => setReminderStopped(sara.id, 1, true)],
  ["deleting it", () => deleteReminder(sara.id, 1)],
  ["moving it", () => save({ month: "gregorian-6" }, 1)],
  ["deleting the account", () => deleteAccount(sara)],
  ["changing to a number that is not proved", () => update("customers", sara.id, { phone: MOTHER, isPhoneProved: 0 })],
])("one that is already queued does not leave after %s", async (_, change) => {
  await save();
  at("2027-02-11");
  await queueReminders();
  expect(await rowsOf("outbox")).toHaveLength(1);
  await change();
  await runJobs("2027-02-11", 13);
  expect(taqnyat.received).toEqual([]);
});

test("without consent none leaves, and agreeing before the day is in time", async () => {
  await save({ agrees: undefined });
  await runJobs("2027-02-11");
  expect([adverts(), await consentHistory(sara.id)]).toEqual([[], []]);
  await setConsent(sara.id, "reminders", true, "profile");
  await runJobs("2027-02-12");
  expect(adverts()).toHaveLength(1);
});

test("editing it after it has left does not send it again", async () => {
  await save();
  await runJobs("2027-02-11");
  for (const values of [{ name: "Mother" }, { month: "gregorian-6" }, {}]) {
    await save(values, 1);
    await runJobs("2027-02-12");
  }
  expect(adverts()).toHaveLength(1);
});

test.each([
  ["for that person and day", MOTHER, "2027-02-14", false, 0],
  ["for someone else", "+966533333333", "2027-02-14", false, 1],
  ["for another day", MOTHER, "2027-02-20", false, 1],
  ["and cancelled", MOTHER, "2027-02-14", true, 1],
])("a buyer who has ordered %s", async (_, recipientPhone, day, isCancelled, expected) => {
  await save();
  await saveSettings({ bank: BANK });
  const id = await makeOrder(sara, giftChoices(await makePlaces(), { recipientPhone }, day));
  must(await (isCancelled ? cancelOwnOrder(sara.id, id) : markPaid(id)));
  await runJobs("2027-02-11");
  expect(adverts()).toHaveLength(expected);
});

test("it still leaves when the order that stood in for it is cancelled before the day", async () => {
  await save();
  await saveSettings({ bank: BANK });
  const id = await makeOrder(sara, giftChoices(await makePlaces(), { recipientPhone: MOTHER }, "2027-02-14"));
  await runJobs("2027-02-11");
  must(await cancelOwnOrder(sara.id, id));
  await runJobs("2027-02-12");
  expect(adverts()).toHaveLength(1);
});

test("a buyer whose phone is not proved gets an email, in which the name stays text and which can be stopped", async () => {
  await update("customers", sara.id, { isPhoneProved: 0 });
  await save({ name: "<b>Mum</b>" });
  await runJobs("2027-02-11");
  const [{ token }] = await rowsOf("reminders");
  expect([taqnyat.received, mail.received.length]).toEqual([[], 1]);
  expect(mail.received[0].html).not.toContain("<b>Mum");
  expect(mail.received[0].text).toContain(`${ORIGIN}/r/${token}/stop`);
});

test("one tap on a gift saves it for next year, once, and records the consent", async () => {
  await saveSettings({ bank: BANK });
  const order = await findOrder(sara.id, await makeOrder(sara, giftChoices(await makePlaces(), {}, "2027-01-03")));
  await Promise.all([remindOfOrder(sara.id, order, "hijri", "ar"), remindOfOrder(sara.id, order, "hijri", "ar")]);
  expect(await rowsOf("reminders")).toMatchObject([{ name: "Noura", calendar: "hijri", nextDay: "2027-12-23" }]);
  expect(await reminderOffer(sara.id, order)).toBeUndefined();
  expect(await consentHistory(sara.id)).toMatchObject([
    { purpose: "reminders", isGiven: 1, via: "order", at: instant() },
  ]);
});

test("they are in the data download, go with the account, and are nobody else's to change", async () => {
  await save();
  const other = await makeCustomer();
  await deleteReminder(other.id, 1);
  expect(await saveReminder(other.id, typed(), "en", 1)).toMatchObject({ code: "notFound" });
  expect(await exportCustomerData(sara)).toMatchObject({ reminders: [{ name: "Mum" }], consents: [{ isGiven: 1 }] });
  await deleteAccount(sara);
  expect([await rowsOf("reminders"), await rowsOf("consents")]).toEqual([[], []]);
});
