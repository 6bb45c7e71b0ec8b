import { randomUUID } from "node:crypto";
import { db } from "~/.server/platform/db/database";
import { saveSettings } from "~/domain/settings/settings.server";
import { onboard } from "~/domain/zatca/onboarding.server";
import { reportDue } from "~/domain/zatca/report.server";
import { sampleDocuments } from "~/domain/zatca/samples";
import { insert, must, VAT_NUMBER } from "../factories";
import { readDocument } from "./read-document";
import { digestOfText } from "./rules";

const ADDRESS = {
  street: "طريق الملك فهد",
  buildingNumber: "7012",
  district: "العليا",
  city: "الرياض",
  postalCode: "12211",
};
export const SELLER = { name: "مؤسسة ورد & عود <التجارية>", ...ADDRESS, groupTin: null };
export const COMPANY = { name: "شركة نخيل & Sons <Ltd>", vatNumber: "310000000000003", ...ADDRESS };
export const SELLER_SETTINGS = { vatNumber: VAT_NUMBER, commercialRegistration: "1010000000", legalSeller: SELLER };

export async function onboardWith(fatoora) {
  await saveSettings(SELLER_SETTINGS);
  must(await onboard(fatoora.newOtp()));
}

/** Does what the running shop does with its documents, until none is due. */
export async function reportAll() {
  while (await reportDue());
}

/** Reads each unit's stored XML in order, and throws at a gap or a fork. Returns the documents of all units. */
export async function wholeChain() {
  const rows = await db()
    .selectFrom("zatcaDocuments")
    .selectAll()
    .where("xml", "is not", null)
    .orderBy("unitId")
    .orderBy("counter")
    .execute();
  const chain = rows.map(({ xml, unitId, state }) => ({ ...readDocument(xml), unitId, state }));
  for (const [index, { unitId, counter, previousHash, number }] of chain.entries()) {
    const before = chain[index - 1]?.unitId === unitId ? chain[index - 1] : { counter: 0, hash: digestOfText("0") };
    if (counter !== before.counter + 1 || previousHash !== before.hash)
      throw new Error(`The chain breaks at ${number}`);
  }
  return chain;
}

/** A company's rejected invoice, for tests that are only about its page. Returns its id. */
export async function makeRejectedDocument(orderId) {
  const document = { ...sampleDocuments(VAT_NUMBER, new Date())[0], number: randomUUID(), buyer: COMPANY };
  const { number, issuedAt } = document;
  return (
    await insert("zatcaDocuments", { orderId, number, issuedAt, contents: JSON.stringify(document), state: "rejected" })
  ).id;
}
