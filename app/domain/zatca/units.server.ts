import type { Selectable } from "kysely";
import { zatcaEnvironment } from "~/.server/platform/adapters/fatoora";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { decrypt, encrypt, keyFor } from "~/.server/platform/encryption";
import { getSettings } from "~/domain/settings/settings.server";
import type { Result } from "~/domain/shared/result";
import { ok, refuse } from "~/domain/shared/result";
import type { Seller } from "./document";
import { sellerOf } from "./document";
import { certificateOf } from "./stamp.server";
import type { SigningProblem } from "./status";

export type UnitRow = Selectable<Tables["zatcaUnits"]>;
export type CertificateRow = Selectable<Tables["zatcaCertificates"]>;

/** A certificate with its secrets open. Nothing but the signer and the calls to ZATCA may be handed one. */
export type Credentials = Pick<CertificateRow, "id" | "unitId" | "requestId" | "token"> & Secrets;

interface Secrets {
  privateKey: string;
  secret: string;
}

const secretsKey = (): Buffer => keyFor("ZATCA certificates");

/**
 * The unit that the shop issues under, once it has onboarded. One in production binds the shop in every environment,
 * so that a mistaken variable cannot turn signing off unnoticed.
 */
export async function currentUnit(): Promise<UnitRow | undefined> {
  const units = await db().selectFrom("zatcaUnits").selectAll().where("state", "in", ["active", "restored"]).execute();
  return (
    units.find(({ environment }) => environment === "production") ??
    units.find(({ environment }) => environment === zatcaEnvironment())
  );
}

export function latestCertificate(unitId: number, kind: CertificateRow["kind"]): Promise<CertificateRow | undefined> {
  return db()
    .selectFrom("zatcaCertificates")
    .selectAll()
    .where("unitId", "=", unitId)
    .where("kind", "=", kind)
    .orderBy("id", "desc")
    .executeTakeFirst();
}

/** Undefined when SESSION_SECRET is not the one that it was stored under. */
export async function openCertificate(row: CertificateRow | undefined): Promise<Credentials | undefined> {
  const secrets = row && (await decrypt<Secrets>(row.secrets, secretsKey()));
  return row && secrets && { id: row.id, unitId: row.unitId, requestId: row.requestId, token: row.token, ...secrets };
}

export async function storeCertificate(
  kind: CertificateRow["kind"],
  { privateKey, secret, ...open }: Omit<Credentials, "id">,
): Promise<Credentials> {
  const secrets = await encrypt({ privateKey, secret }, secretsKey());
  const expiresAt = new Date(certificateOf(open.token).validTo).toISOString();
  const { id } = await transaction(() =>
    db()
      .insertInto("zatcaCertificates")
      .values({ ...open, kind, secrets, expiresAt })
      .returning("id")
      .executeTakeFirstOrThrow(),
  );
  return { ...open, id, privateKey, secret };
}

/** What the unit signs with, or why it cannot. */
export async function signerOf(
  unit: UnitRow,
): Promise<Result<{ credentials: Credentials; seller: Seller }, SigningProblem>> {
  if (unit.environment !== zatcaEnvironment()) return refuse("zatcaWrongEnvironment");
  if (unit.state === "restored") return refuse("zatcaRestored");
  const seller = sellerOf(await getSettings());
  if (!seller) return refuse("zatcaSellerMissing");
  if (seller.vatNumber !== unit.vatNumber) return refuse("zatcaOtherVatNumber");
  const certificate = await latestCertificate(unit.id, "production");
  const credentials = await openCertificate(certificate);
  if (!certificate || !credentials) return refuse("zatcaKeyUnreadable");
  return certificate.expiresAt > instant() ? ok({ credentials, seller }) : refuse("zatcaExpired");
}
