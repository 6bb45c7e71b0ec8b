import type { SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { zatcaEnvironment } from "~/.server/platform/adapters/fatoora";
import { db, transaction } from "~/.server/platform/db/database";
import type { Page } from "~/.server/platform/db/pages";
import { pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import type { ZatcaAlert } from "~/domain/messages/message";
import { enqueue } from "~/domain/messages/outbox.server";
import { consumeRateLimit } from "~/domain/rate-limits/rate-limits.server";
import { MINUTES_PER_DAY } from "~/domain/shared/time";
import type { DocumentState, DocumentSummary, ZatcaStatus } from "./status";
import { UNREPORTED } from "./status";
import { currentUnit, latestCertificate, signerOf } from "./units.server";

/** ZATCA allows 24 hours, so this leaves the owner most of a day. */
const LATE_MINUTES = 60;
const EXPIRY_NOTICE_DAYS = 30;
const PER_PAGE = 20;

/** Documents of another environment, such as a finished simulation, are nobody's concern any more. */
function ownDocuments(): SelectQueryBuilder<Tables, "zatcaDocuments", object> {
  const units = db()
    .selectFrom("zatcaUnits")
    .select("id")
    .where("environment", "in", [zatcaEnvironment(), "production"]);
  return db()
    .selectFrom("zatcaDocuments")
    .where((row) => row("unitId", "is", null).or("unitId", "in", units));
}

export async function zatcaStatus(): Promise<ZatcaStatus> {
  const environment = zatcaEnvironment();
  const unit = await currentUnit();
  if (!unit) return { environment, counts: {}, alerts: [] };

  const signer = await signerOf(unit);
  const expiresAt = (await latestCertificate(unit.id, "production"))?.expiresAt;
  const groups = await ownDocuments()
    .where("state", "in", [...UNREPORTED, "warned"])
    .select(({ fn }) => ["state", "failure", fn.countAll<number>().as("count"), fn.min("issuedAt").as("oldest")])
    .groupBy(["state", "failure"])
    .execute();
  const counts: ZatcaStatus["counts"] = {};
  for (const { state, count } of groups) counts[state] = (counts[state] ?? 0) + count;
  const oldestOf = (states: DocumentState[]): string | undefined =>
    groups
      .filter(({ state }) => states.includes(state))
      .map(({ oldest }) => oldest)
      .sort()[0];

  const raised: Record<ZatcaAlert, boolean> = {
    cannotSign: !signer.ok,
    unauthorized: groups.some(({ failure }) => failure === "unauthorized"),
    rejected: counts.rejected !== undefined,
    late: (oldestOf(["unsigned", "waiting"]) ?? instant()) < instant(-LATE_MINUTES),
    expiring: signer.ok && String(expiresAt) < instant(EXPIRY_NOTICE_DAYS * MINUTES_PER_DAY),
  };
  return {
    environment,
    counts,
    unit: { documents: unit.lastCounter, expiresAt, problem: signer.ok ? undefined : signer.code },
    oldestUnreportedAt: oldestOf(UNREPORTED),
    alerts: (Object.keys(raised) as ZatcaAlert[]).filter((alert) => raised[alert]),
  };
}

/** Emails the owners about each alert, and again every few hours or days while it lasts. */
export async function sendZatcaAlerts(): Promise<void> {
  for (const alert of (await zatcaStatus()).alerts) {
    await transaction(async () => {
      const allowed = await consumeRateLimit(alert === "expiring" ? "zatcaExpiryAlert" : "zatcaAlert", alert);
      if (allowed.ok) await enqueue({ kind: "zatcaAlert", alert });
      return allowed;
    });
  }
}

/** Those that are not yet reported, or carry a warning that nobody has read. The oldest first. */
export async function documentsToSee(page: number): Promise<Page<DocumentSummary>> {
  const query = ownDocuments()
    .where("state", "in", [...UNREPORTED, "warned"])
    .select(["id", "orderId", "number", "issuedAt", "state", "failure", "dueAt", "remarks"]);
  const found = await pageOf(
    query.orderBy(sql`case when state = 'warned' then 1 else 0 end`).orderBy("id"),
    page,
    PER_PAGE,
  );
  return { ...found, rows: found.rows.map((row) => ({ ...row, remarks: JSON.parse(row.remarks ?? "[]") })) };
}

export async function dismissWarnings(id: number | "all"): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("zatcaDocuments")
      .set({ state: "accepted" })
      .where("state", "=", "warned")
      .$if(id !== "all", (rows) => rows.where("id", "=", Number(id)))
      .execute(),
  );
}
