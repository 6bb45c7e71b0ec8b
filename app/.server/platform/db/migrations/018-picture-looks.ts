import { primaryKey, type SchemaTools, zeroByDefault } from "./schema-tools";

export async function createPictureLooks({ schema }: SchemaTools): Promise<void> {
  await schema
    .createTable("picture_looks")
    .addColumn("key", "text", primaryKey)
    .addColumn("colour", "text")
    .addColumn("has_avif", "integer", zeroByDefault)
    .execute();
}
