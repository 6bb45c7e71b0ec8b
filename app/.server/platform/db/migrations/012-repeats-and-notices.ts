import { primaryKey, required, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function addRepeatsAndNotices({ schema, index }: SchemaTools): Promise<void> {
  await schema
    .createTable("claims")
    .addColumn("key", "text", primaryKey)
    .addColumn("answer", "text")
    .addColumn("expires_at", "text", required)
    .execute();

  await schema.alterTable("orders").addColumn("printout", "text").execute();
  await schema.alterTable("orders").addColumn("phone_hash", "text").execute();
  await index("orders", "coupon_id", "buyer_phone");
  await index("orders", "coupon_id", "phone_hash");

  await schema.alterTable("gifts").addColumn("device_hash", "text").execute();
  await schema.alterTable("gifts").addColumn("decline_asked_at", "text").execute();

  await schema.alterTable("payments").addColumn("is_refund_refused", "integer", zeroByDefault).execute();
  await schema.alterTable("payments").addColumn("returned_by_hand", "bigint", zeroByDefault).execute();
  await index("payments", "is_refund_refused");
}
