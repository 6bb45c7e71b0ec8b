import type { ReactNode } from "react";
import { promiseToChosenCity } from "~/.server/web/city";
import { localized } from "~/.server/web/i18n";
import { type HomeData, HomePage } from "~/components/home/home-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { PageMeta } from "~/components/layout/page-meta";
import { newestIn } from "~/domain/catalog/listings.server";
import { HOME_SECTIONS } from "~/domain/content/showcase";
import { currentSeason, listGallery, listSlides } from "~/domain/content/showcase.server";
import { storefront } from "~/domain/workflows/storefront.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/home";

export const handle: PageHandle = { cache: { params: [] }, robots: "sitemap" };

const SHOWN = { featured: 5, newest: 10, topSelling: 8, freshPicks: 5, gallery: 6 };

export async function loader(args: Route.LoaderArgs): Promise<HomeData> {
  const promise = await promiseToChosenCity(args);
  const { occasions } = await storefront();
  const season = await currentSeason();
  const occasion = occasions.find(({ id }) => id === season?.occasionId);
  const path = occasion ? `/catalogs/${occasion.id}` : "/products";

  return localized(args, {
    slides: await listSlides(),
    banner: season && { ...season.banner, path },
    sections: season?.sections ?? [...HOME_SECTIONS],
    featured: occasion && {
      title: occasion.name,
      more: path,
      products: (await newestIn({ kind: "occasion", id: occasion.id }, SHOWN.featured)).map(promise),
    },
    occasions,
    topSelling: (await newestIn({ kind: "topSelling" }, SHOWN.topSelling)).map(promise),
    newest: (await newestIn({ kind: "all" }, SHOWN.newest)).map(promise),
    freshPicks: (await newestIn({ kind: "freshPicks" }, SHOWN.freshPicks)).map(promise),
    gallery: (await listGallery()).slice(0, SHOWN.gallery),
  });
}

export default function Home({ loaderData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageMeta title={t("home.title")} picture={loaderData.slides[0]?.picture} />
      <HomePage {...loaderData} />
    </>
  );
}
