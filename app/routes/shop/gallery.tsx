import type { ReactNode } from "react";
import { localized } from "~/.server/http/i18n";
import { ExhibitsPage } from "~/components/info/exhibits";
import type { Exhibit } from "~/domain/content/showcase";
import { listGallery } from "~/domain/content/showcase.server";
import type { Localized } from "~/domain/text/locale";
import type { Route } from "./+types/gallery";

export async function loader(args: Route.LoaderArgs): Promise<Localized<Exhibit>[]> {
  return localized(args, await listGallery());
}

export default function Gallery({ loaderData }: Route.ComponentProps): ReactNode {
  return <ExhibitsPage page="gallery" exhibits={loaderData} />;
}
