import type { ReactNode } from "react";
import { localized } from "~/.server/http/i18n";
import { ExhibitsPage } from "~/components/info/exhibits";
import type { Exhibit } from "~/domain/content/showcase";
import { listCardDesigns } from "~/domain/content/showcase.server";
import type { Localized } from "~/domain/text/locale";
import type { Route } from "./+types/cards";

export async function loader(args: Route.LoaderArgs): Promise<Localized<Exhibit>[]> {
  return localized(args, await listCardDesigns());
}

export default function Cards({ loaderData }: Route.ComponentProps): ReactNode {
  return <ExhibitsPage page="cards" exhibits={loaderData} />;
}
