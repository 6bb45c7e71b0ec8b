import type { ParseKeys } from "i18next";
import { readBody } from "~/.server/web/body";
import type { RouteArgs } from "~/.server/web/connection";
import { keepDraft } from "~/.server/web/drafts";
import type { FormReply } from "~/.server/web/forms";
import { parseForm } from "~/.server/web/forms";
import { fail, idParam, redirectTo, stayOn } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { quantityField } from "~/domain/cart/cart";
import { clearCart } from "~/domain/cart/change-cart.server";
import { cartFormSchema } from "~/domain/cart/schemas";
import { updateCart } from "~/domain/cart/update-cart.server";
import { LIMITS } from "~/domain/shared/limits";
import { toLatinDigits } from "~/domain/shared/text";

const TOASTS: Record<string, ParseKeys | undefined> = {
  quantity: undefined,
  remove: "cart.removed",
  applyCoupon: "cart.couponApplied",
  removeCoupon: "cart.couponRemoved",
};

/** The cart is one form, so whichever button is pressed, all that was typed comes with it. */
export async function submitCartForm(args: RouteArgs): Promise<Response | FormReply> {
  const { id: customerId } = currentCustomer(args);
  const { fields } = await readBody(args);
  const intent = String(fields.get("intent") ?? (fields.has("remove") ? "remove" : "quantity"));
  if (intent === "clear") {
    await clearCart(customerId);
    return stayOn(args, "/cart", { toast: "cart.cleared" });
  }
  if (!Object.hasOwn(TOASTS, intent) || (intent === "quantity" && !fields.has("lineId"))) fail(400, "badRequest");

  const removedLineId = intent === "remove" ? idParam(String(fields.get("remove") ?? fields.get("lineId"))) : undefined;
  const changed = changedQuantities(fields);
  if (removedLineId) changed.delete(removedLineId);
  const flat = new FormData();
  for (const [lineId, quantity] of changed) flat.set(quantityField(lineId), quantity);
  flat.set("code", fields.get("code") ?? "");
  const form = parseForm(args, flat, cartFormSchema([...changed.keys()], intent === "applyCoupon"));
  if (!form.ok) return form.reply;

  // A code that is still being typed must not stop a line's own buttons. It waits in its field.
  const isCodeLeft = intent === "remove" || fields.has("step");
  const code = intent === "removeCoupon" ? null : isCodeLeft ? undefined : form.value.code;
  const updated = await updateCart(customerId, { ...form.value, removedLineId, code });
  if (!updated.ok) return form.refuse(updated);

  if (isCodeLeft && form.value.code) {
    for (const name of ["lineId", "quantity"]) fields.delete(name);
    await keepDraft(args, fields, "/cart");
  }
  const toast = code ? "cart.couponApplied" : TOASTS[intent];
  return fields.get("goTo") === "checkout"
    ? redirectTo(args, "/checkout", { toast })
    : stayOn(args, "/cart", { toast });
}

/** The form repeats `lineId`, `quantity` and `quantityShown` for each line. A step's button names its line and its target. */
function changedQuantities(fields: FormData): Map<number, string> {
  const [typed, shown] = [fields.getAll("quantity"), fields.getAll("quantityShown")];
  const [steppedLine, target] = String(fields.get("step")).split(":");
  const changed = new Map<number, string>(target === undefined ? [] : [[idParam(steppedLine), target]]);
  for (const [index, lineId] of fields.getAll("lineId").slice(0, LIMITS.cartLines).entries()) {
    const quantity = String(typed[index] ?? "");
    if (quantity === shown[index]) continue;
    // The target was worked out from the figure shown, so the step is taken from the one typed over it.
    const stepped = Number(toLatinDigits(quantity)) + Number(target) - Number(shown[index]);
    changed.set(idParam(String(lineId)), lineId === steppedLine && stepped > 0 ? String(stepped) : quantity);
  }
  return changed;
}
