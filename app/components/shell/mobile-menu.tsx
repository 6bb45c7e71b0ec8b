import { Menu as MenuIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Avatar } from "../account/avatar";
import { SignInLink } from "../auth/auth-dialog-provider";
import { CollectionLinks, PageLink } from "../layout/collection-links";
import { LanguageForm } from "../layout/preferences";
import { useShell } from "../layout/shell-data";
import { Chevron } from "../ui/chevron";
import { Menu } from "../ui/menu";
import { Form, Link } from "../ui/navigation";
import { UserText } from "../ui/text";

export function MobileMenu(): ReactNode {
  const { t } = useTranslation();
  const { customer, occasions, hasOffers, shop } = useShell();
  return (
    <Menu className="mobile-menu phone-only">
      <summary className="icon-button" aria-label={t("header.menu")}>
        <MenuIcon size={22} />
        <X size={22} className="close" />
      </summary>
      <nav className="menu-list" aria-label={t("header.menu")}>
        <p className="logo">{shop.name}</p>
        <PageLink to="/">{t("header.home")}</PageLink>
        {occasions.length > 0 && (
          <Expander label={t("header.occasions")}>
            <div className="menu-list">
              <CollectionLinks of="occasions" />
            </div>
          </Expander>
        )}
        <CollectionLinks of="categories" />
        {hasOffers && <PageLink to="/offers">{t("listing.offers")}</PageLink>}
        <hr />
        <Expander label={t("header.language")}>
          <LanguageForm />
        </Expander>
        {customer ? (
          <>
            <Link to="/profile">
              <UserText>{customer.firstName}</UserText>
              <Avatar picture={customer.avatar} size={30} />
            </Link>
            <Form action="/logout" className="menu-list">
              <button type="submit">{t("auth.logout")}</button>
            </Form>
          </>
        ) : (
          <SignInLink>{t("auth.login")}</SignInLink>
        )}
      </nav>
    </Menu>
  );
}

function Expander({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details suppressHydrationWarning>
      <summary>
        {label}
        <Chevron size={18} />
      </summary>
      {children}
    </details>
  );
}
