import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { type FormReply, parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { fail, redirectTo, stayOn } from "~/.server/web/respond";
import { currentCustomer, optionalSession, signInGuard } from "~/.server/web/session";
import { type CartData, CartPage } from "~/components/cart/cart-page";
import type { PageHandle } from "~/components/layout/page-handle";
import { applyCoupon } from "~/domain/cart/apply-coupon.server";
import type { Cart } from "~/domain/cart/cart";
import { getCart } from "~/domain/cart/cart.server";
import { clearCart, removeLine, setCartCoupon, setQuantity } from "~/domain/cart/change-cart.server";
import { couponSchema, lineQuantitySchema, lineSchema } from "~/domain/cart/schemas";
import { getSettings } from "~/domain/settings/settings.server";
import { LIMITS } from "~/domain/shared/limits";
import type { Route } from "./+types/cart";

export const handle: PageHandle = { i18n: ["problems", "account", "checkout"], robots: "disallow" };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

/** A visitor sees an empty cart, and must sign in to change it. */
export const middleware: Route.MiddlewareFunction[] = [
  (args, next) => (["GET", "HEAD"].includes(args.request.method) ? next() : signInGuard(args, next)),
];

export async function loader(args: Route.LoaderArgs): Promise<CartData> {
  const session = optionalSession(args);
  const { lines, coupon }: Cart = session ? await getCart(session.customer.id) : { lines: [] };
  const { vatNumber, vatPercent, freeDeliveryFrom } = await getSettings();
  return localized(args, {
    lines,
    coupon: coupon && { code: coupon.code, kind: coupon.kind, value: coupon.value, refusal: coupon.refusal },
    rules: { vatNumber, vatPercent, freeDeliveryFrom },
  });
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id: customerId } = currentCustomer(args);
  const { fields } = await readBody(args);

  switch (fields.get("intent")) {
    case "quantity": {
      const refused = await saveQuantities(args, customerId, fields);
      return refused ?? (fields.get("goTo") === "checkout" ? redirectTo(args, "/checkout") : stayOn(args, "/cart"));
    }
    case "remove": {
      const form = parseForm(args, fields, lineSchema);
      if (!form.ok) return form.reply;
      const removed = await removeLine(customerId, form.value.lineId);
      return removed.ok ? stayOn(args, "/cart", { toast: "cart.removed" }) : form.refuse(removed);
    }
    case "applyCoupon": {
      const form = parseForm(args, fields, couponSchema);
      if (!form.ok) return form.reply;
      const applied = await applyCoupon(customerId, form.value.code);
      return applied.ok ? stayOn(args, "/cart", { toast: "cart.couponApplied" }) : form.refuse(applied);
    }
    case "removeCoupon":
      await setCartCoupon(customerId, null);
      return stayOn(args, "/cart", { toast: "cart.couponRemoved" });
    case "clear":
      await clearCart(customerId);
      return stayOn(args, "/cart", { toast: "cart.cleared" });
    default:
      return fail(400, "badRequest");
  }
}

/** The form repeats `lineId` and `quantity` for each line. All that can be saved are, and the first refusal returns. */
async function saveQuantities(
  args: Route.ActionArgs,
  customerId: number,
  fields: FormData,
): Promise<FormReply | undefined> {
  const lineIds = fields.getAll("lineId").slice(0, LIMITS.cartLines);
  if (lineIds.length === 0) return fail(400, "badRequest");
  let refused: FormReply | undefined;
  for (const [index, lineId] of lineIds.entries()) {
    const line = new FormData();
    line.set("lineId", lineId);
    line.set("quantity", fields.getAll("quantity")[index] ?? "");
    const form = parseForm(args, line, lineQuantitySchema);
    if (!form.ok) {
      refused ??= form.reply;
      continue;
    }
    const changed = await setQuantity(customerId, form.value.lineId, form.value.quantity);
    if (!changed.ok) refused ??= form.refuse(changed);
  }
  return refused;
}

export default function CartRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <CartPage {...loaderData} />;
}
