import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { found, idParam } from "~/.server/web/respond";
import { type ListingData, ListingPage } from "~/components/catalog/listing-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { LISTING_PARAMS } from "~/domain/catalog/listing";
import { storefront } from "~/domain/workflows/storefront.server";
import type { Route } from "./+types/category";
import { loadListing } from "./load-listing.server";

export const handle: PageHandle = { cache: { params: LISTING_PARAMS } };

export async function loader(args: Route.LoaderArgs): Promise<{ title: string; listing: ListingData }> {
  const id = idParam(args.params.categoryId);
  const { name } = found((await storefront()).categories.find((category) => category.id === id));
  return { title: localized(args, name), listing: await loadListing(args, { kind: "category", id }) };
}

export default function Category({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListingPage {...loaderData} />;
}
