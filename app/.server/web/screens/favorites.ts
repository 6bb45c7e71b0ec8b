import type { Product } from "~/domain/catalog/product";
import { clearFavorites, listFavorites, setFavorite } from "~/domain/favorites/favorites.server";
import { favoriteSchema } from "~/domain/favorites/schemas";
import type { Localized } from "~/i18n/locale";
import type { RouteArgs } from "../connection";
import { readDetour, toLogin } from "../drafts";
import { parseForm, toastRefusal } from "../forms";
import { localized } from "../i18n";
import { fail, localPath, pathAndQuery, stayOn } from "../respond";
import { optionalSession, signInFirst } from "../session";

// Shared by /wishlist, which every heart posts to, and its twin among the profile's tabs.

export async function loadFavorites(args: RouteArgs): Promise<Localized<Product>[]> {
  const session = optionalSession(args);
  return session ? localized(args, await listFavorites(session.customer.id)) : [];
}

export async function changeFavorites(args: RouteArgs): Promise<Response> {
  const fields = await readDetour(args);
  const back = localPath(fields.get("next")) ?? pathAndQuery(args.request);
  const customer = optionalSession(args)?.customer;
  if (fields.get("intent") === "clear") {
    if (!customer) return toLogin(args, "/login");
    await clearFavorites(customer.id);
    return stayOn(args, back, { toast: "favorites.cleared" });
  }

  const form = parseForm(args, fields, favoriteSchema);
  if (!form.ok) fail(400, "badRequest");
  const { productId, favorite } = form.value;
  if (!customer) return favorite ? signInFirst(args, { kind: "favorite", productId }, back) : toLogin(args, "/login");

  const changed = await setFavorite(customer.id, productId, favorite);
  if (changed.ok) return stayOn(args, back, { toast: favorite ? "favorites.added" : "favorites.removed" });
  toastRefusal(args, changed);
  return stayOn(args, back);
}
