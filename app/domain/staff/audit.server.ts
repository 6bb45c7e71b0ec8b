import { db, transaction } from "~/.server/platform/db/database";
import type { Page } from "~/.server/platform/db/pages";
import { pageOf } from "~/.server/platform/db/pages";
import { instant } from "~/.server/platform/db/values";
import type { AuditArea, AuditEntry, LoggedEntry } from "./audit";

const PER_PAGE = 50;

/** Call it inside the transaction of the change, so that the two stand or fall together. With nobody, it is the command line's. */
export async function audit(by: { id: number } | undefined, area: AuditArea, entry: AuditEntry): Promise<void> {
  await transaction(() => {
    const staffName = by ? db().selectFrom("staff").select("name").where("id", "=", by.id) : null;
    return db()
      .insertInto("auditLog")
      .values({ at: instant(), staffName, area, entry: JSON.stringify(entry) })
      .execute();
  });
}

/** The newest first. */
export async function readAuditLog(area: AuditArea | undefined, page: number): Promise<Page<LoggedEntry>> {
  const all = db().selectFrom("auditLog").selectAll().orderBy("id", "desc");
  const found = await pageOf(area ? all.where("area", "=", area) : all, page, PER_PAGE);
  return {
    ...found,
    rows: found.rows.map(({ id, at, staffName, entry }) => ({ ...JSON.parse(entry), id, at, staffName })),
  };
}

/** A sheet can change any price or stock. */
export async function auditImport(by: { id: number } | undefined, subject?: string): Promise<void> {
  for (const area of ["prices", "stock"] as const) await audit(by, area, { action: "imported", subject });
}
