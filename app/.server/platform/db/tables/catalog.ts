import type { Generated } from "kysely";
import type { BilingualColumns, Curated, Flag, Identified, Instant, Json } from "./columns";

type Named = BilingualColumns<"name">;

export interface CatalogTables {
  /** A picture has one once its sizes have been made. */
  pictureLooks: { key: string; colour: string | null; hasAvif: Flag };

  /** What ties the database to its file store and its session secret. */
  deployment: { name: string; value: string };
  catalogueVersions: { name: "offer" | "availability"; version: string };
  settings: { name: string; value: Json };
  categories: Curated & Named;
  occasions: Curated & Named & { picture: string | null };
  products: Identified &
    BilingualColumns<"name" | "description"> & {
      categoryId: number;
      /** Their names, with commas between them. */
      colours: Generated<string>;
      /** It offers the groups in `productAddonGroups`, and not its category's. */
      hasOwnAddons: Generated<Flag>;
      preparationMinutes: Generated<number>;
      /** Of the reviews that are shown: how many, and their stars in all. */
      reviewCount: Generated<number>;
      reviewStars: Generated<number>;
      picture: string | null;
      bestSeller: Generated<Flag>;
      freshPick: Generated<Flag>;
      hidden: Generated<Flag>;
      /** What the platform that it was imported from knows it by, as `shopify:red-roses`. */
      source: string | null;
      searchName: string;
      searchText: string;
      createdAt: Instant;
    };
  /** Every product has at least one that is not hidden. The first of those is its default. */
  variants: Curated &
    Named & {
      productId: number;
      sku: string;
      price: number;
      salePrice: number | null;
      saleStarts: string | null;
      saleEnds: string | null;
      /** Unlimited when null. */
      stock: number | null;
      picture: string | null;
    };
  /** A variant with rows here is counted by branch, and its own stock is their sum. */
  branchStock: { variantId: number; branchId: number; stock: number };
  productAddonGroups: { productId: number; groupId: number };
  redirects: Identified & { fromPath: string; toPath: string };
  /** Waiting while it has `dueAt`. After that it has its `picture`, or has failed. */
  pictureDownloads: Identified & {
    url: string;
    productId: number;
    variantId: number | null;
    position: number;
    picture: string | null;
    dueAt: Instant | null;
    tries: Generated<number>;
    failure: string | null;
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
