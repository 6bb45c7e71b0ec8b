import { primaryKey, required, type SchemaTools } from "./schema-tools";

export async function createCatalogueVersions({ schema }: SchemaTools): Promise<void> {
  await schema
    .createTable("catalogue_versions")
    .addColumn("name", "text", primaryKey)
    .addColumn("version", "text", required)
    .execute();
}
