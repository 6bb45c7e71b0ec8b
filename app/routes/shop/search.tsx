import type { ReactNode } from "react";
import { queryOf } from "~/.server/web/respond";
import { type ListingData, ListingPage } from "~/components/catalog/listing-page";
import { SearchForm } from "~/components/catalog/search-form";
import { CollectionLinks } from "~/components/layout/collection-links";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { LISTING_PARAMS } from "~/domain/catalog/listing";
import { cleanLine } from "~/domain/shared/text";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/search";
import { loadListing } from "./load-listing.server";

export const handle: PageHandle = { cache: { params: ["q", ...LISTING_PARAMS] }, robots: "disallow" };

const LONGEST_QUERY = 100;

export async function loader(args: Route.LoaderArgs): Promise<{ query: string; listing?: ListingData }> {
  const query = [...cleanLine(queryOf(args).get("q") ?? "")].slice(0, LONGEST_QUERY).join("");
  return { query, listing: query ? await loadListing(args, { kind: "search", query }) : undefined };
}

export default function Search({ loaderData: { query, listing } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const form = <SearchForm label={t("search.title")} />;
  if (listing) {
    const search = <div className="phone-only">{form}</div>;
    return <ListingPage title={t("search.results", { query })} listing={listing} search={search} />;
  }
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("search.title")} />
      {form}
      <p className="muted">{t("search.orBrowse")}</p>
      <div className="row">
        <CollectionLinks of="categories" className="chip" />
        <CollectionLinks of="occasions" className="chip" />
      </div>
    </div>
  );
}
