import { publicGeocoderHost } from "~/.server/platform/adapters/geocoder";
import { db } from "~/.server/platform/db/database";
import { visibleProducts } from "~/domain/catalog/products.server";
import { currentUnit } from "~/domain/zatca/units.server";
import { channelStates } from "../messages/channels.server";
import { takesGifts } from "../orders/payments/options.server";
import type { ChecklistItem } from "../settings/settings";
import { getSettings } from "../settings/settings.server";

/** What a new shop has to do before it can open, in a workable order, and whether each is done. */
export async function setUpChecklist(): Promise<ChecklistItem[]> {
  const settings = await getSettings();
  const hasAny = async (table: "cities" | "categories"): Promise<boolean> =>
    (await db().selectFrom(table).select("id").where("hidden", "=", 0).limit(1).executeTakeFirst()) !== undefined;
  return [
    { step: "shop", isDone: settings.hotline !== null },
    { step: "cities", isDone: await hasAny("cities") },
    { step: "slots", isDone: await hasDeliverySlot() },
    { step: "categories", isDone: await hasAny("categories") },
    {
      step: "products",
      isDone: (await visibleProducts().select("products.id").limit(1).executeTakeFirst()) !== undefined,
    },
    { step: "payment", isDone: takesGifts(settings) },
    { step: "legal", isDone: settings.commercialRegistration !== null && settings.address !== null },
    ...(settings.vatNumber
      ? [{ step: "zatca" as const, isDone: (await currentUnit())?.environment === "production" }]
      : []),
    ...(publicGeocoderHost() ? [{ step: "geocoder" as const, isDone: false }] : []),
    { step: "messages", isDone: !Object.values(channelStates()).includes("off") },
  ];
}

/** A branch's slot, or one in a hidden city, delivers nothing. */
async function hasDeliverySlot(): Promise<boolean> {
  const slots = db().selectFrom("slots").innerJoin("cities", "cities.id", "slots.cityId").select("slots.id");
  return (
    (await slots
      .where("slots.hidden", "=", 0)
      .where("cities.hidden", "=", 0)
      .where("capacity", ">", 0)
      .executeTakeFirst()) !== undefined
  );
}
