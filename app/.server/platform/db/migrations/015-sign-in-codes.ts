import { type SchemaTools, zeroByDefault } from "./schema-tools";

export async function addSignInCodes({ schema, index }: SchemaTools): Promise<void> {
  await schema.alterTable("password_resets").addColumn("phone", "text").execute();
  await index("password_resets", "phone");
  await schema.alterTable("customers").addColumn("is_phone_proved", "integer", zeroByDefault).execute();
  await schema.alterTable("checkout_drafts").addColumn("form", "text").execute();
}
