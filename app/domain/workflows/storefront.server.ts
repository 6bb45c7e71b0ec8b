import { hasOffers } from "~/domain/catalog/listings.server";
import { listCategories, listOccasions } from "../catalog/collections.server";
import { cachedUntilEdited } from "../catalog/version.server";
import { listCities } from "../delivery/places.server";
import { getSettings } from "../settings/settings.server";

/** What stands around every page. It is for showing: a rule reads the database itself. */
export const storefront = cachedUntilEdited(async () => ({
  settings: await getSettings(),
  cities: await listCities(),
  categories: await listCategories(),
  occasions: await listOccasions(),
  hasOffers: await hasOffers(),
}));
