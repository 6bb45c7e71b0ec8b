import type { ReactNode } from "react";
import { promiseToChosenCity } from "~/.server/web/city";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { redirectFromOldAddress } from "~/.server/web/old-addresses";
import { found, idParam, queryOf, redirectTo } from "~/.server/web/respond";
import { optionalSession, signInFirst } from "~/.server/web/session";
import { type CardProduct, ProductGrid } from "~/components/catalog/product-card";
import { ProductData } from "~/components/catalog/product-data";
import { ProductDetails, type ShownProduct } from "~/components/catalog/product-details";
import { ProductSection } from "~/components/catalog/product-section";
import { Benefits } from "~/components/layout/benefits";
import type { PageHandle } from "~/components/layout/page-handle";
import { PageMeta } from "~/components/layout/page-meta";
import { LineForm, type LineOptions } from "~/components/personalization/line-form";
import { ReviewCard } from "~/components/reviews/review-card";
import { Notice } from "~/components/ui/notice";
import { stockRefusal } from "~/domain/cart/cart";
import type { LineFormValues } from "~/domain/cart/schemas";
import { addForBuyNow, addToCart } from "~/domain/cart/write-line.server";
import { relatedProducts } from "~/domain/catalog/listings.server";
import type { Product, Rating } from "~/domain/catalog/product";
import { withoutAmpleStock } from "~/domain/catalog/product";
import { productIdIn, productPath } from "~/domain/catalog/product-path";
import { findProduct, findSellable, morePicturesOf } from "~/domain/catalog/products.server";
import { BUY_NOW_PATH } from "~/domain/checkout/choices";
import { waitingLine } from "~/domain/workflows/account/waiting-actions.server";
import type { Review } from "~/domain/workflows/reviews/review";
import { buyersRating, latestReviews } from "~/domain/workflows/reviews/reviews.server";
import type { Bilingual } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/product";
import { lineFormValues, lineOptions, readLineForm } from "./line-form.server";

export const handle: PageHandle<ProductPageData> = {
  i18n: ["problems", "account", "gifts"],
  cache: { params: ["variant"] },
  typedForm: ({ product }) => product.inStock && "line",
};

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

/** `/{categoryId}/{productId}` also matches every unknown two-part path, and those are pages that do not exist. */
async function productAt(params: { categoryId?: string; productId: string }): Promise<Product> {
  if (params.categoryId !== undefined) idParam(params.categoryId);
  const id = found(productIdIn(params.productId), params.categoryId ? "notFound" : "productNotFound");
  return found(await findProduct(id), "productNotFound");
}

/** What a visitor chose, when the cart refused it as they signed in. Or else the variant that a link names. */
async function earlierChoices(args: Route.LoaderArgs, { id, variants }: Product): Promise<LineFormValues | undefined> {
  const ticket = queryOf(args).get("waiting");
  const line = ticket && optionalSession(args) ? await waitingLine(ticket) : undefined;
  if (line?.productId === id) return lineFormValues(line);
  const linked = variants.find((variant) => String(variant.id) === queryOf(args).get("variant") && variant.stock !== 0);
  return linked && { variantId: String(linked.id) };
}

/** Another platform's `/products/12-red-roses` would pass for our product 12. */
async function leaveOldAddress(args: Route.LoaderArgs, product: Product): Promise<void> {
  const ownPaths = [`/products/${product.id}`, productPath(localized(args, product))];
  const moved = !ownPaths.includes(`/products/${args.params.productId}`) && (await redirectFromOldAddress(args));
  if (moved) throw moved;
}

interface ProductPageData {
  /** Its path in each language. */
  paths: Bilingual;
  product: ShownProduct;
  related: CardProduct[];
  options: LineOptions;
  values: LineFormValues | undefined;
  reviews: Review[];
  /** Without any samples. */
  buyersRating?: Rating;
}

export async function loader(args: Route.LoaderArgs): Promise<ProductPageData> {
  const product = withoutAmpleStock(await productAt(args.params));
  await leaveOldAddress(args, product);
  const promise = await promiseToChosenCity(args);
  const related = (await relatedProducts(product)).map(promise);
  const shown = { ...promise(product), morePictures: await morePicturesOf(product.id) };
  return {
    ...localized(args, { product: shown, related }),
    paths: {
      en: productPath({ ...product, name: product.name.en }),
      ar: productPath({ ...product, name: product.name.ar }),
    },
    options: await lineOptions(args, product),
    values: await earlierChoices(args, product),
    reviews: product.rating ? await latestReviews(product.id) : [],
    buyersRating: product.rating && (await buyersRating(product.id)),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const product = await productAt(args.params);
  const form = await readLineForm(args);
  if (!form.ok) return form.reply;

  const line = { productId: product.id, ...form.value };
  const session = optionalSession(args);
  if (!session) {
    // Said now, while the form can still come back with all that was typed.
    const sellable = await findSellable(product.id, line.variantId);
    if (!sellable.ok) return form.refuse(sellable);
    const shortage = stockRefusal(sellable.value, line.quantity);
    if (shortage) return form.refuse({ ...shortage, field: "quantity" });
    return signInFirst(
      args,
      { kind: form.isBuyNow ? "buyNow" : "addToCart", line },
      encodeURI(productPath(localized(args, product))),
    );
  }

  const added = await (form.isBuyNow ? addForBuyNow : addToCart)(session.customer.id, line);
  if (!added.ok) return form.refuse(added);
  return form.isBuyNow ? redirectTo(args, BUY_NOW_PATH) : redirectTo(args, "/cart", { toast: "cart.added" });
}

export default function ProductPage({
  loaderData: { product, paths, related, options, values, reviews, buyersRating },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { id, name, description, picture, category } = product;
  return (
    <div key={id} className="container page stack product-page">
      <PageMeta title={name} description={description} canonical={paths} picture={picture} />
      <ProductData product={product} rating={buyersRating} />
      <ProductDetails product={product} variantId={values?.variantId}>
        {product.inStock ? (
          <LineForm
            options={options}
            values={values}
            submitLabel={t("product.addToCart")}
            hasBuyNow
            lastResult={actionData}
          />
        ) : (
          <Notice tone="waiting">{t("product.soldOutText")}</Notice>
        )}
      </ProductDetails>
      <Benefits />
      {reviews.length > 0 && (
        <ProductSection id="reviews" title={t("reviews.title")} more={`/products/${id}/reviews`}>
          {reviews.map((review) => (
            <ReviewCard key={review.id} review={review} />
          ))}
        </ProductSection>
      )}
      {related.length > 0 && (
        <ProductSection title={t("product.related")} more={`/categories/${category.id}`}>
          <ProductGrid id="related" layout="rail" products={related} />
        </ProductSection>
      )}
    </div>
  );
}
