import type { ReactNode } from "react";
import { describeSetback, refusalMessage } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { queryOf } from "~/.server/web/respond";
import { optionalSession, signInGuard } from "~/.server/web/session";
import { type CartData, CartPage } from "~/components/cart/cart-page";
import { CART_FORM } from "~/components/cart/use-cart-form";
import type { PageHandle } from "~/components/layout/page-handle";
import type { Cart } from "~/domain/cart/cart";
import { getCart } from "~/domain/cart/cart.server";
import { cartRefusal } from "~/domain/checkout/checkout.server";
import { getSettings } from "~/domain/settings/settings.server";
import type { Refusal } from "~/domain/shared/result";
import type { Route } from "./+types/cart";

export const handle: PageHandle<CartData> = {
  i18n: ["problems", "account", "checkout"],
  robots: "disallow",
  typedForm: ({ lines, isClearing }) => lines.length > 0 && !isClearing && CART_FORM,
};

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

/** A visitor sees an empty cart, and must sign in to change it. */
export const middleware: Route.MiddlewareFunction[] = [
  (args, next) => (["GET", "HEAD"].includes(args.request.method) ? next() : signInGuard(args, next)),
];

export async function loader(args: Route.LoaderArgs): Promise<CartData> {
  const session = optionalSession(args);
  const { lines, coupon }: Cart = session ? await getCart(session.customer.id) : { lines: [] };
  const { vatNumber, vatPercent, freeDeliveryFrom } = await getSettings();
  const describe = (refusal: Refusal | undefined): string | undefined => refusal && refusalMessage(args, refusal);
  return localized(args, {
    lines: lines.map(({ refusal, ...line }) => ({ ...line, problem: describe(refusal) })),
    coupon: coupon && { code: coupon.code, kind: coupon.kind, value: coupon.value, problem: describe(coupon.refusal) },
    isClearing: queryOf(args).get("confirm") === "clear",
    notOrdered: queryOf(args).has("notOrdered") ? describeSetback(args, cartRefusal({ lines })) : undefined,
    rules: { vatNumber, vatPercent, freeDeliveryFrom },
  });
}

export { submitCartForm as action } from "./cart-form.server";

export default function CartRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <CartPage {...loaderData} />;
}
