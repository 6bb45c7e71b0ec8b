import { randomUUID } from "node:crypto";
import type { FatooraAnswer } from "~/.server/platform/adapters/fatoora";
import { callFatoora, documentBody, zatcaEnvironment } from "~/.server/platform/adapters/fatoora";
import { db, transaction } from "~/.server/platform/db/database";
import { claim, releaseClaim } from "~/domain/rate-limits/claims.server";
import type { Settings } from "~/domain/settings/settings";
import { getSettings } from "~/domain/settings/settings.server";
import type { Refusal, Result } from "~/domain/shared/result";
import { done, ok, refuse } from "~/domain/shared/result";
import { signHeldDocuments } from "./chain.server";
import type { Seller } from "./document";
import { sellerOf } from "./document";
import { retryDocuments } from "./report.server";
import { newCertificateRequest } from "./request.server";
import { sampleDocuments } from "./samples";
import { FIRST_HASH, signDocument } from "./stamp.server";
import { UNREPORTED } from "./status";
import { zatcaStatus } from "./status.server";
import type { Credentials, UnitRow } from "./units.server";
import { currentUnit, latestCertificate, openCertificate, signerOf, storeCertificate } from "./units.server";

/** The only rates that ZATCA takes on a taxed sale. */
const VAT_RATES = [5, 15];

/** Registers the shop as a new unit, whose chain starts at 1. A shop whose unit seems to work is left as it is, unless `again`. */
export function onboard(otp: string, again = false): Promise<Result<"onboarded" | "unchanged">> {
  return withSeller(async (seller) => {
    const { unit, alerts } = await zatcaStatus();
    if (unit?.problem === "zatcaWrongEnvironment") return refuse(unit.problem);
    if (!again && unit && !unit.problem && !alerts.includes("unauthorized")) return ok("unchanged");

    const { id: unitId, serial } = await unitToOnboard(seller);
    const { privateKey, csr } = newCertificateRequest(seller, serial, zatcaEnvironment());
    const answer = await callFatoora("/compliance", { headers: { OTP: otp }, body: { csr } });
    const finished = await finishCompliance(seller, unitId, privateKey, answer);
    return finished.ok ? ok("onboarded") : finished;
  });
}

/** Gives the unit a new key and certificate. Its chain goes on. */
export function renew(otp: string): Promise<Result> {
  return withSeller(async (seller) => {
    const unit = await currentUnit();
    if (!unit) return refuse("zatcaNotOnboarded");
    const signer = await signerOf(unit);
    if (!signer.ok && signer.code !== "zatcaExpired") return signer;

    const login = await openCertificate(await latestCertificate(unit.id, "production"));
    const { privateKey, csr } = newCertificateRequest(seller, unit.serial, unit.environment);
    const answer = await callFatoora("/production/csids", {
      method: "PATCH",
      login,
      headers: { OTP: otp },
      body: { csr },
    });
    // A 428 brings a compliance certificate, and asks for the samples again.
    if (answer.status === 200 && answer.certificate)
      return activate({ ...answer.certificate, unitId: unit.id, privateKey });
    return finishCompliance(seller, unit.id, privateKey, answer);
  });
}

/** Goes on with a restored unit's chain, on the operator's word that nothing was issued after its backup. */
export async function resumeChain(): Promise<Result> {
  const unit = await currentUnit();
  if (unit?.state !== "restored") return refuse("zatcaNotRestored");
  await transaction(() => db().updateTable("zatcaUnits").set({ state: "active" }).where("id", "=", unit.id).execute());
  await signHeldDocuments();
  return done;
}

/** Ends signing, for a shop whose VAT number changes or is given up. */
export async function disconnect(): Promise<Result> {
  const [unit, { counts }] = [await currentUnit(), await zatcaStatus()];
  if (counts.waiting ?? counts.unsigned) return refuse("zatcaStillWaiting");
  if (unit)
    await transaction(() =>
      db().updateTable("zatcaUnits").set({ state: "retired" }).where("id", "=", unit.id).execute(),
    );
  return done;
}

/** Why a connected shop may not take these settings. An invoice that was issued under them could never be reported. */
export async function refusalOfSettings({ vatNumber, vatPercent }: Partial<Settings>): Promise<Refusal | undefined> {
  const unit = await currentUnit();
  if (unit && vatNumber !== undefined && vatNumber !== unit.vatNumber)
    return refuse("zatcaVatNumberFixed", { field: "vatNumber" });
  return unit && vatPercent !== undefined && !VAT_RATES.includes(vatPercent)
    ? refuse("zatcaVatRate", { field: "vatPercent" })
    : undefined;
}

/** One run at a time, and only once the seller's details would pass. */
async function withSeller<Value>(run: (seller: Seller) => Promise<Result<Value>>): Promise<Result<Value>> {
  const settings = await getSettings();
  const seller = sellerOf(settings);
  if (!seller) return refuse("zatcaSellerMissing");
  if (!VAT_RATES.includes(settings.vatPercent)) return refuse("zatcaVatRate");
  await claim("ZATCA onboarding");
  return run(seller).finally(() => releaseClaim("ZATCA onboarding"));
}

/** The unit that an earlier run left unfinished, or else a new one. */
function unitToOnboard({ vatNumber }: Seller): Promise<UnitRow> {
  const unit = { environment: zatcaEnvironment(), vatNumber, state: "onboarding" } as const;
  return transaction(async () => {
    const unfinished = await db()
      .selectFrom("zatcaUnits")
      .selectAll()
      .where((row) => row.and(unit))
      .executeTakeFirst();
    return (
      unfinished ??
      db()
        .insertInto("zatcaUnits")
        .values({ ...unit, serial: randomUUID(), lastHash: FIRST_HASH })
        .returningAll()
        .executeTakeFirstOrThrow()
    );
  });
}

/** An OTP works once. So when it is refused, a run that was cut off goes on with the certificate that it had got. */
async function finishCompliance(
  seller: Seller,
  unitId: number,
  privateKey: string,
  answer: FatooraAnswer,
): Promise<Result> {
  const { certificate } = answer;
  const compliance = certificate
    ? await storeCertificate("compliance", { ...certificate, unitId, privateKey })
    : await openCertificate(await latestCertificate(unitId, "compliance"));
  if (!compliance) return refusalOf(answer);

  const checked = await sendSamples(seller, compliance);
  const body = { compliance_request_id: compliance.requestId };
  const issued = checked ?? (await callFatoora("/production/csids", { login: compliance, body }));
  if (issued.certificate) return activate({ ...issued.certificate, unitId, privateKey: compliance.privateKey });
  // With the earlier run's certificate no longer any use, it is the OTP that stands in the way.
  return refusalOf(!certificate && issued.status === 401 ? answer : issued);
}

/** Returns the answer to the first sample that does not pass. */
async function sendSamples(seller: Seller, compliance: Credentials): Promise<FatooraAnswer | undefined> {
  let previousHash = FIRST_HASH;
  for (const [index, sample] of sampleDocuments(seller.vatNumber, new Date()).entries()) {
    const signed = signDocument(sample, seller, { uuid: randomUUID(), counter: index + 1, previousHash }, compliance);
    const answer = await callFatoora("/compliance/invoices", { login: compliance, body: documentBody(signed) });
    const passedBefore = answer.errors.some(({ code }) => /submitted before/i.test(code ?? ""));
    if (![200, 202, 208].includes(answer.status) && !passedBefore) return answer;
    previousHash = signed.hash;
  }
  return undefined;
}

async function activate(production: Omit<Credentials, "id">): Promise<Result> {
  const { unitId } = production;
  await transaction(async () => {
    await storeCertificate("production", production);
    await db().deleteFrom("zatcaCertificates").where("unitId", "=", unitId).where("kind", "=", "compliance").execute();
    await db()
      .updateTable("zatcaUnits")
      .set({ state: "retired" })
      .where("state", "in", ["active", "restored"])
      .where("id", "!=", unitId)
      .execute();
    await db().updateTable("zatcaUnits").set({ state: "active" }).where("id", "=", unitId).execute();
    // Nothing will send what a trial left unfinished, and a company must not wait for it.
    const trials = db()
      .selectFrom("zatcaUnits")
      .select("id")
      .where("environment", "not in", [zatcaEnvironment(), "production"]);
    await db()
      .updateTable("zatcaDocuments")
      .set({ state: "replaced" })
      .where("unitId", "in", trials)
      .where("state", "in", UNREPORTED)
      .execute();
    await retryDocuments();
  });
  await signHeldDocuments();
  return done;
}

function refusalOf({ status, errors }: FatooraAnswer): Refusal {
  const said = errors.map(({ code, message }) => [code, message].filter(Boolean).join(": ")).join(" ");
  if (/\bOTP\b/i.test(said)) return refuse("otpRefused", { field: "otp" });
  if (status === 401) return refuse("zatcaUnauthorized");
  const isRefusal = status >= 400 && status < 500 && status !== 429;
  return isRefusal
    ? refuse("zatcaRefused", { details: { other: said || `HTTP ${status}` } })
    : refuse("zatcaUnreachable");
}
