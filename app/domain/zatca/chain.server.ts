import { randomUUID } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Selectable } from "kysely";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import type { Company } from "~/domain/shared/parties";
import type { Result } from "~/domain/shared/result";
import { done, refuse } from "~/domain/shared/result";
import type { TaxDocument } from "./document";
import { signDocument } from "./stamp.server";
import { currentUnit, signerOf } from "./units.server";

export type DocumentRow = Selectable<Tables["zatcaDocuments"]>;

/**
 * Signs a document and queues it for ZATCA, in the caller's transaction. It does nothing in a shop that has not
 * onboarded, and never stops a sale: what cannot be signed now is kept, and signed once it can be.
 */
export async function addToChain(orderId: number, document: TaxDocument): Promise<void> {
  // A credit note for an invoice under an earlier VAT number is not this unit's to sign.
  if ((await currentUnit())?.vatNumber === document.vatNumber) await signRow(await insertUnsigned(orderId, document));
}

function insertUnsigned(orderId: number, document: TaxDocument): Promise<Pick<DocumentRow, "id" | "contents">> {
  const { number, issuedAt } = document;
  return db()
    .insertInto("zatcaDocuments")
    .values({ orderId, number, issuedAt, contents: JSON.stringify(document), state: "unsigned" })
    .returning(["id", "contents"])
    .executeTakeFirstOrThrow();
}

/** Leaves it as it is when the unit cannot sign it. */
async function signRow({ id, contents }: Pick<DocumentRow, "id" | "contents">): Promise<void> {
  const unitRow = db()
    .updateTable("zatcaUnits")
    .where("id", "=", (await currentUnit())?.id ?? 0)
    .where("state", "=", "active");
  // Holding the unit's row until the commit is what keeps the chain from forking, and a rollback from leaving a gap.
  const unit = await unitRow.set({ state: "active" }).returningAll().executeTakeFirst();
  const signer = unit && (await signerOf(unit));
  const document: TaxDocument = JSON.parse(contents);
  if (!unit || !signer?.ok || document.vatNumber !== unit.vatNumber) return;

  const { credentials, seller } = signer.value;
  const counter = unit.lastCounter + 1;
  const signed = signDocument(
    document,
    seller,
    { uuid: randomUUID(), counter, previousHash: unit.lastHash },
    credentials,
  );
  const { numUpdatedRows } = await db()
    .updateTable("zatcaDocuments")
    .set({
      ...signed,
      state: "waiting",
      dueAt: instant(),
      unitId: unit.id,
      certificateId: credentials.id,
      counter,
      seller: JSON.stringify(seller),
    })
    .where("id", "=", id)
    .where("state", "=", "unsigned")
    .executeTakeFirst();
  // Another instance may have signed it while this one waited for the unit.
  if (numUpdatedRows > 0) await unitRow.set({ lastCounter: counter, lastHash: signed.hash }).execute();
}

/** Signs, oldest first, what was issued while the shop could not. */
export async function signHeldDocuments(): Promise<void> {
  const unit = await currentUnit();
  if (!unit || !(await signerOf(unit)).ok) return;
  const held = await db()
    .selectFrom("zatcaDocuments")
    .select(["id", "contents"])
    .where("state", "=", "unsigned")
    .orderBy("id")
    .execute();
  for (const row of held) {
    await transaction(() => signRow(row));
    await letOthersRun();
  }
}

/**
 * Issues a rejected document again with the seller's details as they are now, and any new ones for its buyer. It keeps
 * its number and date and joins the end of the chain. The rejected one keeps its place.
 */
export function correctDocument(id: number, buyer?: Company): Promise<Result> {
  return transaction(async () => {
    const rejected = await db()
      .updateTable("zatcaDocuments")
      .set({ state: "replaced" })
      .where("id", "=", id)
      .where("state", "=", "rejected")
      .returning(["orderId", "contents"])
      .executeTakeFirst();
    if (!rejected) return refuse("documentNotRejected");
    const document: TaxDocument = JSON.parse(rejected.contents);
    await signRow(
      await insertUnsigned(rejected.orderId, { ...document, buyer: document.buyer && (buyer ?? document.buyer) }),
    );
    return done;
  });
}
