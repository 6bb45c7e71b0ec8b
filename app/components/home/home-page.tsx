import { Flower2 } from "lucide-react";
import type { ReactNode } from "react";
import { DayChooser } from "~/components/catalog/day-chooser";
import type { Occasion } from "~/domain/catalog/product";
import type { GalleryItem, Slide } from "~/domain/content/showcase";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { type CardProduct, ProductGrid } from "../catalog/product-card";
import { ProductSection } from "../catalog/product-section";
import { GalleryGrid } from "../info/gallery";
import { Benefits } from "../layout/benefits";
import { EmptyState } from "../ui/empty-state";
import { Carousel, PhoneWelcome } from "./carousel";
import { OccasionLinks } from "./occasion-links";
import "./home.css";

export interface HomeData {
  slides: Localized<Slide>[];
  occasions: Localized<Occasion>[];
  topSelling: CardProduct[];
  newest: CardProduct[];
  freshPicks: CardProduct[];
  gallery: Localized<GalleryItem>[];
}

export function HomePage({ slides, occasions, topSelling, newest, freshPicks, gallery }: HomeData): ReactNode {
  const { t } = useTranslation();
  // Under that heading, a "Best seller" flag on every card would say nothing.
  const unflagged = topSelling.map((product) => ({ ...product, bestSeller: false }));
  const sections = [
    { id: "top", title: t("listing.topSelling"), more: "/top-selling-products", products: unflagged, layout: "grid" },
    { id: "new", title: t("home.newest"), more: "/products", products: newest, layout: "rail" },
    { id: "fresh", title: t("listing.freshPicks"), more: "/fresh-picks", products: freshPicks, layout: "rail" },
  ] as const;

  return (
    <div className="container page stack home">
      <h1 className="visually-hidden">{t("home.title")}</h1>
      {slides[0] && (
        <>
          <Carousel slides={slides} />
          <PhoneWelcome slide={slides[0]} />
        </>
      )}
      {newest.length > 0 && <DayChooser next="/products" />}
      <Benefits />
      {occasions.length > 0 && (
        <ProductSection title={t("home.occasions")}>
          <OccasionLinks occasions={occasions} />
        </ProductSection>
      )}
      {sections
        .filter(({ products }) => products.length > 0)
        .map(({ title, more, ...grid }) => (
          <ProductSection key={grid.id} title={title} more={more}>
            <ProductGrid {...grid} />
          </ProductSection>
        ))}
      {newest.length === 0 && <EmptyState icon={Flower2} title={t("home.emptyTitle")} text={t("home.emptyText")} />}
      {gallery.length > 0 && (
        <ProductSection title={t("home.gallery")} more="/gallery">
          <GalleryGrid items={gallery} />
        </ProductSection>
      )}
    </div>
  );
}
