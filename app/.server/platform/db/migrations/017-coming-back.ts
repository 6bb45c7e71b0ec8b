import {
  bilingual,
  mayReferTo,
  partOf,
  primaryKey,
  refersTo,
  required,
  type SchemaTools,
  zeroByDefault,
} from "./schema-tools";

export async function createComingBack(tools: SchemaTools): Promise<void> {
  await createReminders(tools);
  await createReviews(tools);
  await addWhatsApp(tools);
  await createCountsAndSeasons(tools);
}

async function createReminders({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await tableWithId("consents")
    .addColumn("customer_id", "integer", refersTo("customers"))
    .addColumn("purpose", "text", required)
    .addColumn("is_given", "integer", required)
    .addColumn("phone", "text", required)
    .addColumn("via", "text", required)
    .addColumn("at", "text", required)
    .execute();
  await index("consents", "customer_id", "purpose");

  await tableWithId("reminders")
    .addColumn("customer_id", "integer", refersTo("customers"))
    .addColumn("token", "text", (column) => required(column).unique())
    .addColumn("name", "text", required)
    .addColumn("phone", "text")
    .addColumn("occasion_id", "integer", (column) => mayReferTo("occasions")(column).onDelete("set null"))
    .addColumn("city_id", "integer", (column) => mayReferTo("cities")(column).onDelete("set null"))
    .addColumn("calendar", "text", required)
    .addColumn("month", "integer", required)
    .addColumn("date", "integer", required)
    .addColumn("locale", "text", required)
    .addColumn("next_day", "text", required)
    .addColumn("sent_for", "text")
    .addColumn("is_stopped", "integer", zeroByDefault)
    .execute();
  await index("reminders", "customer_id");
  await index("reminders", "next_day");

  await schema
    .createTable("old_stop_links")
    .addColumn("token", "text", primaryKey)
    .addColumn("customer_id", "integer", refersTo("customers"))
    .execute();
}

async function createReviews({ schema, tableWithId, index }: SchemaTools): Promise<void> {
  await schema
    .createTable("review_links")
    .addColumn("order_id", "integer", (column) => refersTo("orders")(column).primaryKey())
    .addColumn("token", "text", (column) => required(column).unique())
    .execute();

  await tableWithId("reviews")
    .addColumn("product_id", "integer", partOf("products"))
    .addColumn("order_id", "integer", mayReferTo("orders"))
    .addColumn("customer_id", "integer", mayReferTo("customers"))
    .addColumn("stars", "integer", required)
    .addColumn("author", "text")
    .addColumn("text", "text")
    .addColumn("picture", "text")
    .addColumn("answer", "text")
    .addColumn("hidden_reason", "text")
    .addColumn("is_in_inbox", "integer", zeroByDefault)
    .addColumn("written_at", "text", required)
    .addUniqueConstraint("reviews_once", ["order_id", "product_id"])
    .execute();
  for (const column of ["product_id", "customer_id", "is_in_inbox"]) await index("reviews", column);
  for (const column of ["review_count", "review_stars"])
    await schema.alterTable("products").addColumn(column, "integer", zeroByDefault).execute();
}

async function addWhatsApp({ schema }: SchemaTools): Promise<void> {
  await schema.alterTable("outbox").addColumn("skips_whatsapp", "integer", zeroByDefault).execute();
  await schema
    .createTable("whatsapp_messages")
    .addColumn("message_id", "text", primaryKey)
    .addColumn("message", "text")
    .addColumn("customer_id", "integer", mayReferTo("customers"))
    .addColumn("has_failed", "integer", zeroByDefault)
    .addColumn("expires_at", "text", required)
    .execute();
}

async function createCountsAndSeasons({ schema, tableWithId }: SchemaTools): Promise<void> {
  await schema.alterTable("orders").addColumn("campaign", "text").execute();
  await schema
    .createTable("daily_counts")
    .addColumn("day", "text", required)
    .addColumn("name", "text", required)
    .addColumn("label", "text", required)
    .addColumn("count", "integer", required)
    .addPrimaryKeyConstraint("daily_counts_key", ["day", "name", "label"])
    .execute();

  await tableWithId("seasons")
    .$call(bilingual("title"))
    .$call(bilingual("text"))
    .$call(bilingual("action"))
    .addColumn("background", "text", required)
    .addColumn("picture", "text", required)
    .addColumn("occasion_id", "integer", mayReferTo("occasions"))
    .addColumn("first_day", "text", required)
    .addColumn("last_day", "text", required)
    .addColumn("first_section", "text")
    .addColumn("second_section", "text")
    .addColumn("third_section", "text")
    .execute();
}
