import { afterAll, beforeEach, expect, test } from "vitest";
import { config } from "~/.server/platform/config";
import { transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { issueCreditNote } from "~/domain/orders/invoices/invoices.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { readSettingsSection, saveSettingsSection } from "~/domain/workflows/editing/settings-store.server";
import { signHeldDocuments } from "~/domain/zatca/chain.server";
import { disconnect, onboard, renew } from "~/domain/zatca/onboarding.server";
import { zatcaStatus } from "~/domain/zatca/status.server";
import { setClock, withFreshDatabase } from "../support/database";
import { makeCustomer, makeOrder, makePlaces, must, pickupChoices, rowsOf } from "../support/factories";
import { startFatoora } from "../support/zatca/fatoora";
import { onboardWith, reportAll, SELLER, SELLER_SETTINGS, wholeChain } from "../support/zatca/scene";

const fatoora = await startFatoora();
withFreshDatabase(() => fatoora.environment);
afterAll(fatoora.stop);

let places: object;
beforeEach(async () => {
  setClock("2027-02-13T22:30:00Z");
  fatoora.reset();
  places = await makePlaces();
  await saveSettings(SELLER_SETTINGS);
});

const sell = async () => must(await markPaid(await makeOrder(await makeCustomer(), pickupChoices(places))));
const counters = async () => (await wholeChain()).map(({ counter }) => counter);

test("onboarding sends six samples, and only sales after it are signed", async () => {
  await sell();
  const before = await rowsOf("invoices");
  expect(await onboard(fatoora.newOtp())).toEqual({ ok: true, value: "onboarded" });
  expect(fatoora.calls.map(({ line }) => line)).toEqual([
    "POST /compliance",
    ...Array(6).fill("POST /compliance/invoices"),
    "POST /production/csids",
  ]);

  await sell();
  await reportAll();
  // It is half past one in the morning in Riyadh.
  expect(fatoora.taken()).toMatchObject([
    { number: "INV-000002", counter: 1, issued: "2027-02-14T01:30:00", seller: { name: SELLER.name } },
  ]);
  expect((await rowsOf("invoices"))[0]).toEqual(before[0]);
});

test("no table holds the key or ZATCA's secret in the clear", async () => {
  await onboardWith(fatoora);
  const stored = JSON.stringify([await rowsOf("zatcaCertificates"), await rowsOf("zatcaUnits"), await zatcaStatus()]);
  expect(stored).not.toContain("PRIVATE");
  for (const { secret } of fatoora.logins.values()) expect(stored).not.toContain(secret);
});

test("a wrong OTP, missing details and a rate that ZATCA refuses each have their own answer, and change nothing", async () => {
  expect(await onboard("000000")).toMatchObject({ code: "otpRefused", field: "otp" });
  expect(await renew(fatoora.newOtp())).toMatchObject({ code: "zatcaNotOnboarded" });
  await saveSettings({ vatPercent: 10 });
  expect(await onboard(fatoora.newOtp())).toMatchObject({ code: "zatcaVatRate" });
  await saveSettings({ legalSeller: null });
  expect(await onboard(fatoora.newOtp())).toMatchObject({ code: "zatcaSellerMissing" });
  await sell();
  expect([(await zatcaStatus()).unit, await rowsOf("zatcaDocuments"), fatoora.calls.length]).toEqual([
    undefined,
    [],
    1,
  ]);
});

test.each([
  ["at a sample", /compliance\/invoices/, { takesEffect: true }],
  ["before the last call", /production/, { status: 503, body: "<h1>Bad gateway</h1>" }],
  ["with the last answer lost", /production/, { takesEffect: true }],
])("a run that is cut off %s is finished by another, with the OTP that it used up", async (_where, pattern, how) => {
  const otp = fatoora.newOtp();
  fatoora.upset(pattern, how);
  expect(await onboard(otp)).toMatchObject({ code: "zatcaUnreachable" });
  must(await onboard(otp));
  await sell();
  await reportAll();
  expect([fatoora.taken().length, (await rowsOf("zatcaUnits")).length]).toEqual([1, 1]);
});

test("onboarding again leaves a working unit alone", async () => {
  await onboardWith(fatoora);
  const calls = fatoora.calls.length;
  expect([must(await onboard(fatoora.newOtp())), fatoora.calls.length]).toEqual(["unchanged", calls]);
});

test("a member of a VAT group is named by its own TIN", async () => {
  await saveSettings({ vatNumber: "300000000010003", legalSeller: { ...SELLER, groupTin: "3111111111" } });
  must(await onboard(fatoora.newOtp()));
  expect([...fatoora.logins.values()].map(({ name }) => name.OU)).toEqual(["3111111111", "3111111111"]);
});

test.each([false, true])(
  "a renewal (with samples asked for: %s) goes on with the chain, and what was waiting is still taken",
  async (asks) => {
    await onboardWith(fatoora);
    fatoora.asksForSamplesOnRenewal = asks;
    await sell();
    expect(await renew("000000")).toMatchObject({ code: "otpRefused" });
    must(await renew(fatoora.newOtp()));
    await sell();
    await reportAll();
    const [first, second] = fatoora.taken();
    expect([await counters(), first.stamp.certificate === second.stamp.certificate]).toEqual([[1, 2], false]);
  },
);

test.each([
  ["zatcaKeyUnreadable", () => Object.assign(config(), { SESSION_SECRET: "another secret, as after a careless move" })],
  ["zatcaExpired", () => setClock(instant(6 * 365 * 24 * 60))],
])("with %s sales go on, and a new onboarding signs them into a new chain", async (problem, breakIt) => {
  await onboardWith(fatoora);
  await sell();
  await reportAll();
  breakIt();
  await sell();
  expect(await zatcaStatus()).toMatchObject({ unit: { problem }, counts: { unsigned: 1 }, alerts: ["cannotSign"] });
  must(await onboard(fatoora.newOtp()));
  await reportAll();
  expect([await counters(), fatoora.taken().length, (await zatcaStatus()).alerts]).toEqual([[1, 1], 2, []]);
});

test("a live shop that is started in another environment signs nothing there, and catches up afterwards", async () => {
  await onboardWith(fatoora);
  Object.assign(config(), { ZATCA_ENVIRONMENT: "simulation" });
  await sell();
  expect([(await onboard(fatoora.newOtp())).code, await counters()]).toEqual(["zatcaWrongEnvironment", []]);
  Object.assign(config(), { ZATCA_ENVIRONMENT: "production" });
  await Promise.all([signHeldDocuments(), signHeldDocuments()]);
  expect(await counters()).toEqual([1]);
});

test("a request for one environment is refused by another, in ZATCA's words", async () => {
  Object.assign(config(), { ZATCA_ENVIRONMENT: "simulation" });
  expect(await onboard(fatoora.newOtp())).toMatchObject({
    code: "zatcaRefused",
    details: { other: expect.stringContaining("Invalid-CSR") },
  });
});

test("a renewal whose answer is lost is mended by connecting again", async () => {
  await onboardWith(fatoora);
  fatoora.upset(/PATCH/, { takesEffect: true });
  expect([(await renew(fatoora.newOtp())).code, (await renew(fatoora.newOtp())).code]).toEqual([
    "zatcaUnreachable",
    "zatcaUnauthorized",
  ]);
  expect(must(await onboard(fatoora.newOtp(), true))).toBe("onboarded");
  await sell();
  await reportAll();
  expect(fatoora.taken()).toHaveLength(1);
});

test("the VAT number and rate hold while connected, and a new number starts afresh after disconnecting", async () => {
  await onboardWith(fatoora);
  await sell();
  const save = async (change) =>
    (await saveSettingsSection("legal", { ...(await readSettingsSection("legal")), ...change })).code;
  const vatNumber = "311111111100003";
  expect([
    await save({ vatPercent: 10 }),
    await save({ vatNumber }),
    await save({ vatNumber: null }),
    (await disconnect()).code,
  ]).toEqual(["zatcaVatRate", "zatcaVatNumberFixed", "zatcaVatNumberFixed", "zatcaStillWaiting"]);
  await reportAll();
  must(await disconnect());
  expect(await save({ vatNumber })).toBeUndefined();
  must(await onboard(fatoora.newOtp()));
  await transaction(() => issueCreditNote(1, 500, "goodwill"));
  expect((await zatcaStatus()).counts).toEqual({});
});
