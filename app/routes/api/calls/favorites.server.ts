import { z } from "zod";
import { translator } from "~/.server/web/i18n";
import { type Favorite, favoritesOf, removeFavorite, toggleFavorite } from "~/domain/favorites/favorites.server";
import { presentProduct, productShape } from "../shapes/catalogue";
import { idShape, NOTHING } from "../shapes/common";
import { privateCall } from "../wire/endpoint";
import { accepted } from "../wire/failure";
import { byId, productId, userId } from "../wire/fields";

const favoriteShape = z.object({ id: idShape, product_id: idShape, product: productShape }).meta({ id: "Favorite" });

function presentFavorite(origin: string, { id, product }: Favorite): z.input<typeof favoriteShape> {
  return { id, product_id: product.id, product: presentProduct(origin, product) };
}

export const favoriteCalls = {
  listFavorites: privateCall({
    method: "GET",
    path: "/favorites",
    summary: "The customer's favourites, newest first",
    answer: z.object({ data: z.array(favoriteShape) }),
    handle: async ({ origin, customer }) => ({
      data: (await favoritesOf(customer.id)).map((favorite) => presentFavorite(origin, favorite)),
    }),
  }),

  toggleFavorite: privateCall({
    method: "POST",
    path: "/favorites",
    summary: "Add a product to the favourites, or remove it if it is there",
    body: z.object({ user_id: userId, product_id: productId }),
    names: { productUnavailable: "product_id" },
    answer: z.object({ data: favoriteShape.nullable().describe("Null when it was removed.") }),
    message: "favoriteAdded",
    async handle({ args, origin, customer, body }) {
      const added = accepted(await toggleFavorite(customer.id, body.product_id));
      return added
        ? { data: presentFavorite(origin, added) }
        : { data: null, message: translator(args)("api.favoriteRemoved") };
    },
  }),

  deleteFavorite: privateCall({
    method: "DELETE",
    path: "/favorites/:id",
    summary: "Remove a favourite",
    params: byId("The favourite's id, not the product's."),
    answer: NOTHING,
    message: "favoriteRemoved",
    async handle({ customer, params }) {
      accepted(await removeFavorite(customer.id, params.id));
      return { data: null };
    },
  }),
};
