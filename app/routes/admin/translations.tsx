import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { countParam } from "~/.server/web/respond";
import type { Paging } from "~/components/admin/admin-page";
import { AdminPage } from "~/components/admin/admin-page";
import { RecordLink } from "~/components/admin/record-link";
import { EmptyState } from "~/components/ui/empty-state";
import { Pagination } from "~/components/ui/pagination";
import type { Untranslated } from "~/domain/workflows/editing/untranslated.server";
import { untranslatedPage } from "~/domain/workflows/editing/untranslated.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/translations";

export function loader(args: Route.LoaderArgs): Promise<Paging & { rows: Untranslated[] }> {
  return untranslatedPage(countParam(args, "page") ?? 1);
}

export default function Translations({ loaderData: { rows, ...paging } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage title={t("admin.translations.title")} intro={t("admin.translations.intro")} back="manage" width="medium">
      {rows.length === 0 ? (
        <EmptyState icon={Languages} title={t("admin.translations.none")} text={t("admin.translations.noneText")} />
      ) : (
        <ul className="records">
          {rows.map(({ path, name, part }) => (
            <RecordLink key={path} to={path}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <p className="muted">{t(`admin.translations.parts.${part}`)}</p>
            </RecordLink>
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}
