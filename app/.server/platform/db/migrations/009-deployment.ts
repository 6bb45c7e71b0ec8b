import { primaryKey, required, type SchemaTools } from "./schema-tools";

export async function createDeployment({ schema }: SchemaTools): Promise<void> {
  await schema
    .createTable("deployment")
    .addColumn("name", "text", primaryKey)
    .addColumn("value", "text", required)
    .execute();
}
