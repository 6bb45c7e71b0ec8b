import { db } from "~/.server/platform/db/database";
import { channelStates } from "../messages/channels.server";
import { takesGifts } from "../orders/payments/options.server";
import type { ChecklistItem } from "../settings/settings";
import { getSettings } from "../settings/settings.server";

/** What a new shop has to do before it can open, in a workable order, and whether each is done. */
export async function setUpChecklist(): Promise<ChecklistItem[]> {
  const settings = await getSettings();
  const hasAny = async (table: "cities" | "slots" | "categories" | "products"): Promise<boolean> =>
    (await db().selectFrom(table).select("id").where("hidden", "=", 0).limit(1).executeTakeFirst()) !== undefined;
  return [
    { step: "shop", isDone: settings.hotline !== null },
    { step: "cities", isDone: await hasAny("cities") },
    { step: "slots", isDone: await hasAny("slots") },
    { step: "categories", isDone: await hasAny("categories") },
    { step: "products", isDone: await hasAny("products") },
    { step: "payment", isDone: takesGifts(settings) },
    { step: "legal", isDone: settings.commercialRegistration !== null && settings.address !== null },
    { step: "messages", isDone: !Object.values(channelStates()).includes("off") },
  ];
}
