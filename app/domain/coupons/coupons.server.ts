import { createHmac } from "node:crypto";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { config } from "~/.server/platform/config";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { equalsFolded } from "~/domain/shared/text-search.server";
import { type Coupon, normalizeCode } from "./coupon";

async function findCoupon(
  customerId: number,
  matches: (row: ExpressionBuilder<Tables, "coupons">) => Expression<SqlBool>,
): Promise<Coupon | undefined> {
  const row = await db()
    .selectFrom("coupons")
    .selectAll()
    .where(matches)
    .orderBy("hidden")
    .orderBy("id", "desc")
    .executeTakeFirst();
  if (!row) return undefined;
  const { hidden, ...terms } = row;
  return {
    ...terms,
    usesByCustomer: row.maxUsesPerCustomer === null ? 0 : await countUses(row.id, customerId),
    withdrawn: hidden === 1,
  };
}

/** By this account, and by any that had its phone before it. */
async function countUses(couponId: number, customerId: number): Promise<number> {
  const account = await db().selectFrom("customers").select("phone").where("id", "=", customerId).executeTakeFirst();
  const phone = account?.phone ?? "";
  const { count } = await db()
    .selectFrom("orders")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("couponId", "=", couponId)
    .where("releasedAt", "is", null)
    .where((order) =>
      order("customerId", "=", customerId).or("buyerPhone", "=", phone).or("phoneHash", "=", hashPhone(phone)),
    )
    .executeTakeFirstOrThrow();
  return count;
}

/** Keyed, because there are few enough phone numbers to try them all against a plain hash. */
function hashPhone(phone: string): string {
  return createHmac("sha256", config().SESSION_SECRET).update(`coupon ${phone}`).digest("base64url");
}

/** For an account that is being deleted, so that registering its phone again brings no coupon back. */
export async function rememberCouponUses(customerId: number): Promise<void> {
  const limited = db().selectFrom("coupons").select("id").where("maxUsesPerCustomer", "is not", null);
  const used = await db()
    .selectFrom("orders")
    .select(["id", "buyerPhone"])
    .where("customerId", "=", customerId)
    .where("couponId", "in", limited)
    .execute();
  for (const { id, buyerPhone } of used) {
    if (buyerPhone)
      await db()
        .updateTable("orders")
        .set({ phoneHash: hashPhone(buyerPhone) })
        .where("id", "=", id)
        .execute();
  }
}

/** As it is written, or else in another Arabic spelling. */
export async function couponByCode(customerId: number, typed: string): Promise<Coupon | undefined> {
  const code = normalizeCode(typed);
  return (
    (await findCoupon(customerId, (row) => row("code", "=", code))) ??
    findCoupon(customerId, () => equalsFolded("code", code))
  );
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
