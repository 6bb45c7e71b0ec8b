import type { SelectQueryBuilder } from "kysely";
import { db } from "~/.server/db/database";
import { type Page, pageOf } from "~/.server/db/pages";
import type { Tables } from "~/.server/db/tables";
import { holdsText } from "~/.server/db/text-search";
import type { StaffOrder } from "../orders/staff-order";
import { loadStaffOrders } from "../orders/staff-orders.server";
import { cleanLine } from "../text/clean";
import { searchableDigits } from "../text/phone";

const PER_PAGE = 30;

export interface CustomerRecord {
  id: number;
  name: string;
  email: string;
  phone: string;
  createdAt: string;
}

function accounts(): SelectQueryBuilder<Tables, "customers", CustomerRecord> {
  return db()
    .selectFrom("customers")
    .select(["id", "name", "email", "phone", "createdAt"])
    .where("deletedAt", "is", null)
    .$narrowType<{ email: string; phone: string }>();
}

/** By part of a name, an email or a phone; with nothing typed, everyone. Newest first. */
export function searchCustomers(typed: string, page: number): Promise<Page<CustomerRecord>> {
  const text = cleanLine(typed);
  const digits = searchableDigits(text);
  const matching = accounts().where((customer) =>
    digits ? holdsText("phone", digits) : customer.or([holdsText("name", text), holdsText("email", text)]),
  );
  return pageOf(matching.orderBy("id", "desc"), page, PER_PAGE);
}

export function findCustomerRecord(id: number): Promise<CustomerRecord | undefined> {
  return accounts().where("id", "=", id).executeTakeFirst();
}

export async function ordersOfCustomer(id: number, page: number): Promise<Page<StaffOrder>> {
  const own = db().selectFrom("orders").select("id").where("customerId", "=", id);
  const found = await pageOf(own.orderBy("id", "desc"), page, PER_PAGE);
  return { ...found, rows: await loadStaffOrders(found.rows.map((order) => order.id)) };
}
