import { publicGeocoderHost } from "~/.server/platform/adapters/geocoder";
import { db, transaction } from "~/.server/platform/db/database";
import { bilingualColumns, readBilingual } from "~/.server/platform/db/values";
import type { Bilingual, Locale } from "~/i18n/locale";
import { vatPercentOf } from "../settings/settings";
import { getSettings } from "../settings/settings.server";
import { LIMITS } from "../shared/limits";
import type { Halalas } from "../shared/money";
import { ABOUT_US } from "./default-pages/about-us";
import { FAQS } from "./default-pages/faqs";
import { freeDeliverySentence } from "./default-pages/free-delivery";
import { PRIVACY_POLICY, privacyNotes } from "./default-pages/privacy-policy";
import { SHIPPING_POLICY } from "./default-pages/shipping-policy";
import { TERMS_CONDITIONS } from "./default-pages/terms-conditions";
import { fillPlaceholders, type PageBody, parseBody } from "./pages";
import type { ContentSlug } from "./slugs";

const DEFAULT_PAGES: Record<ContentSlug, Bilingual> = {
  "about-us": ABOUT_US,
  faqs: FAQS,
  "shipping-policy": SHIPPING_POLICY,
  "privacy-policy": PRIVACY_POLICY,
  "terms-conditions": TERMS_CONDITIONS,
};

/** The owner's text if there is one, else the default, with its placeholders still in it. */
export async function getPageText(slug: ContentSlug): Promise<Bilingual> {
  const row = await db().selectFrom("contentPages").selectAll().where("slug", "=", slug).executeTakeFirst();
  return row ? readBilingual(row, "body") : DEFAULT_PAGES[slug];
}

/** With no text, the page goes back to the default. */
export function savePageText(slug: ContentSlug, text: Bilingual | null): Promise<void> {
  return transaction(async () => {
    await db().deleteFrom("contentPages").where("slug", "=", slug).execute();
    if (!text) return;
    const columns = bilingualColumns("body", text);
    await db()
      .insertInto("contentPages")
      .values({ slug, ...columns })
      .onConflict((conflict) => conflict.column("slug").doUpdateSet(columns))
      .execute();
  });
}

/** Figures come from the settings, so that no page can contradict the checkout. */
export async function getPageBody(
  slug: ContentSlug,
  locale: Locale,
  formatAmount: (amount: Halalas) => string,
): Promise<PageBody> {
  const [text, settings] = await Promise.all([getPageText(slug), getSettings()]);
  const notes = slug === "privacy-policy" ? privacyNotes(publicGeocoderHost(), settings.giftDataDays)[locale] : "";
  return parseBody(
    fillPlaceholders(text[locale] + notes, {
      shopName: settings.name[locale],
      vatRate: `${vatPercentOf(settings)}%`,
      freeDelivery: freeDeliverySentence(settings.freeDeliveryFrom, formatAmount)[locale],
      daysAhead: String(LIMITS.daysAhead),
    }),
  );
}
