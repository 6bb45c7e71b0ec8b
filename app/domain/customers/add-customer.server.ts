import { db } from "~/.server/platform/db/database";
import { instant } from "~/.server/platform/db/values";

/** The account of this phone, which is opened if there is none. Its holder can later sign in with a code. */
export async function customerForPhone(
  phone: string,
  name: string,
): Promise<{ id: number; name: string; phone: string }> {
  await db()
    .insertInto("customers")
    .values({ name, phone, createdAt: instant() })
    .onConflict((conflict) => conflict.column("phone").doNothing())
    .execute();
  return {
    ...(await db().selectFrom("customers").select(["id", "name"]).where("phone", "=", phone).executeTakeFirstOrThrow()),
    phone,
  };
}

/** Every order has a customer. For a passer-by it is an empty row, like that of a deleted account. */
export async function walkInCustomer(): Promise<{ id: number; name: null; phone: null }> {
  const { id } = await db()
    .insertInto("customers")
    .values({ name: "", createdAt: instant(), deletedAt: instant() })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { id, name: null, phone: null };
}
