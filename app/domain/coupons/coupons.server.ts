import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { type Coupon, normalizeCode } from "./coupon";

async function findCoupon(
  customerId: number,
  matches: (row: ExpressionBuilder<Tables, "coupons">) => Expression<SqlBool>,
): Promise<Coupon | undefined> {
  const row = await db()
    .selectFrom("coupons")
    .selectAll()
    .select((coupons) =>
      coupons
        .selectFrom("orders")
        .select((orders) => orders.fn.countAll<number>().as("count"))
        .where("customerId", "=", customerId)
        .whereRef("couponId", "=", "coupons.id")
        .where("releasedAt", "is", null)
        .as("usesByCustomer"),
    )
    .where(matches)
    .executeTakeFirst();
  if (!row) return undefined;
  const { hidden, usesByCustomer, ...terms } = row;
  return { ...terms, usesByCustomer: usesByCustomer ?? 0, withdrawn: hidden === 1 };
}

export function couponByCode(customerId: number, code: string): Promise<Coupon | undefined> {
  return findCoupon(customerId, (row) => row("code", "=", normalizeCode(code)));
}

export function couponOnCart(customerId: number): Promise<Coupon | undefined> {
  return findCoupon(customerId, (row) =>
    row("id", "=", row.selectFrom("carts").select("couponId").where("customerId", "=", customerId)),
  );
}

/** Counts a use, unless a rival took the last one since it was checked. */
export async function takeCouponUse(id: number): Promise<boolean> {
  const { numUpdatedRows } = await db()
    .updateTable("coupons")
    .set((row) => ({ uses: row("uses", "+", 1) }))
    .where("id", "=", id)
    .where((row) => row.or([row("maxUses", "is", null), row("uses", "<", row.ref("maxUses"))]))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function returnCouponUse(id: number): Promise<void> {
  await db()
    .updateTable("coupons")
    .set((row) => ({ uses: row("uses", "-", 1) }))
    .where("id", "=", id)
    .execute();
}
