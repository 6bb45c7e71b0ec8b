import { mayReferTo, refersTo, required, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function createZatca({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("zatca_units")
    .addColumn("environment", "text", required)
    .addColumn("serial", "text", required)
    .addColumn("vat_number", "text", required)
    .addColumn("state", "text", required)
    .addColumn("last_counter", "integer", zeroByDefault)
    .addColumn("last_hash", "text", required)
    .execute();

  await tableWithId("zatca_certificates")
    .addColumn("unit_id", "integer", refersTo("zatca_units"))
    .addColumn("kind", "text", required)
    .addColumn("request_id", "text", required)
    .addColumn("token", "text", required)
    .addColumn("secrets", "text", required)
    .addColumn("expires_at", "text", required)
    .execute();

  await tableWithId("zatca_documents")
    .addColumn("order_id", "integer", refersTo("orders"))
    .addColumn("number", "text", required)
    .addColumn("issued_at", "text", required)
    .addColumn("contents", "text", required)
    .addColumn("state", "text", required)
    .addColumn("unit_id", "integer", mayReferTo("zatca_units"))
    .addColumn("certificate_id", "integer", mayReferTo("zatca_certificates"))
    .addColumn("counter", "integer")
    .addColumn("seller", "text")
    .addColumn("uuid", "text")
    .addColumn("hash", "text")
    .addColumn("qr", "text")
    .addColumn("xml", "text")
    .addColumn("cleared_xml", "text")
    .addColumn("remarks", "text")
    .addColumn("due_at", "text")
    .addColumn("tries", "integer", zeroByDefault)
    .addColumn("failure", "text")
    .execute();
  await schema
    .createIndex("zatca_documents_one_per_counter")
    .unique()
    .on("zatca_documents")
    .columns(["unit_id", "counter"])
    .execute();
  await index("zatca_documents", "state", "due_at");
  await index("zatca_documents", "order_id");

  await schema.alterTable("orders").addColumn("company", "text").execute();
}
