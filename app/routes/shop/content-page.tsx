import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { localeOf, translator } from "~/.server/web/i18n";
import { found } from "~/.server/web/respond";
import { ContactDetails } from "~/components/info/contact-details";
import { ContentBody } from "~/components/info/content-body";
import { Registrations } from "~/components/layout/footer";
import type { PageHandle } from "~/components/layout/page-handle";
import { PageMeta } from "~/components/layout/page-meta";
import { Link } from "~/components/ui/navigation";
import { firstParagraph, type PageBody, slugOfPath } from "~/domain/content/pages";
import { getPageBody } from "~/domain/content/pages.server";
import type { ContentSlug } from "~/domain/content/slugs";
import { formatMoney } from "~/domain/shared/format";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/content-page";

export const handle: PageHandle = { cache: { params: [] }, robots: "sitemap" };

export async function loader(args: Route.LoaderArgs): Promise<{ slug: ContentSlug; body: PageBody }> {
  const slug = found(slugOfPath(args.url.pathname));
  const body = await getPageBody(slug, localeOf(args), (amount) => formatMoney(translator(args), amount));
  return { slug, body };
}

export default function ContentPage({ loaderData: { slug, body } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const title = t(`pages.${slug}`);
  return (
    <div className="container page stack content-page">
      <PageMeta title={title} description={firstParagraph(body)} canonical={`/${slug}`} />
      <h1>{title}</h1>
      <ContentBody body={body} asQuestions={slug === "faqs"} />
      <div className="card content-contact">
        <ContactDetails />
        <Link className="text-button" to="/contact-us">
          <MessageCircle size={18} />
          {t("pages.contact-us")}
        </Link>
        <Registrations />
      </div>
    </div>
  );
}
