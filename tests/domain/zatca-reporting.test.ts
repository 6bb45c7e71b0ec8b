import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { transaction } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";
import { invoiceSheetsOf, sendInvoiceXml } from "~/.server/web/screens/invoice-sheets";
import { changeStatus } from "~/domain/orders/change-status.server";
import { markPaid } from "~/domain/orders/payments/mark-paid.server";
import { recordRefund } from "~/domain/orders/payments/refunds.server";
import { STATUS } from "~/domain/orders/status";
import { saveSettings } from "~/domain/settings/settings.server";
import { refuse } from "~/domain/shared/result";
import { deleteAccount } from "~/domain/workflows/account/delete-account.server";
import { correctDocument } from "~/domain/zatca/chain.server";
import { electronicDocumentsOf } from "~/domain/zatca/documents.server";
import { renew } from "~/domain/zatca/onboarding.server";
import { reportDue } from "~/domain/zatca/report.server";
import { dismissWarnings, documentsToSee, sendZatcaAlerts, zatcaStatus } from "~/domain/zatca/status.server";
import { setClock } from "../support/database";
import {
  makeCustomer,
  makeOrder,
  makePlaces,
  makeStaff,
  must,
  pickupChoices,
  rowsOf,
  update,
} from "../support/factories";
import { deliver, withProviders } from "../support/messaging";
import { CLEARED_QR, startFatoora, verdict } from "../support/zatca/fatoora";
import { COMPANY, onboardWith, reportAll, SELLER, wholeChain } from "../support/zatca/scene";

const fatoora = await startFatoora();
const { mail } = await withProviders(fatoora.environment);
afterAll(fatoora.stop);

let places: object;
beforeEach(async () => {
  setClock("2027-02-13T09:00:00Z");
  fatoora.reset();
  places = await makePlaces();
  await onboardWith(fatoora);
});

const SENDING = /invoices\/(reporting|clearance)/;
const order = async (company?, buyer?) =>
  makeOrder(buyer ?? (await makeCustomer()), { ...pickupChoices(places), company });
async function sell(company?, buyer?) {
  const id = await order(company, buyer);
  must(await markPaid(id));
  return id;
}
const states = async () => (await wholeChain()).map(({ state }) => state);
async function pass(minutes) {
  setClock(instant(minutes));
  await Promise.all([reportAll(), reportAll()]);
}

test("payments at once, some rolled back, make one chain, and none waits for ZATCA", async () => {
  const ids = [];
  while (ids.length < 8) ids.push(await order());
  const rolledBack = (id) => transaction(() => markPaid(id).then(() => refuse("notFound")));
  await Promise.all(ids.map((id, index) => (index % 3 ? markPaid(id) : rolledBack(id))));
  expect([await states(), fatoora.callsTo(SENDING)]).toEqual([Array(5).fill("waiting"), []]);
  await pass(0);
  expect([await states(), fatoora.callsTo(SENDING).length]).toEqual([Array(5).fill("accepted"), 5]);
});

test("the page shows the signed QR code and the legal seller, whatever changes later", async () => {
  const id = await sell();
  const [[sheet], [stored]] = [await invoiceSheetsOf(id), await rowsOf("zatcaDocuments")];
  await saveSettings({ legalSeller: { ...SELLER, name: "اسم آخر" } });
  await pass(5);
  expect([sheet.seller, await invoiceSheetsOf(id)]).toEqual([SELLER.name, [sheet]]);
  expect(fatoora.taken()).toMatchObject([{ xml: stored.xml, qr: stored.qr }]);
});

describe("ZATCA's answers", () => {
  test.each([
    ["a 202", { status: 202, body: verdict([], ["BR-KSA-08"]) }, "warned"],
    ["a 409", { status: 409, body: { ...verdict([null]), reportingStatus: "NOT_REPORTED" } }, "accepted"],
    ["a 400", { status: 400, body: verdict(["BR-KSA-37"]) }, "rejected"],
    ["a 413", { status: 413 }, "rejected"],
  ])("after %s a document is never sent again", async (_name, answer, state) => {
    await sell();
    fatoora.upset(SENDING, answer);
    for (const minutes of [0, 60]) await pass(minutes);
    expect([await states(), fatoora.callsTo(SENDING).length]).toEqual([[state], 1]);
  });

  test.each([
    ["a 401", { status: 401 }],
    ["a 429", { status: 429 }],
    ["a 500", { status: 500, body: { message: "Something went wrong" } }],
    ["a 200 that is not JSON", { status: 200, body: "<html>Sign in to this network</html>" }],
    ["a 400 that is not JSON", { status: 400, body: "<html>Request rejected</html>" }],
    ["a 202 that is not JSON", { status: 202, body: "<html>Queued</html>" }],
    ["a dropped connection", {}],
    ["a lost answer", { takesEffect: true }],
  ])("after %s the same bytes are sent again", async (_name, answer) => {
    await sell();
    fatoora.upset(SENDING, answer);
    await pass(0);
    expect(await states()).toEqual(["waiting"]);
    await pass(1);
    const [first, second, ...more] = fatoora.callsTo(SENDING).map(({ body }) => body);
    expect([await states(), second, more, fatoora.taken().length]).toEqual([["accepted"], first, [], 1]);
  });

  test("Retry-After is kept to", async () => {
    await sell();
    fatoora.upset(SENDING, { status: 429, headers: { "Retry-After": "600" } });
    for (const minutes of [0, 9]) await pass(minutes);
    expect(await states()).toEqual(["waiting"]);
    await pass(2);
    expect(await states()).toEqual(["accepted"]);
  });

  test("a late document is taken with a warning, which shows until it is read", async () => {
    await sell();
    await pass(25 * 60);
    expect((await documentsToSee(1)).rows).toMatchObject([{ state: "warned", remarks: [{ code: "BR-KSA-98" }] }]);
    await dismissWarnings("all");
    expect((await documentsToSee(1)).rows).toEqual([]);
  });

  test("the stand-in refuses a document that was changed after it was signed", async () => {
    await sell();
    const [{ id, xml }] = await rowsOf("zatcaDocuments");
    await update("zatcaDocuments", id, { xml: xml.replaceAll(">100.00<", ">90.00<") });
    await reportDue();
    const codes = (await documentsToSee(1)).rows[0].remarks.map(({ code }) => code);
    expect(codes).toEqual(
      expect.arrayContaining(["BR-CO-15", "invalid-invoice-hash", "invalid-signature", "QRCODE_INVALID"]),
    );
  });
});

test("a rejected document keeps its place, and its one correction joins the end under the same number and date", async () => {
  await saveSettings({ legalSeller: { ...SELLER, buildingNumber: "12" } });
  await sell();
  await saveSettings({ legalSeller: SELLER });
  await sell();
  await pass(30);
  const [{ id }] = (await documentsToSee(1)).rows;
  const results = await Promise.all([correctDocument(id), correctDocument(id)]);
  await pass(0);
  const [rejected, , corrected] = await wholeChain();
  expect([results.filter(({ ok }) => ok).length, await states()]).toEqual([1, ["replaced", "accepted", "accepted"]]);
  expect(corrected).toMatchObject({ number: rejected.number, issued: rejected.issued, totals: rejected.totals });
  expect(corrected.uuid).not.toBe(rejected.uuid);
});

describe("a company's invoice", () => {
  test("is withheld until it is cleared, and is then ZATCA's copy, also when the first answer is lost", async () => {
    const id = await sell(COMPANY);
    fatoora.upset(SENDING, { takesEffect: true });
    await pass(0);
    expect(await invoiceSheetsOf(id)).toEqual([{ number: "INV-000001", isWithheld: true }]);
    await expect(sendInvoiceXml(id, "INV-000001")).rejects.toBeDefined();
    await pass(1);
    expect((await electronicDocumentsOf(id)).get("INV-000001")).toMatchObject({ qr: CLEARED_QR, isWithheld: false });
    expect(await (await sendInvoiceXml(id, "INV-000001")).text()).toContain(CLEARED_QR);
    expect(fatoora.taken()).toMatchObject([
      { isSimplified: false, buyer: { name: COMPANY.name, vatNumber: COMPANY.vatNumber } },
    ]);
  });

  test("is reported instead while clearance is off", async () => {
    fatoora.clears = false;
    const id = await sell(COMPANY);
    await pass(0);
    expect(fatoora.callsTo(/single|elsewhere/).map(({ line }) => line)).toEqual([
      "POST /invoices/clearance/single",
      "POST /invoices/reporting/single",
    ]);
    expect(await invoiceSheetsOf(id)).toMatchObject([{ hasXml: true }]);
  });

  test("can be corrected, names the corrected buyer on its credit note, and outlives the account", async () => {
    const buyer = await makeCustomer();
    const id = await sell({ ...COMPANY, vatNumber: "123" }, buyer);
    await pass(0);
    must(await correctDocument((await documentsToSee(1)).rows[0].id, COMPANY));
    must(await changeStatus(id, STATUS.cancelled, "shop"));
    must(await recordRefund(id, "shop"));
    await pass(0);
    const sheets = await invoiceSheetsOf(id);
    await deleteAccount(buyer);
    const named = { buyer: { vatNumber: COMPANY.vatNumber } };
    expect(fatoora.taken()).toMatchObject([
      { type: "388", ...named },
      { type: "381", changes: "INV-000001", ...named },
    ]);
    expect(await invoiceSheetsOf(id)).toEqual(sheets);
    expect(JSON.stringify(sheets)).toContain(COMPANY.name);
  });
});

describe("the owner is emailed", () => {
  async function emailsAfter(minutes) {
    await pass(minutes);
    await Promise.all([sendZatcaAlerts(), sendZatcaAlerts()]);
    await deliver(["email"]);
    return mail.received.filter(({ text }) => text.includes("/admin/zatca")).map(({ text }) => text);
  }
  beforeEach(async () => void (await makeStaff()));

  test("after an hour unreported, and every six hours while that lasts", async () => {
    await sell();
    fatoora.upset(SENDING, { status: 503, times: 99 });
    expect(await emailsAfter(59)).toEqual([]);
    expect(await emailsAfter(2)).toEqual([expect.stringContaining("waited over an hour")]);
    expect([(await emailsAfter(5 * 60)).length, (await emailsAfter(61)).length]).toEqual([1, 2]);
    expect((await zatcaStatus()).oldestUnreportedAt).toBe("2027-02-13T09:00:00.000Z");
  });

  test.each([
    [{ status: 401 }, "refuses the shop’s certificate"],
    [{ status: 400, body: verdict(["BR-KSA-37"]) }, "has rejected a document"],
  ])("at once after %j", async (answer, words) => {
    await sell();
    fatoora.upset(SENDING, answer);
    expect(await emailsAfter(0)).toEqual([expect.stringContaining(words)]);
  });

  test("30 days before the certificate runs out", async () => {
    fatoora.certificateDays = 32;
    must(await renew(fatoora.newOtp()));
    expect(await emailsAfter(24 * 60)).toEqual([]);
    expect(await emailsAfter(25 * 60)).toEqual([expect.stringContaining("runs out within 30 days")]);
  });
});
