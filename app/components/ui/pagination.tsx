import { ChevronLeft, ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "./navigation";
import { useQueryLink } from "./use-query-link";

interface PaginationProps {
  page: number;
  pageCount: number;
  /** Next on the last page goes to the first, and previous on the first to the last. */
  wraps?: boolean;
}

export function Pagination({ page, pageCount, wraps }: PaginationProps): ReactNode {
  const { t } = useTranslation();
  const linkWith = useQueryLink();
  if (pageCount < 2) return null;

  const linkTo = (target: number): string => linkWith({ page: target === 1 ? undefined : target });
  const previous = page > 1 ? page - 1 : wraps && pageCount;
  const next = page < pageCount ? page + 1 : wraps && 1;
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter((n) => n >= 1 && n <= pageCount);

  return (
    <nav className="pagination row" aria-label={t("pagination.label")}>
      {previous && (
        <Link className="icon-button" to={linkTo(previous)} rel="prev" aria-label={t("pagination.previous")}>
          <ChevronLeft className="mirrored" />
        </Link>
      )}
      {shown.map((target, index) => (
        <Fragment key={target}>
          {target - (shown[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          <Link
            className="chip"
            to={linkTo(target)}
            aria-label={t("pagination.page", { page: target })}
            aria-current={target === page ? "page" : undefined}
          >
            {target}
          </Link>
        </Fragment>
      ))}
      {next && (
        <Link className="icon-button" to={linkTo(next)} rel="next" aria-label={t("pagination.next")}>
          <ChevronRight className="mirrored" />
        </Link>
      )}
    </nav>
  );
}
