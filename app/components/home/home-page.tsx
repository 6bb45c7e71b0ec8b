import { Flower2 } from "lucide-react";
import type { ReactNode } from "react";
import { DayChooser } from "~/components/catalog/day-chooser";
import type { Occasion } from "~/domain/catalog/product";
import type { GalleryItem, HomeSection, Slide } from "~/domain/content/showcase";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { type CardProduct, ProductGrid } from "../catalog/product-card";
import { ProductSection } from "../catalog/product-section";
import { GalleryGrid } from "../info/gallery";
import { Benefits } from "../layout/benefits";
import { EmptyState } from "../ui/empty-state";
import { Banner, Carousel } from "./carousel";
import { OccasionLinks } from "./occasion-links";
import "./home.css";

interface Shelf {
  title: string;
  more: string;
  products: CardProduct[];
}

export interface HomeData {
  slides: Localized<Slide>[];
  banner?: Localized<Slide>;
  sections: HomeSection[];
  /** The occasion of the season. */
  featured?: Shelf;
  occasions: Localized<Occasion>[];
  topSelling: CardProduct[];
  newest: CardProduct[];
  freshPicks: CardProduct[];
  gallery: Localized<GalleryItem>[];
}

export function HomePage({
  slides,
  banner,
  sections,
  featured,
  occasions,
  topSelling,
  newest,
  freshPicks,
  gallery,
}: HomeData): ReactNode {
  const { t } = useTranslation();
  // Under that heading, a "Best seller" flag on every card would say nothing.
  const unflagged = topSelling.map((product) => ({ ...product, bestSeller: false }));
  const shelf = (id: string, layout: "grid" | "rail", { title, more, products }: Shelf): ReactNode =>
    products.length > 0 && (
      <ProductSection key={id} title={title} more={more}>
        <ProductGrid id={id} layout={layout} products={products} />
      </ProductSection>
    );
  const shown: Record<HomeSection, ReactNode> = {
    featured: featured && shelf("season", "rail", featured),
    occasions: occasions.length > 0 && (
      <ProductSection key="occasions" title={t("home.occasions")}>
        <OccasionLinks occasions={occasions} />
      </ProductSection>
    ),
    topSelling: shelf("top", "grid", {
      title: t("listing.topSelling"),
      more: "/top-selling-products",
      products: unflagged,
    }),
    newest: shelf("new", "rail", { title: t("home.newest"), more: "/products", products: newest }),
    freshPicks: shelf("fresh", "rail", { title: t("listing.freshPicks"), more: "/fresh-picks", products: freshPicks }),
  };

  return (
    <div className="container page stack home">
      <h1 className="visually-hidden">{t("home.title")}</h1>
      {banner && <Banner slide={banner} />}
      {slides[0] && <Carousel slides={slides} />}
      {slides[0] && !banner && <Banner slide={slides[0]} isForPhones />}
      {newest.length > 0 && <DayChooser next="/products" />}
      <Benefits />
      {sections.map((section) => shown[section])}
      {newest.length === 0 && <EmptyState icon={Flower2} title={t("home.emptyTitle")} text={t("home.emptyText")} />}
      {gallery.length > 0 && (
        <ProductSection title={t("home.gallery")} more="/gallery">
          <GalleryGrid items={gallery} />
        </ProductSection>
      )}
    </div>
  );
}
