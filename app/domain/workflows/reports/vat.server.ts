import { db } from "~/.server/platform/db/database";
import type { Invoice } from "~/domain/orders/invoices/invoice";
import { batchesOf } from "~/domain/shared/batches.server";
import type { Day } from "~/domain/shared/time";
import { dayOf } from "~/domain/shared/time";
import type { VatFigures, VatLine } from "./vat";

/** Adds up the tax invoices and their notes themselves, by the Riyadh day on which each was issued. */
export async function vatBetween(first: Day, last: Day): Promise<VatFigures> {
  const none = (): VatLine => ({ documents: 0, beforeVat: 0, vat: 0, total: 0 });
  const [sales, credits, net] = [none(), none(), none()];
  for await (const { kind, issuedAt, total, vat } of everyInvoice()) {
    const day = dayOf(new Date(issuedAt));
    if (day < first || day > last || kind === "receipt" || kind === "refundReceipt") continue;
    const add = (line: VatLine, sign: number): void => {
      line.documents++;
      line.beforeVat += sign * (total - vat);
      line.vat += sign * vat;
      line.total += sign * total;
    };
    add(kind === "creditNote" ? credits : sales, 1);
    add(net, kind === "creditNote" ? -1 : 1);
  }
  return { first, last, sales, credits, net };
}

async function* everyInvoice(): AsyncGenerator<Invoice> {
  for await (const rows of batchesOf(db().selectFrom("invoices").select(["id", "contents"])))
    yield* rows.map(({ contents }) => JSON.parse(contents));
}
