import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { countParam, queryOf } from "~/.server/web/respond";
import { AdminPage, type Paging } from "~/components/admin/admin-page";
import { RecordLink } from "~/components/admin/record-link";
import { SearchBox } from "~/components/admin/search-box";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import { Ltr, PhoneNumber, UserText } from "~/components/ui/text";
import { type CustomerRecord, searchCustomers } from "~/domain/customers/look-up.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/customers";

export function loader(args: Route.LoaderArgs): Promise<Paging & { rows: CustomerRecord[] }> {
  return searchCustomers(queryOf(args).get("q") ?? "", countParam(args, "page") ?? 1);
}

export default function Customers({ loaderData: { rows, ...paging } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const isSearch = Boolean(useSearchParams()[0].get("q"));
  return (
    <AdminPage title={t("admin.customers.title")} back="manage" width="medium">
      <SearchBox label={t("admin.customers.search")} />
      {rows.length === 0 ? (
        <EmptyState
          icon={Users}
          title={t(isSearch ? "admin.nothingFound" : "admin.customers.none")}
          text={t(isSearch ? "admin.nothingFoundText" : "admin.customers.noneText")}
        />
      ) : (
        <ul className="records">
          {rows.map(({ id, name, phone, email }) => (
            <RecordLink key={id} to={`/admin/customers/${id}`}>
              <strong>
                <UserText>{name}</UserText>
              </strong>
              <p className="muted record-details">
                <PhoneNumber phone={phone} />
                <Ltr>{email}</Ltr>
              </p>
            </RecordLink>
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}
