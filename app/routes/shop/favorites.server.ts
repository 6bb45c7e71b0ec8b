import { readBody } from "~/.server/http/body";
import type { RouteArgs } from "~/.server/http/connection";
import { parseForm, toastRefusal } from "~/.server/http/forms";
import { localized } from "~/.server/http/i18n";
import { fail, localPath, pathAndQuery, stayOn } from "~/.server/http/respond";
import { optionalSession, requireCustomer } from "~/.server/http/session";
import type { Product } from "~/domain/catalog/product";
import { clearFavorites, listFavorites, setFavorite } from "~/domain/favorites/favorites.server";
import { favoriteSchema } from "~/domain/favorites/schemas";
import type { Localized } from "~/domain/text/locale";
import { signInFirst } from "../auth/sign-in-flow.server";

// Shared by /wishlist, which every heart posts to, and its twin among the profile's tabs.

export async function loadFavorites(args: RouteArgs): Promise<Localized<Product>[]> {
  const session = optionalSession(args);
  return session ? localized(args, await listFavorites(session.customer.id)) : [];
}

export async function changeFavorites(args: RouteArgs): Promise<Response> {
  const { fields } = await readBody(args);
  const back = localPath(fields.get("next")) ?? pathAndQuery(args.request);
  if (fields.get("intent") === "clear") {
    await clearFavorites(requireCustomer(args).id);
    return stayOn(args, back, { toast: "favorites.cleared" });
  }

  const form = parseForm(args, fields, favoriteSchema);
  if (!form.ok) fail(400, "badRequest");
  const { productId, favorite } = form.value;
  if (favorite && !optionalSession(args)) return signInFirst(args, { kind: "favorite", productId }, back);

  const changed = await setFavorite(requireCustomer(args).id, productId, favorite);
  if (changed.ok) return stayOn(args, back, { toast: favorite ? "favorites.added" : "favorites.removed" });
  toastRefusal(args, changed);
  return stayOn(args, back);
}
