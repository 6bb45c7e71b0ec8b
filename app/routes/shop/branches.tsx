import { Store } from "lucide-react";
import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { BranchCard } from "~/components/info/branch-card";
import { InfoPage } from "~/components/info/info-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { EmptyState } from "~/components/ui/empty-state";
import type { Branch } from "~/domain/delivery/places";
import { listBranches } from "~/domain/delivery/places.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/branches";

export const handle: PageHandle = { cache: { params: [] }, robots: "sitemap" };

export async function loader(args: Route.LoaderArgs): Promise<Localized<Branch>[]> {
  return localized(args, await listBranches());
}

export default function Branches({ loaderData: branches }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <InfoPage title={t("pages.branches")} intro={t("branches.intro")}>
      {branches.length > 0 ? (
        <ul className="branches">
          {branches.map((branch) => (
            <BranchCard key={branch.id} branch={branch} />
          ))}
        </ul>
      ) : (
        <EmptyState icon={Store} title={t("branches.emptyTitle")} text={t("branches.emptyText")} />
      )}
    </InfoPage>
  );
}
