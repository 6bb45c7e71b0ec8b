import type { ParseKeys } from "i18next";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { countParam, queryOf } from "~/.server/web/respond";
import type { Paging } from "~/components/admin/admin-page";
import { AdminPage, Tabs } from "~/components/admin/admin-page";
import { fullLabelOf } from "~/components/admin/editing/edit-input";
import { EmptyState } from "~/components/ui/empty-state";
import { Link } from "~/components/ui/navigation";
import { Pagination } from "~/components/ui/pagination";
import { Money, UserText } from "~/components/ui/text";
import { formatInstant } from "~/domain/shared/format";
import type { AuditArea, LoggedEntry } from "~/domain/staff/audit";
import { AUDIT_AREAS } from "~/domain/staff/audit";
import { readAuditLog } from "~/domain/staff/audit.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/audit-log";

export async function loader(args: Route.LoaderArgs): Promise<Paging & { rows: LoggedEntry[]; area?: AuditArea }> {
  const area = AUDIT_AREAS.find((name) => name === queryOf(args).get("area"));
  return { ...(await readAuditLog(area, countParam(args, "page") ?? 1)), area };
}

export default function AuditLog({ loaderData: { rows, area, ...paging } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const tabs = [undefined, ...AUDIT_AREAS].map((name) => ({
    to: name ? `/admin/log?area=${name}` : "/admin/log",
    label: name ? t(`admin.log.areas.${name}`) : t("orders.all"),
    isCurrent: name === area,
  }));
  return (
    <AdminPage title={t("admin.log.title")} back="manage" width="medium">
      <Tabs label={t("admin.log.title")} tabs={tabs} />
      {rows.length === 0 ? (
        <EmptyState icon={ScrollText} title={t("admin.nothingYet")} text={t("admin.log.empty")} />
      ) : (
        <ul className="records">
          {rows.map((entry) => (
            <Entry key={entry.id} {...entry} />
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}

function Entry({ at, staffName, action, subject, path = "", orderId, amount, changes = [] }: LoggedEntry): ReactNode {
  const { t, has } = useTranslation();
  const [, , list] = path.split("/");
  const listTitle = [`admin.lists.${list}.title`, `admin.${list}.title`].find(has);
  const quoted = (value: string): string =>
    value ? `\u2068${value === "on" ? t("admin.log.ticked") : value}\u2069` : t("admin.log.nothing");
  return (
    <li className="record">
      <div>
        <strong>{t(`admin.log.actions.${action}`)}</strong>{" "}
        {listTitle && (
          <Link className="link" to={path}>
            {t(listTitle as ParseKeys)}
          </Link>
        )}{" "}
        {orderId && (
          <Link className="link" to={`/admin/orders/${orderId}`}>
            {t("order.title", { id: orderId })}
          </Link>
        )}{" "}
        <UserText>{subject}</UserText> {amount !== undefined && <Money amount={amount} exact />}
        {changes.map(({ field, from, to }) => (
          <p key={field} className="typed">
            {from || to
              ? t("admin.order.fromTo", { label: fullLabelOf(t, field), from: quoted(from), to: quoted(to) })
              : fullLabelOf(t, field)}
          </p>
        ))}
        <p className="muted">
          {staffName ? <UserText>{staffName}</UserText> : t("admin.log.command")} · {formatInstant(t, at)}
        </p>
      </div>
    </li>
  );
}
