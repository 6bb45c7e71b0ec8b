import { Images } from "lucide-react";
import type { ReactNode } from "react";
import type { Exhibit } from "~/domain/content/showcase";
import type { Localized } from "~/domain/text/locale";
import { useTranslation } from "~/i18n/use-translation";
import { EmptyState } from "../ui/empty-state";
import { Picture } from "../ui/picture";
import { InfoPage } from "./info-page";

interface ExhibitsProps {
  exhibits: Localized<Exhibit>[];
}

export function Exhibits({ exhibits }: ExhibitsProps): ReactNode {
  return (
    <ul className="exhibits">
      {exhibits.map(({ id, name, picture }) => (
        <li key={id}>
          <Picture picture={picture} width={380} phoneWidth={160} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function ExhibitsPage({ page, exhibits }: ExhibitsProps & { page: "cards" | "gallery" }): ReactNode {
  const { t } = useTranslation();
  return (
    <InfoPage title={t(`pages.${page}`)} intro={t(`${page}.intro`)}>
      {exhibits.length > 0 ? (
        <Exhibits exhibits={exhibits} />
      ) : (
        <EmptyState
          icon={Images}
          title={t(`${page}.emptyTitle`)}
          text={t(`${page}.emptyText`)}
          action={{ to: "/products", label: t("listing.browse") }}
        />
      )}
    </InfoPage>
  );
}
