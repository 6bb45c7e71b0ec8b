import type { Generated } from "kysely";
import type { BilingualColumns, Curated, Flag, Identified, Instant, Json } from "./columns";

type Named = BilingualColumns<"name">;

export interface CatalogTables {
  /** What ties the database to its file store and its session secret. */
  deployment: { name: string; value: string };
  catalogueVersions: { name: "offer" | "availability"; version: string };
  settings: { name: string; value: Json };
  categories: Curated & Named;
  occasions: Curated & Named & { picture: string | null };
  products: Identified &
    BilingualColumns<"name" | "description"> & {
      sku: string;
      categoryId: number;
      price: number;
      /** Unlimited when null. */
      stock: number | null;
      preparationMinutes: Generated<number>;
      picture: string | null;
      bestSeller: Generated<Flag>;
      freshPick: Generated<Flag>;
      hidden: Generated<Flag>;
      searchName: string;
      searchText: string;
      createdAt: Instant;
    };
  /** Those after the first, which is on the product itself. */
  productPictures: Identified & { productId: number; picture: string };
  productOccasions: { productId: number; occasionId: number };
  cardDesigns: Curated & Named & { picture: string };
  galleryPhotos: Curated & Named & { picture: string };
  slides: Curated &
    BilingualColumns<"title" | "text" | "action"> & { path: string; background: string; picture: string };
  contentPages: BilingualColumns<"body"> & { slug: string };
}
