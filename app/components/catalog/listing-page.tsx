import { Flower2, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import type { Facets } from "~/domain/catalog/listing";
import { clampPerPage, DEFAULT_SORT, PAGE_STEP, SORTS, type Sort } from "~/domain/catalog/listing";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import { PageMeta } from "../layout/page-meta";
import { useShell } from "../layout/shell-data";
import { EmptyState } from "../ui/empty-state";
import { Link } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { Pagination } from "../ui/pagination";
import { useQueryLink } from "../ui/use-query-link";
import { DayChooser } from "./day-chooser";
import type { FilterState } from "./filters";
import { Filters } from "./filters";
import { type CardProduct, ProductGrid } from "./product-card";
import "./listing.css";

export interface ListingData {
  products: CardProduct[];
  total: number;
  page: number;
  pageCount: number;
  sort: Sort;
  perPage: number;
  /** Whether more products a page were asked for than the limit allows. */
  isCapped: boolean;
  filters: FilterState;
  facets: Facets;
}

interface ListingPageProps {
  title: string;
  listing: ListingData;
  wraps?: boolean;
  /** The search box, on the page of results. */
  search?: ReactNode;
}

export function ListingPage({ title, listing, wraps, search }: ListingPageProps): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { shop, wantedDay } = useShell();
  const linkWith = useQueryLink();
  const { products, total, page, pageCount } = listing;
  return (
    <div className="container page stack">
      <PageMeta
        title={title}
        description={t("listing.description", { title, shop: shop.name })}
        canonical={page > 1 ? `${pathname}?page=${page}` : pathname}
        picture={products[0]?.picture}
        unlisted={search !== undefined}
      />
      {search}
      <div className="spread">
        <h1>{title}</h1>
        <p className="product-count">{t("listing.count", { count: total })}</p>
      </div>
      {(total > 0 || listing.filters.isSet || wantedDay) && (
        <div className="listing-tools">
          <SortLinks sort={listing.sort} isSearch={search !== undefined} />
          <DayChooser next={linkWith({ page: undefined })} />
          <Filters state={listing.filters} facets={listing.facets} />
        </div>
      )}
      {listing.isCapped && <Notice>{t("listing.capped", LIMITS)}</Notice>}
      {total > 0 ? (
        <ProductGrid id="product" products={products} eager={4} />
      ) : (
        <NoProducts reason={listing.filters.isSet ? "filters" : wantedDay ? "day" : search ? "search" : "listing"} />
      )}
      <div className="listing-end">
        <Pagination page={page} pageCount={pageCount} wraps={wraps} />
        <PageSizeLinks {...listing} />
      </div>
    </div>
  );
}

function SortLinks({ sort: current, isSearch }: { sort: Sort; isSearch: boolean }): ReactNode {
  const { t } = useTranslation();
  const linkWith = useQueryLink();
  return (
    <nav className="chips" aria-label={t("listing.sortBy")}>
      {SORTS.map((sort) => (
        <Link
          key={sort}
          className="chip"
          to={linkWith({ sort: sort === DEFAULT_SORT ? undefined : sort, page: undefined })}
          aria-current={sort === current || undefined}
          rel="nofollow"
        >
          {t(isSearch && sort === DEFAULT_SORT ? "search.bestMatch" : `listing.sort.${sort}`)}
        </Link>
      ))}
    </nav>
  );
}

function PageSizeLinks({ perPage, page, total }: ListingData): ReactNode {
  const { t } = useTranslation();
  const linkWith = useQueryLink();
  const linkTo = (size: number, label: string): ReactNode => {
    // Stays on the page that holds the first product now shown.
    const target = Math.floor(((page - 1) * perPage) / size) + 1;
    const to = linkWith({ per_page: size === PAGE_STEP ? undefined : size, page: target > 1 ? target : undefined });
    return (
      <Link className="text-button" to={to} rel="nofollow" preventScrollReset={size > perPage && page === 1}>
        {label}
      </Link>
    );
  };
  const [fewer, more] = [clampPerPage(perPage - PAGE_STEP), clampPerPage(perPage + PAGE_STEP)];
  return (
    <div className="row">
      {fewer < perPage && linkTo(fewer, t("listing.showFewer"))}
      {more > perPage && total > perPage && linkTo(more, t("listing.showMore"))}
    </div>
  );
}

function NoProducts({ reason }: { reason: "day" | "filters" | "search" | "listing" }): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState
      icon={reason === "listing" ? Flower2 : SearchX}
      title={t(`listing.empty.${reason}.title`)}
      text={t(`listing.empty.${reason}.text`)}
      action={reason === "day" ? undefined : { to: "/products", label: t("listing.browse") }}
    />
  );
}
