import type { ReactNode } from "react";
import { useShell } from "~/components/layout/shell-data";
import { Ltr } from "~/components/ui/text";
import { LOCALES } from "~/i18n/locale";
import { localizePath } from "~/i18n/paths";
import { useTranslation } from "~/i18n/use-translation";

export function FeedAddresses(): ReactNode {
  const { t } = useTranslation();
  const { origin } = useShell();
  return (
    <section className="card stack tight">
      <h2>{t("admin.marketing.feeds")}</h2>
      <p className="muted">{t("admin.marketing.feedsText")}</p>
      {LOCALES.map((locale) => origin + localizePath(locale, "/feeds/products.xml")).map((url) => (
        <p key={url}>
          <a className="link feed-address" href={url}>
            <Ltr>{url}</Ltr>
          </a>
        </p>
      ))}
    </section>
  );
}
