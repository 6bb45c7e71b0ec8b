import type { ReactNode } from "react";
import { type ListingData, ListingPage } from "~/components/catalog/listing-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { LISTING_PARAMS } from "~/domain/catalog/listing";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/products";
import { loadListing } from "./load-listing.server";

export const handle: PageHandle = { cache: { params: LISTING_PARAMS }, robots: "sitemap" };

export function loader(args: Route.LoaderArgs): Promise<ListingData> {
  return loadListing(args, { kind: "all" });
}

export default function Products({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListingPage title={useTranslation().t("listing.all")} listing={loaderData} wraps />;
}
