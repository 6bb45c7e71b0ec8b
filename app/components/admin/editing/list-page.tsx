import { ListPlus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { RecordLink } from "~/components/admin/record-link";
import type { PictureKey } from "~/domain/media/pictures";
import type { ListName } from "~/domain/workflows/editing/lists";
import { useTranslation } from "~/i18n/use-translation";
import { EmptyState } from "../../ui/empty-state";
import { Link } from "../../ui/navigation";
import { Pagination } from "../../ui/pagination";
import { AdminPage, type Paging } from "../admin-page";
import { SearchBox } from "../search-box";

export interface ListRow {
  id: number;
  title: string;
  details: { label: string; text: string }[];
  /** Undefined in a list that has no pictures. */
  picture?: PictureKey | null;
  isHidden: boolean;
  isCategoryHidden?: boolean;
}

export interface ShownList {
  name: ListName;
  rows: ListRow[];
  paging: Paging;
  isSearchable?: boolean;
}

export function ListPage({ name, rows, paging, isSearchable }: ShownList): ReactNode {
  const { t } = useTranslation();
  const isSearch = Boolean(useSearchParams()[0].get("q"));
  const add = (
    <Link className="button" to={`/admin/${name}/new`}>
      <Plus size={18} />
      {t(`admin.lists.${name}.add`)}
    </Link>
  );
  return (
    <AdminPage
      title={t(`admin.lists.${name}.title`)}
      intro={t(`admin.lists.${name}.intro`)}
      back="manage"
      action={add}
      width="medium"
    >
      {name === "zones" && (
        <div>
          <Link className="button secondary" to="/admin/zones/try">
            {t("admin.tryAddress.title")}
          </Link>
        </div>
      )}
      {isSearchable && <SearchBox label={t("admin.searchProducts")} />}
      {rows.length === 0 ? (
        <EmptyState
          icon={ListPlus}
          title={t(isSearch ? "admin.nothingFound" : "admin.nothingYet")}
          text={t(isSearch ? "admin.nothingFoundText" : "admin.nothingYetText")}
        />
      ) : (
        <ul className="records">
          {rows.map(({ id, title, details, picture, isHidden, isCategoryHidden }) => (
            <RecordLink key={id} to={`/admin/${name}/${id}`} picture={picture}>
              <strong>{title}</strong>
              {isHidden && (
                <span className="tag quiet">
                  {t(name === "staff" ? "admin.fields.suspended" : "admin.fields.hidden")}
                </span>
              )}
              {isCategoryHidden && <span className="tag quiet">{t("admin.categoryHidden")}</span>}
              <p className="muted record-details">
                {details.map(({ label, text }) => (
                  <span key={label}>
                    {label}: <bdi>{text}</bdi>
                  </span>
                ))}
              </p>
            </RecordLink>
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}
