import { Images } from "lucide-react";
import type { ReactNode } from "react";
import type { GalleryItem } from "~/domain/content/showcase";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { EmptyState } from "../ui/empty-state";
import { Picture } from "../ui/picture";
import { InfoPage } from "./info-page";

interface GalleryGridProps {
  items: Localized<GalleryItem>[];
}

export function GalleryGrid({ items }: GalleryGridProps): ReactNode {
  return (
    <ul className="gallery-grid">
      {items.map(({ id, name, picture }) => (
        <li key={id}>
          <Picture picture={picture} width={380} phoneWidth={160} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function GalleryPage({ page, items }: GalleryGridProps & { page: "cards" | "gallery" }): ReactNode {
  const { t } = useTranslation();
  return (
    <InfoPage title={t(`pages.${page}`)} intro={t(`${page}.intro`)}>
      {items.length > 0 ? (
        <GalleryGrid items={items} />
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
