import { Heart, type LucideIcon, Search, ShoppingBag, User } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { Avatar } from "../account/avatar";
import { SignInLink } from "../auth/auth-dialog-provider";
import { SearchForm } from "../catalog/search-form";
import { useFavoriteIds } from "../catalog/use-favorite-ids";
import { CollectionLinks, PageLink } from "../layout/collection-links";
import { Logo } from "../layout/logo";
import { useShell } from "../layout/shell-data";
import { Chevron } from "../ui/chevron";
import { Menu } from "../ui/menu";
import { Link } from "../ui/navigation";
import { MobileMenu } from "./mobile-menu";
import { TopBar } from "./top-bar";

export function Header(): ReactNode {
  const { t } = useTranslation();
  const { customer, occasions, hasOffers } = useShell();
  const favoriteCount = useFavoriteIds().size;
  return (
    <header className="site-header">
      <TopBar />
      <div className="container masthead">
        <MobileMenu />
        <Logo />
        <SearchForm label={t("search.label")} />
        <div className="header-actions">
          <Link className="icon-button phone-only" to="/search" aria-label={t("search.title")}>
            <Search size={22} />
          </Link>
          <CountLink to="/profile/favorites" icon={Heart} label={t("header.favorites")} count={favoriteCount} />
          <CountLink to="/cart" icon={ShoppingBag} label={t("header.cart")} count={customer?.cartCount ?? 0} />
          {customer ? (
            <Link className="icon-button" to="/profile" aria-label={t("header.profile")}>
              <Avatar picture={customer.avatar} size={30} />
            </Link>
          ) : (
            <SignInLink className="icon-button" aria-label={t("auth.login")}>
              <User size={22} />
            </SignInLink>
          )}
        </div>
      </div>
      <nav className="container main-nav" aria-label={t("header.categories")}>
        {occasions.length > 0 && (
          <Menu className="dropdown">
            <summary>
              {t("header.occasions")}
              <Chevron size={16} />
            </summary>
            <div className="menu-list">
              <CollectionLinks of="occasions" />
            </div>
          </Menu>
        )}
        <CollectionLinks of="categories" />
        {hasOffers && <PageLink to="/offers">{t("listing.offers")}</PageLink>}
        <PageLink to="/fresh-picks">{t("listing.freshPicks")}</PageLink>
      </nav>
    </header>
  );
}

export function PlainHeader(): ReactNode {
  return (
    <header className="site-header">
      <TopBar isPlain />
      <div className="plain-masthead">
        <Logo />
      </div>
    </header>
  );
}

interface CountLinkProps {
  to: string;
  icon: LucideIcon;
  label: string;
  count: number;
}

function CountLink({ to, icon: Icon, label, count }: CountLinkProps): ReactNode {
  return (
    <Link className="icon-button" to={to}>
      <Icon size={22} />
      <span className="visually-hidden">{label} </span>
      {count > 0 && <span className="badge">{count > 99 ? "99+" : count}</span>}
    </Link>
  );
}
