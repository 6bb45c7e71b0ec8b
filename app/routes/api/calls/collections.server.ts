import { z } from "zod";
import { addonGroupsOf, listAddonGroups } from "~/domain/addons/addons.server";
import { listCategories, listOccasions } from "~/domain/catalog/collections.server";
import { listCardDesigns, listGallery } from "~/domain/content/showcase.server";
import {
  addonCategoryShape,
  addonShape,
  cardShape,
  catalogShape,
  categoryShape,
  photoShape,
  presentAddonCategory,
  presentPictured,
} from "../shapes/catalogue";
import { presentNamed } from "../shapes/common";
import { publicCall } from "../wire/endpoint";
import { withId } from "../wire/failure";
import { byId, ignored } from "../wire/fields";

export const collectionCalls = {
  listCategories: publicCall({
    method: "GET",
    path: "/categories",
    summary: "The categories",
    cacheable: true,
    answer: z.object({ data: z.array(categoryShape) }),
    handle: async () => ({ data: (await listCategories()).map(presentNamed) }),
  }),

  getCategory: publicCall({
    method: "GET",
    path: "/categories/:id",
    summary: "One category",
    cacheable: true,
    params: byId("The category's id."),
    answer: z.object({ data: categoryShape }),
    handle: async ({ params }) => ({ data: presentNamed(withId(params.id, await listCategories())) }),
  }),

  listCatalogs: publicCall({
    method: "GET",
    path: "/catalogs",
    summary: "The occasions",
    cacheable: true,
    answer: z.object({ data: z.array(catalogShape) }),
    handle: async ({ origin }) => ({ data: (await listOccasions()).map((entry) => presentPictured(origin, entry)) }),
  }),

  getCatalog: publicCall({
    method: "GET",
    path: "/catalogs/:id",
    summary: "One occasion",
    cacheable: true,
    params: byId("The catalog's id."),
    answer: z.object({ data: catalogShape }),
    handle: async ({ origin, params }) => ({ data: presentPictured(origin, withId(params.id, await listOccasions())) }),
  }),

  listCategoryAddons: publicCall({
    method: "GET",
    path: "/addons/category/:id",
    summary: "The add-ons that go with a category's products",
    cacheable: true,
    params: byId("A product's `category_id`."),
    answer: z.object({ data: z.array(addonShape) }),
    async handle({ origin, params }) {
      const groups = await addonGroupsOf(withId(params.id, await listCategories()).id);
      return { data: groups.flatMap((group) => presentAddonCategory(origin, group).addons) };
    },
  }),

  listAddonCategories: publicCall({
    method: "GET",
    path: "/addons-categories",
    summary: "Every add-on, under its own kind",
    cacheable: true,
    answer: z.object({ data: z.array(addonCategoryShape) }),
    handle: async ({ origin }) => ({
      data: (await listAddonGroups()).map((group) => presentAddonCategory(origin, group)),
    }),
  }),

  listCards: publicCall({
    method: "GET",
    path: "/cards",
    summary: "The greeting cards' designs",
    cacheable: true,
    answer: z.object({ data: z.array(cardShape) }),
    handle: async ({ origin }) => ({ data: (await listCardDesigns()).map((entry) => presentPictured(origin, entry)) }),
  }),

  listGallery: publicCall({
    method: "GET",
    path: "/galleries/0",
    summary: "The gallery",
    cacheable: true,
    query: z.object({ platform: ignored("string", "Ignored: every platform has the same gallery.") }),
    answer: z.object({ data: z.array(photoShape) }),
    handle: async ({ origin }) => ({ data: (await listGallery()).map((entry) => presentPictured(origin, entry)) }),
  }),
};
