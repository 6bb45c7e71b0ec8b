import { hasOffers } from "~/domain/catalog/listings.server";
import { listCardDesigns, listGallery } from "~/domain/content/showcase.server";
import { listBranches } from "~/domain/delivery/places.server";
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
  emptyPages: await emptyPages(),
}));

/** The footer does not link to these until the owner has put something on them. */
async function emptyPages(): Promise<string[]> {
  const lists = { branches: await listBranches(), cards: await listCardDesigns(), gallery: await listGallery() };
  return Object.entries(lists).flatMap(([page, items]) => (items.length === 0 ? page : []));
}
