import type { Updateable, UpdateQueryBuilder, UpdateResult } from "kysely";
import type { FatooraAnswer, FatooraLogin, Remark } from "~/.server/platform/adapters/fatoora";
import { callFatoora, documentBody, zatcaEnvironment } from "~/.server/platform/adapters/fatoora";
import { db, transaction } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { instant } from "~/.server/platform/db/values";
import { logger } from "~/.server/platform/logger";
import type { DocumentRow } from "./chain.server";
import type { TaxDocument } from "./document";
import type { SignedDocument } from "./stamp.server";
import type { DocumentState } from "./status";
import { currentUnit, latestCertificate, openCertificate } from "./units.server";

const AT_ONCE = 4;
/** Longer than a call can last. If this process dies, another sends the same bytes afterwards. */
const CLAIM_MINUTES = 0.5;
const PAUSE_SECONDS = { first: 5, longest: 15 * 60 };

type Outcome = Updateable<Tables["zatcaDocuments"]>;
type SignedRow = DocumentRow & SignedDocument & { certificateId: number };

/** Sends the next few documents that are due, and returns how many there were. The shop never gives one up. */
export async function reportDue(): Promise<number> {
  const units = db().selectFrom("zatcaUnits").select("id").where("environment", "=", zatcaEnvironment());
  const due = await db()
    .selectFrom("zatcaDocuments")
    .select(["id", "dueAt"])
    .where("state", "=", "waiting")
    .where("dueAt", "<=", instant())
    .where("unitId", "in", units)
    .orderBy("id")
    .limit(AT_ONCE)
    .execute();
  // In the chain's order, so that ZATCA meets each document after the one that it points to.
  for (const row of due) await report(row);
  return due.length;
}

async function report({ id, dueAt }: Pick<DocumentRow, "id" | "dueAt">): Promise<void> {
  const waiting = (): UpdateQueryBuilder<Tables, "zatcaDocuments", "zatcaDocuments", UpdateResult> =>
    db().updateTable("zatcaDocuments").where("id", "=", id).where("state", "=", "waiting");
  // Of several processes that saw the row, one changes it.
  const row = await transaction(() =>
    waiting()
      .set((own) => ({ tries: own("tries", "+", 1), dueAt: instant(CLAIM_MINUTES) }))
      .where("dueAt", "=", dueAt)
      .returningAll()
      .$castTo<SignedRow>()
      .executeTakeFirst(),
  );
  if (!row) return;

  const { answer, isClearance } = await send(row);
  const outcome = outcomeOf(row, answer, isClearance);
  await transaction(() => waiting().set(outcome).execute());
  const facts = {
    number: row.number,
    tries: row.tries,
    status: answer.status,
    state: outcome.state,
    retryAt: outcome.dueAt,
  };
  logger[outcome.state === "accepted" ? "info" : "warn"](facts, "A document was sent to ZATCA");
}

async function send(row: SignedRow): Promise<{ answer: FatooraAnswer; isClearance: boolean }> {
  const { buyer }: TaxDocument = JSON.parse(row.contents);
  const owner = await db()
    .selectFrom("staff")
    .select("locale")
    .where("role", "=", "owner")
    .orderBy("id")
    .executeTakeFirst();
  const post = (login: FatooraLogin, isClearance: boolean): Promise<FatooraAnswer> =>
    callFatoora(`/invoices/${isClearance ? "clearance" : "reporting"}/single`, {
      login,
      body: documentBody(row),
      headers: { "Clearance-Status": isClearance ? "1" : "0", "Accept-Language": owner?.locale ?? "en" },
    });

  let isClearance = buyer !== undefined;
  let answer: FatooraAnswer = { status: 401, isReadable: false, errors: [], warnings: [] };
  for (const login of await loginsFor(row)) {
    answer = await post(login, isClearance);
    if (answer.status === 303 && isClearance) {
      isClearance = false;
      answer = await post(login, false);
    }
    if (answer.status !== 401) break;
  }
  return { answer, isClearance };
}

/** The certificate that signed it, and then the current one, since a renewal revokes the old. */
async function loginsFor({ certificateId }: SignedRow): Promise<FatooraLogin[]> {
  const own = await db().selectFrom("zatcaCertificates").selectAll().where("id", "=", certificateId).executeTakeFirst();
  const unit = await currentUnit();
  const current = unit && (await latestCertificate(unit.id, "production"));
  const opened = await Promise.all((current?.id === certificateId ? [own] : [own, current]).map(openCertificate));
  return opened.filter((login) => login !== undefined);
}

function outcomeOf({ tries }: SignedRow, answer: FatooraAnswer, isClearance: boolean): Outcome {
  const { status, isReadable, errors, warnings, clearedXml } = answer;
  const settled = (state: DocumentState, remarks: Remark[]): Outcome => ({
    state,
    dueAt: null,
    failure: null,
    remarks: JSON.stringify(remarks),
    clearedXml: isClearance ? clearedXml : null,
  });

  // ZATCA has it already, though its answer reads as an error.
  if (status === 409 && (isReadable || !isClearance)) return settled("accepted", []);
  // A success that is not ZATCA's JSON could be anyone's, and a company needs the stamped copy.
  const isTaken = [200, 202, 208].includes(status) && (isClearance ? clearedXml !== undefined : isReadable);
  if (isTaken) return settled(status === 202 || warnings.length > 0 ? "warned" : "accepted", warnings);
  if ((status === 400 && isReadable) || status === 413)
    return { ...settled("rejected", [...errors, ...warnings]), clearedXml: null };

  const pause = Math.max(PAUSE_SECONDS.first * 2 ** (tries - 1), answer.retryAfterSeconds ?? 0);
  return {
    dueAt: instant(Math.min(pause, PAUSE_SECONDS.longest) / 60),
    failure: status === 401 || status === 403 ? "unauthorized" : "unreachable",
  };
}

/** Cuts short the wait of every document that has failed. */
export async function retryDocuments(): Promise<void> {
  await transaction(() =>
    db()
      .updateTable("zatcaDocuments")
      .set({ dueAt: instant(), tries: 0, failure: null })
      .where("state", "=", "waiting")
      .where("failure", "is not", null)
      .execute(),
  );
}
