import type { ReactNode } from "react";
import { type ListingData, ListingPage } from "~/components/catalog/listing-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { LISTING_PARAMS } from "~/domain/catalog/listing";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/offers";
import { loadListing } from "./load-listing.server";

export const handle: PageHandle = { cache: { params: LISTING_PARAMS } };

export function loader(args: Route.LoaderArgs): Promise<ListingData> {
  return loadListing(args, { kind: "offers" });
}

export default function Offers({ loaderData }: Route.ComponentProps): ReactNode {
  return <ListingPage title={useTranslation().t("listing.offers")} listing={loaderData} />;
}
