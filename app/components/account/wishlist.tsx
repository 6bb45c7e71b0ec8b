import { Heart, X } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { Confirmation } from "~/components/forms/confirmation";
import { TapShield } from "~/components/forms/tap-shield";
import { PriceTag } from "~/components/ui/price-tag";
import type { Product } from "~/domain/catalog/product";
import { productPath } from "~/domain/catalog/product-path";
import type { Localized } from "~/i18n/locale";
import { useHere } from "~/i18n/use-locale";
import { useTranslation } from "~/i18n/use-translation";
import { SignInLink } from "../auth/auth-dialog-provider";
import { PrivateHeading } from "../layout/private-heading";
import { useShell } from "../layout/shell-data";
import { EmptyState } from "../ui/empty-state";
import { Form, HiddenFields, Link } from "../ui/navigation";
import { Picture } from "../ui/picture";
import "./wishlist.css";

export function Wishlist({ products }: { products: Localized<Product>[] }): ReactNode {
  const { t } = useTranslation();
  const { customer } = useShell();
  const next = useHere();
  const { pathname, search } = useLocation();
  if (products.length > 0 && new URLSearchParams(search).get("confirm") === "clear") {
    return (
      <Confirmation
        question={t("favorites.clearQuestion")}
        confirm={t("favorites.clear")}
        action={pathname}
        back={{ to: pathname, label: t("form.cancel") }}
      >
        <HiddenFields values={{ intent: "clear" }} />
      </Confirmation>
    );
  }
  return (
    <>
      <PrivateHeading title={t("account.tabs.favorites")}>
        {products.length > 0 && (
          <Link className="text-button" to={`${pathname}?confirm=clear`}>
            {t("favorites.clear")}
          </Link>
        )}
      </PrivateHeading>
      {products.length === 0 ? (
        <EmptyState
          icon={Heart}
          title={t("favorites.emptyTitle")}
          text={t(customer ? "favorites.emptyText" : "favorites.visitorText")}
          action={{ to: "/products", label: t("listing.browse") }}
        >
          {!customer && <SignInLink className="button">{t("auth.login")}</SignInLink>}
        </EmptyState>
      ) : (
        <div className="card wishlist">
          <TapShield buttons={products.length} />
          <div className="wishlist-row wishlist-head muted" aria-hidden>
            <span>{t("favorites.products")}</span>
            <span>{t("favorites.price")}</span>
            <span>{t("product.addToCart")}</span>
          </div>
          <ul>
            {products.map((product) => (
              <WishlistRow key={product.id} product={product} next={next} />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function WishlistRow({ product, next }: { product: Localized<Product>; next: string }): ReactNode {
  const { t } = useTranslation();
  const { id, name } = product;
  return (
    <li className="wishlist-row">
      <Link className="wishlist-product" to={productPath(product)}>
        <Picture picture={product.picture} width={72} />
        <span>
          {name}
          <span className="muted">{product.category.name}</span>
        </span>
      </Link>
      <p>
        <PriceTag {...product} />
      </p>
      {product.inStock ? (
        <Link className="button secondary" to={productPath(product)}>
          {t("product.addToCart")}
          <span className="visually-hidden">: {name}</span>
        </Link>
      ) : (
        <span className="muted">{t("product.soldOut")}</span>
      )}
      <Form replace preventScrollReset>
        <HiddenFields values={{ productId: id, favorite: 0, next }} />
        <button type="submit" className="icon-button" aria-label={t("favorites.remove", { name })}>
          <X size={20} />
        </button>
      </Form>
    </li>
  );
}
