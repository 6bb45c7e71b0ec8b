import type { ReactNode } from "react";
import { localized } from "~/.server/web/i18n";
import { GalleryPage } from "~/components/info/gallery";
import type { PageHandle } from "~/components/layout/page-handle";
import type { GalleryItem } from "~/domain/content/showcase";
import { listGallery } from "~/domain/content/showcase.server";
import type { Localized } from "~/i18n/locale";
import type { Route } from "./+types/gallery";

export const handle: PageHandle = { cache: { params: [] }, robots: "sitemap" };

export async function loader(args: Route.LoaderArgs): Promise<Localized<GalleryItem>[]> {
  return localized(args, await listGallery());
}

export default function Gallery({ loaderData }: Route.ComponentProps): ReactNode {
  return <GalleryPage page="gallery" items={loaderData} />;
}
