import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { type PictureKey, picturePath } from "~/domain/media/pictures";
import type { Bilingual } from "~/i18n/locale";
import { DEFAULT_LOCALE, LOCALES, type Locale } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import { useLocale } from "~/i18n/use-locale";
import { useShell } from "./shell-data";

const OPEN_GRAPH_LOCALES: Record<Locale, string> = { en: "en_US", ar: "ar_SA" };

interface PageMetaProps {
  title: string;
  description?: string;
  /** The page's one true path, when it has several or a query that matters. */
  canonical?: string | Bilingual;
  picture?: PictureKey | null;
  /** Keeps the page out of search engines. */
  unlisted?: boolean;
}

/** The title, and what crawlers and link previews read. React moves these into the head. */
export function PageMeta({ title, description, canonical, picture, unlisted }: PageMetaProps): ReactNode {
  const { origin, shop } = useShell();
  const { pathname } = useLocation();
  const locale = useLocale();
  const urlIn = (language: Locale): string =>
    origin +
    localizePath(language, typeof canonical === "object" ? encodeURI(canonical[language]) : (canonical ?? pathname));
  const summary = description || shop.description;
  const image = picture ? picturePath({ key: picture, size: 720, format: "jpg" }) : "/icon-512.png";

  return (
    <>
      <title>{`${title} | ${shop.name}`}</title>
      <meta name="description" content={summary} />
      {unlisted ? (
        <meta name="robots" content="noindex" />
      ) : (
        <>
          <link rel="canonical" href={urlIn(locale)} />
          {LOCALES.map((language) => (
            <link key={language} rel="alternate" hrefLang={language} href={urlIn(language)} />
          ))}
          <link rel="alternate" hrefLang="x-default" href={urlIn(DEFAULT_LOCALE)} />
          <meta property="og:type" content="website" />
          <meta property="og:site_name" content={shop.name} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={summary} />
          <meta property="og:url" content={urlIn(locale)} />
          <meta property="og:image" content={origin + image} />
          <meta property="og:locale" content={OPEN_GRAPH_LOCALES[locale]} />
        </>
      )}
    </>
  );
}
