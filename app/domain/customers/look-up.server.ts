import type { SelectQueryBuilder } from "kysely";
import { db } from "~/.server/platform/db/database";
import { type Page, pageOf } from "~/.server/platform/db/pages";
import type { Tables } from "~/.server/platform/db/tables";
import { documentsNamed } from "~/domain/shared/document-numbers.server";
import { containsText, containsWords } from "~/domain/shared/text-search.server";

import { searchableDigits } from "../shared/phone";
import { cleanLine } from "../shared/text";

const PER_PAGE = 30;

export interface CustomerRecord {
  id: number;
  name: string;
  email: string | null;
  isEmailDoubted: number;
  phone: string;
  createdAt: string;
}

function accounts(): SelectQueryBuilder<Tables, "customers", CustomerRecord> {
  return db()
    .selectFrom("customers")
    .select(["id", "name", "email", "isEmailDoubted", "phone", "createdAt"])
    .where("deletedAt", "is", null)
    .$narrowType<{ phone: string }>();
}

/** By part of a name, an email or a phone, or by an invoice's number; with nothing typed, everyone. Newest first. */
export function searchCustomers(typed: string, page: number): Promise<Page<CustomerRecord>> {
  const text = cleanLine(typed);
  const digits = searchableDigits(text);
  const invoiced = db()
    .selectFrom("orders")
    .select("customerId")
    .where("id", "in", documentsNamed(text).select("orderId"));
  const matching = accounts().where((customer) =>
    digits
      ? containsText("phone", digits)
      : customer.or([containsWords("name", text), containsText("email", text), customer("id", "in", invoiced)]),
  );
  return pageOf(matching.orderBy("id", "desc"), page, PER_PAGE);
}

export function findCustomerRecord(id: number): Promise<CustomerRecord | undefined> {
  return accounts().where("id", "=", id).executeTakeFirst();
}

export function findCustomerByPhone(phone: string): Promise<CustomerRecord | undefined> {
  return accounts().where("phone", "=", phone).executeTakeFirst();
}
