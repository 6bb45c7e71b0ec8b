import { zatcaEnvironment } from "~/.server/platform/adapters/fatoora";
import { db } from "~/.server/platform/db/database";
import { batchesOf } from "~/domain/shared/batches.server";
import type { DocumentRow } from "./chain.server";
import type { Seller, TaxDocument } from "./document";
import { qrOfCleared } from "./qr.server";
import { UNREPORTED } from "./status";

/** An invoice or a note as it now stands with ZATCA. */
export interface ElectronicDocument {
  document: TaxDocument;
  /** These three are absent until it is signed. */
  seller?: Seller;
  qr?: string;
  xml?: string;
  /** A company may not be shown its document until ZATCA has taken it. */
  isWithheld: boolean;
}

function toElectronic({ contents, state, seller, qr, xml, clearedXml }: DocumentRow): ElectronicDocument {
  const document: TaxDocument = JSON.parse(contents);
  return {
    document,
    seller: seller ? JSON.parse(seller) : undefined,
    qr: (clearedXml && qrOfCleared(clearedXml)) || (qr ?? undefined),
    xml: clearedXml ?? xml ?? undefined,
    isWithheld: document.buyer !== undefined && UNREPORTED.includes(state),
  };
}

/** By their numbers. Empty for an order that was invoiced before the shop onboarded. */
export async function electronicDocumentsOf(orderId: number): Promise<Map<string, ElectronicDocument>> {
  const rows = await db()
    .selectFrom("zatcaDocuments")
    .selectAll()
    .where("orderId", "=", orderId)
    .where("state", "!=", "replaced")
    .execute();
  return new Map(rows.map((row) => [row.number, toElectronic(row)]));
}

export async function findRejectedDocument(id: number): Promise<TaxDocument | undefined> {
  const row = await db()
    .selectFrom("zatcaDocuments")
    .select("contents")
    .where("id", "=", id)
    .where("state", "=", "rejected")
    .executeTakeFirst();
  return row && JSON.parse(row.contents);
}

/**
 * Every signed document, a batch at a time. One that was replaced is named by its place in the chain too, and those of a
 * trial in another environment are kept apart.
 */
export async function* signedFiles(): AsyncGenerator<{ name: string; xml: string; isUnreported: boolean }> {
  const trials = await db()
    .selectFrom("zatcaUnits")
    .select(["id", "environment"])
    .where("environment", "not in", [zatcaEnvironment(), "production"])
    .execute();
  const signed = db()
    .selectFrom("zatcaDocuments")
    .select(["id", "unitId", "number", "state", "counter", "xml", "clearedXml"])
    .where("xml", "is not", null);
  for await (const rows of batchesOf(signed)) {
    for (const { unitId, number, state, counter, xml, clearedXml } of rows) {
      const folder = trials.find(({ id }) => id === unitId)?.environment ?? (state === "replaced" && state);
      yield {
        name: folder ? `${folder}/${number}-${counter}.xml` : `${number}.xml`,
        xml: String(clearedXml ?? xml),
        isUnreported: UNREPORTED.includes(state),
      };
    }
  }
}
