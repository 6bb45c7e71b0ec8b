import { listCities } from "../delivery/places.server";
import { getSettings } from "../settings/settings.server";
import { listCategories, listOccasions } from "./collections.server";
import { keptUntilEdited } from "./version.server";

/** What stands around every page. It is for showing: a rule reads the database itself. */
export const storefront = keptUntilEdited(async () => ({
  settings: await getSettings(),
  cities: await listCities(),
  categories: await listCategories(),
  occasions: await listOccasions(),
}));
