import type { Selectable } from "kysely";
import { GROUNDS } from "~/.server/main/sample/catalogue/grounds";
import { db } from "~/.server/platform/db/database";
import type { Tables } from "~/.server/platform/db/tables";
import { bilingualColumns, instant } from "~/.server/platform/db/values";
import { addDays, dayOf, MINUTES_PER_DAY } from "~/domain/shared/time";
import { yearlyDateOf } from "~/domain/workflows/reminders/calendar.server";
import { DAYS_AHEAD } from "~/domain/workflows/reminders/reminder";
import { saveReminder } from "~/domain/workflows/reminders/reminders.server";
import { changeReviews } from "~/domain/workflows/reviews/reviews.server";
import { SAMPLE_CUSTOMER } from "./load-customer";
import { must } from "./must";

/** Made up, and shown as such. */
const SAMPLE_REVIEWS = [
  { sku: "BQ-01", stars: 4, text: "A sample review: fresh, and it came within the hours that I chose." },
  {
    sku: "BQ-01",
    stars: 5,
    text: "تقييم تجريبي: الورد طازج والتنسيق أجمل من الصورة.",
    answer: "رد تجريبي: سعدنا بخدمتك!",
  },
  { sku: "BQ-04", stars: 5, text: "A sample review: the card was printed beautifully." },
  { sku: "BQ-09", stars: 2, text: "A sample review: it was smaller than I expected.", isInInbox: 1 },
] as const;

const SEASON_DAYS = 14;

/** Reviews, a season that has begun, and two reminders for the sample customer. */
export async function loadSampleMarketing(): Promise<void> {
  for (const { sku, ...review } of SAMPLE_REVIEWS) {
    const { productId } = await db()
      .selectFrom("variants")
      .select("productId")
      .where("sku", "=", sku)
      .executeTakeFirstOrThrow();
    await changeReviews(productId, () =>
      db()
        .insertInto("reviews")
        .values({ ...review, productId, writtenAt: instant(-MINUTES_PER_DAY) })
        .execute(),
    );
  }

  const occasionNamed = (name: string): Promise<Selectable<Tables["occasions"]>> =>
    db().selectFrom("occasions").selectAll().where("nameEn", "=", name).executeTakeFirstOrThrow();
  const [wedding, eid, birthday] = [
    await occasionNamed("Wedding"),
    await occasionNamed("Eid"),
    await occasionNamed("Birthday"),
  ];
  const today = dayOf(new Date());
  await db()
    .insertInto("seasons")
    .values({
      ...bilingualColumns("title", { en: "The wedding season is here", ar: "موسم الأفراح بدأ" }),
      ...bilingualColumns("text", {
        en: "Bridal bouquets, and gifts for the happy couple.",
        ar: "مسكات عرائس وهدايا تليق بالعروسين.",
      }),
      ...bilingualColumns("action", { en: "Shop wedding flowers", ar: "تسوّق ورد الأفراح" }),
      background: GROUNDS.sage,
      picture: String(wedding.picture),
      occasionId: wedding.id,
      firstDay: today,
      lastDay: addDays(today, SEASON_DAYS),
      firstSection: "occasions",
    })
    .execute();

  const { id } = await db()
    .selectFrom("customers")
    .select("id")
    .where("email", "=", SAMPLE_CUSTOMER.email)
    .executeTakeFirstOrThrow();
  // She has not agreed, since nobody can do that for her.
  must(
    await saveReminder(
      id,
      { name: "الوالدة", occasionId: eid.id, month: { calendar: "hijri", month: 10 }, date: 1, agrees: false },
      "ar",
    ),
  );
  const { date, ...month } = yearlyDateOf(addDays(today, DAYS_AHEAD), "gregorian");
  must(
    await saveReminder(
      id,
      { name: "Sample Friend", phone: "+966520000004", occasionId: birthday.id, month, date, agrees: false },
      "en",
    ),
  );
}
