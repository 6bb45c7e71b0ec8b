import { db, transaction } from "~/.server/platform/db/database";
import { logger } from "~/.server/platform/logger";
import { issueToken } from "~/domain/customers/tokens.server";
import { giftPath, recipientPath } from "~/domain/orders/gifts/gift";
import { allOrders } from "~/domain/orders/orders.server";
import { saveSettings } from "~/domain/settings/settings.server";
import { issueStaffToken } from "~/domain/staff/sessions.server";
import { reminderPath } from "~/domain/workflows/reminders/reminder";
import { loadCatalogue, storeSamplePictures } from "./load-catalogue";
import { loadSampleCustomer, SAMPLE_CUSTOMER } from "./load-customer";
import { loadSampleMarketing } from "./load-marketing";
import { loadPlaces } from "./load-places";
import { loadSampleRun, SAMPLE_DRIVER } from "./load-run";
import { SAMPLE_COUPONS, SAMPLE_SETTINGS } from "./terms";

async function isEmpty(): Promise<boolean> {
  for (const table of ["settings", "categories", "cities", "customers"] as const) {
    if (await db().selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}

/** Fills an empty database, whole or not at all. One that holds anything is left alone. */
export async function loadSampleShop(): Promise<void> {
  if (!(await isEmpty())) return;
  logger.info("Loading the sample shop");
  const pictures = await storeSamplePictures();
  await transaction(async () => {
    // Writing the settings first locks their rows, so of two processes that start together one loads and one waits.
    await saveSettings(SAMPLE_SETTINGS);
    if (await db().selectFrom("categories").select("id").executeTakeFirst()) return;
    await db().insertInto("coupons").values(SAMPLE_COUPONS).execute();
    await loadCatalogue(pictures);
    await loadPlaces();
    await loadSampleCustomer();
    await loadSampleRun();
    await loadSampleMarketing();
    // The sample orders are history, and nobody is waiting to hear of them.
    await db().deleteFrom("outbox").execute();
  });
}

/** Ways into the sample shop, made afresh at each start so that no password is ever known. */
export async function demoLinks(): Promise<{ purpose: string; path: string }[]> {
  const customer = await db()
    .selectFrom("customers")
    .select("id")
    .where("email", "=", SAMPLE_CUSTOMER.email)
    .where("passwordHash", "is", null)
    .executeTakeFirst();
  if (!customer) return [];

  const links = [
    { purpose: "Sign in once as the sample customer", path: `/sign-in/${await issueToken(customer.id, "signInLink")}` },
  ];
  const present = (await allOrders(customer.id)).find(({ gift }) => gift?.token);
  const [addressToken, cardToken] = [present?.gift?.token, present?.lines[0]?.giftToken];
  if (addressToken)
    links.push({ purpose: "Give a gift's address, as its recipient", path: recipientPath(addressToken) });
  if (cardToken) links.push({ purpose: "Open a gift's card, as its QR code does", path: giftPath(cardToken) });
  const reminder = await db()
    .selectFrom("reminders")
    .select("token")
    .where("customerId", "=", customer.id)
    .orderBy("nextDay")
    .executeTakeFirst();
  if (reminder) links.push({ purpose: "Follow a reminder's link", path: reminderPath(reminder.token) });

  const driver = await db()
    .selectFrom("staff")
    .select("id")
    .where("email", "=", SAMPLE_DRIVER.email)
    .where("passwordHash", "=", "")
    .executeTakeFirst();
  if (driver)
    links.push({ purpose: "Open the sample driver's run", path: `/admin/demo/${await issueStaffToken(driver.id)}` });
  return links;
}
