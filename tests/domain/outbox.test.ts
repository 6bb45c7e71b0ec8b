import { beforeEach, expect, test, vi } from "vitest";
import { config, setConfig } from "~/.server/platform/config";
import { transaction } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { enqueue } from "~/domain/messages/outbox.server";
import { changeStatus } from "~/domain/orders/change-status.server";
import { STATUS } from "~/domain/orders/status";
import { consumeRateLimit, RATE_LIMITS } from "~/domain/rate-limits/rate-limits.server";
import { refuse } from "~/domain/shared/result";
import { dismissFailures, listFailures, retryFailures, sweepOutbox } from "~/domain/workflows/messages/failures.server";
import { sendDue } from "~/domain/workflows/messages/send-due.server";
import { setClock } from "../support/database";
import { makeCustomer, makeOrder, makePlaces, must, pickupChoices, rowsOf, update } from "../support/factories";
import { deliver, withProviders } from "../support/messaging";

const { taqnyat, mail } = await withProviders();

const START = Date.parse("2027-02-10T09:00:00Z");
const atMinute = (minute) => setClock(START + minute * 60_000);
const failures = async () => (await listFailures(1)).rows;
const delivered = () => [taqnyat.received.length, mail.received.length];

let sara: { id: number; phone: string; email: string };
let orderId: number;

/** Each test starts with one SMS and one email waiting. */
beforeEach(async () => {
  atMinute(0);
  sara = await makeCustomer();
  orderId = await makeOrder(sara, pickupChoices(await makePlaces()));
});

test("keeps nothing from a transaction that is refused", async () => {
  await transaction(() => enqueue({ kind: "refunded", orderId }).then(() => refuse("cartEmpty")));
  expect(await rowsOf("outbox")).toHaveLength(2);
});

test("several senders send each message once", async () => {
  await Promise.all([deliver(), deliver(), deliver()]);
  expect([delivered(), await rowsOf("outbox")]).toEqual([[1, 1], []]);
});

test("a message whose sender died is taken up by another", async () => {
  await new Promise((claimed) => sendDue("sms", () => new Promise(() => claimed())));
  await deliver();
  expect(delivered()).toEqual([0, 1]);
  atMinute(1);
  await deliver();
  expect(delivered()).toEqual([1, 1]);
});

test.each([
  [[500, "Internal error"]],
  [[429, "Slow down"]],
  [[400, "SMS-API not responding , please try again"]],
  ["drops"],
])("an SMS that meets %j is tried again, and its email is neither held nor repeated", async (fault) => {
  taqnyat.fault = fault;
  await deliver();
  expect([delivered(), await failures()]).toMatchObject([
    [0, 1],
    [{ failure: "unreachable", to: sara.phone, orderId }],
  ]);
  taqnyat.fault = undefined;
  atMinute(1);
  await deliver();
  expect([delivered(), await failures()]).toEqual([[1, 1], []]);
});

test("retries back off and end, and an owner can start them again", async () => {
  mail.fault = 451;
  const minutes = [];
  for (let dueAt = new Date(); dueAt; [{ dueAt }] = await failures()) {
    setClock(dueAt);
    minutes.push((Date.now() - START) / 60_000);
    await deliver();
  }
  expect([minutes, mail.requests]).toEqual([[0, 1, 3, 8, 23, 53, 113, 233], 8]);

  mail.fault = undefined;
  await update("customers", sara.id, { email: "mended@example.com" });
  await retryFailures((await failures())[0].id);
  await deliver();
  expect([mail.inboxOf("mended@example.com").length, await failures()]).toEqual([1, []]);
});

test.each([
  ["an empty balance", () => Object.assign(taqnyat, { fault: [400, "Your balance is not enough"] }), /balance/],
  ["a rejected number", () => Object.assign(taqnyat, { fault: "rejects" }), /rejected/],
  ["a wrong token", () => setConfig({ ...config(), TAQNYAT_TOKEN: "wrong" }), /^401/],
  ["an unknown sender", () => setConfig({ ...config(), TAQNYAT_SENDER: "Other" }), /Sender Name/],
  ["an unknown mailbox", () => Object.assign(mail, { fault: 550 }), /550 Cannot take mail for …$/],
  ["a wrong password", () => setConfig({ ...config(), SMTP_URL: config().SMTP_URL.replace(":p", ":q") }), /535/],
])("%s is not tried again, and is shown in the provider's words", async (_, arrange, detail) => {
  const warnings = vi.spyOn(logger, "warn");
  arrange();
  await deliver();
  expect(await failures()).toMatchObject([{ failure: "refused", dueAt: null, detail: expect.stringMatching(detail) }]);
  expect(warnings).toHaveBeenCalledOnce();
  const kept = JSON.stringify([warnings.mock.calls, await rowsOf("outbox")]);
  for (const secret of [sara.email, sara.phone.slice(4)]) expect(kept).not.toContain(secret);
  await dismissFailures("all");
  expect(await rowsOf("outbox")).toEqual([]);
});

test.each([
  ["sms", "email"],
  ["email", "sms"],
])("a hanging %s provider is cut off at the time limit, and holds up no %s", async (hanging, working) => {
  const providers = { sms: taqnyat, email: mail };
  const limit = new AbortController();
  vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(limit.signal);
  providers[hanging].fault = "hangs";
  const stuck = deliver([hanging]);
  await vi.waitUntil(() => providers[hanging].requests === 1, { timeout: 30_000 });

  await deliver([working]);
  expect(providers[working].received).toHaveLength(1);
  limit.abort();
  await stuck;
  expect(await failures()).toMatchObject([{ channel: hanging, failure: "unreachable", dueAt: expect.any(String) }]);
});

test("an update that a later one has overtaken is dropped", async () => {
  must(await changeStatus(orderId, STATUS.accepted, "shop"));
  must(await changeStatus(orderId, STATUS.cancelled, "shop"));
  await deliver();
  expect(taqnyat.textsTo(sara.phone)).toEqual([`Order ${orderId} has been cancelled.`]);
  expect(await rowsOf("outbox")).toEqual([]);
});

test("a day-old message is not sent, even by hand, and is forgotten a week later", async () => {
  atMinute(24 * 60);
  await deliver();
  await retryFailures("all");
  await deliver();
  await sweepOutbox();
  expect([delivered(), await failures()]).toMatchObject([[0, 0], Array(2).fill({ failure: "late", isExpired: true })]);
  atMinute(8 * 24 * 60);
  await sweepOutbox();
  expect(await failures()).toEqual([]);
});

test("one number gets only so many texts a day", async () => {
  for (let sent = 0; sent < RATE_LIMITS.smsPerNumber.tries; sent++) await consumeRateLimit("smsPerNumber", sara.phone);
  await deliver();
  expect([delivered(), await failures()]).toMatchObject([[0, 1], [{ failure: "capped" }]]);
});
