import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Link } from "../ui/navigation";
import { Ltr } from "../ui/text";
import { CollectionLinks } from "./collection-links";
import { AppLinks, PaymentLogos, SocialLinks } from "./footer-brands";
import { Logo } from "./logo";
import { useShell } from "./shell-data";

const SERVICE_PAGES = [
  "contact-us",
  "track-order",
  "faqs",
  "shipping-policy",
  "forgot-password",
  "privacy-policy",
  "terms-conditions",
] as const;
const ABOUT_PAGES = ["about-us", "branches", "cards", "gallery"] as const;

type FooterPage = (typeof SERVICE_PAGES | typeof ABOUT_PAGES)[number];

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { shop, today, emptyPages } = useShell();
  const linksTo = (pages: readonly FooterPage[]): ReactNode =>
    pages.map((page) => (
      <Link key={page} to={`/${page}`}>
        {t(`pages.${page}`)}
      </Link>
    ));

  return (
    <footer className="site-footer">
      <div className="container footer-columns">
        <div className="footer-about">
          <Logo />
          <p>{shop.description}</p>
          <SocialLinks />
        </div>
        <LinkColumn title={t("footer.shop")}>
          <CollectionLinks of="categories" />
          <Link to="/products">{t("listing.all")}</Link>
        </LinkColumn>
        <LinkColumn title={t("footer.service")}>{linksTo(SERVICE_PAGES)}</LinkColumn>
        <LinkColumn title={t("footer.about")}>
          {linksTo(ABOUT_PAGES.filter((page) => !emptyPages?.includes(page)))}
        </LinkColumn>
        <AppLinks />
      </div>
      <div className="container spread footer-legal">
        <div>
          <p>{t("footer.copyright", { year: today.slice(0, 4), name: shop.name })}</p>
          <Registrations />
        </div>
        <PaymentLogos />
      </div>
    </footer>
  );
}

/** The address and numbers that Saudi e-commerce law asks a shop to show. */
export function Registrations(): ReactNode {
  const { t } = useTranslation();
  const { address, commercialRegistration, vatNumber } = useShell().shop;
  return (
    <p className="row registrations">
      {address && <span>{address}</span>}
      {commercialRegistration && (
        <span>
          {t("footer.commercialRegistration")} <Ltr>{commercialRegistration}</Ltr>
        </span>
      )}
      {vatNumber && (
        <span>
          {t("footer.vatNumber")} <Ltr>{vatNumber}</Ltr>
        </span>
      )}
    </p>
  );
}

function LinkColumn({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <nav aria-label={title}>
      <h2>{title}</h2>
      {children}
    </nav>
  );
}
