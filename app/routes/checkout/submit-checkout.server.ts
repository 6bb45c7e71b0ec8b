import { readBody } from "~/.server/web/body";
import { campaignOf } from "~/.server/web/campaign";
import type { RouteArgs } from "~/.server/web/connection";
import type { FormReply } from "~/.server/web/forms";
import { parseForm } from "~/.server/web/forms";
import { localeOf } from "~/.server/web/i18n";
import { queryOf, redirectTo, stayOn } from "~/.server/web/respond";
import { goOnToPay } from "~/.server/web/screens/payment-methods";
import { currentCustomer } from "~/.server/web/session";
import { cartLines, getCart } from "~/domain/cart/cart.server";
import { cardMessage, messageField } from "~/domain/cart/schemas";
import { cartRefusal } from "~/domain/checkout/checkout.server";
import type { CheckoutValues } from "~/domain/checkout/checkout-form";
import { checkoutSchema, KEPT_FIELDS, STEERING_FIELDS, unfinishedSchema } from "~/domain/checkout/checkout-form";
import { BUY_NOW_PATH, STEP_PATHS } from "~/domain/checkout/choices";
import { confirmPage, saveMessages } from "~/domain/checkout/confirm-page.server";
import { chooseInDraft } from "~/domain/checkout/draft.server";
import { keepValues } from "~/domain/checkout/page-state.server";
import { destinationSchema } from "~/domain/checkout/schemas";
import { parseBookableDay } from "~/domain/delivery/schedule";
import { withReadyMessage } from "~/domain/personalization/ready-messages";
import { parseId } from "~/domain/shared/ids";
import type { Result } from "~/domain/shared/result";
import { done, ok, refuse } from "~/domain/shared/result";
import { cleanLine, cleanParagraphs } from "~/domain/shared/text";

/** Long enough for anything that a field would accept. */
const LONGEST_KEPT = 400;

/** The part of the page that each choice is in. */
const SECTIONS: Record<string, string> = { day: "when", date: "when", slot: "when", message: "card" };

export async function submitCheckout(args: RouteArgs): Promise<Response | FormReply> {
  const { fields } = await readBody(args);
  if (!fields.has("key") && !fields.has("choose")) return submitDestinationStep(args, fields);

  const customer = currentCustomer(args);
  await keepValues(customer.id, keptOf(fields));
  const lineIds = (await cartLines(customer.id)).map(({ id }) => id);
  // The page is shown with each message, so one that was left alone undoes no other tab's.
  const changedIds = lineIds.filter(
    (id) =>
      fields.has(messageField(id)) &&
      cleanParagraphs(String(fields.get(messageField(id)))) !==
        cleanParagraphs(String(fields.get(`shown-${id}`) ?? "")),
  );
  const messagesOf = (values: Partial<Record<`message-${number}`, string>>): Map<number, string | undefined> =>
    new Map(changedIds.map((id) => [id, values[messageField(id)]]));

  const date = String(fields.get("date") ?? "");
  // A date that was typed and not yet shown must not be passed over.
  const choice = fields.get("choose") ?? (date && date !== fields.get("day") ? "date" : impliedChoice(fields));
  if (choice !== null) {
    const form = parseForm(args, fields, unfinishedSchema(lineIds));
    if (!form.ok) return form.reply;
    const saved = await saveMessages(customer.id, messagesOf(form.value));
    const next = saved.ok ? await choose(customer.id, String(choice), date) : saved;
    if (!next.ok) return form.refuse(next);
    const here = queryOf(args).has("buyNow") ? BUY_NOW_PATH : "/checkout";
    return next.value.startsWith("#") ? stayOn(args, here + next.value) : redirectTo(args, next.value);
  }

  const form = parseForm(args, fields, checkoutSchema(lineIds));
  if (!form.ok) return form.reply;
  const placed = await confirmPage(customer, form.value, messagesOf(form.value), {
    locale: localeOf(args),
    campaign: campaignOf(args),
  });
  if (placed.ok) return goOnToPay(args, placed.value);
  if (!cartRefusal(await getCart(customer.id))) return form.refuse(placed);
  await saveMessages(customer.id, messagesOf(form.value));
  return redirectTo(args, "/cart?notOrdered");
}

/** Only the button that says so commits to pay, and not Enter in a field. With no address yet, it leads on to one. */
function impliedChoice(fields: FormData): string | null {
  if (fields.has("pressedEnter")) return "stay";
  return fields.get("deliveryType") === "address" && !fields.get("addressId") ? "newAddress:me" : null;
}

function keptOf(fields: FormData): CheckoutValues {
  // A way to pay that the page picked is no choice, and must not displace an earlier one.
  const isSuggested = (name: string): boolean =>
    name === "paymentMethod" && fields.get(name) === fields.get("shownMethod");
  const posted = KEPT_FIELDS.filter((name) => fields.has(name) && !isSuggested(name)).map((name) => [
    name,
    cleanLine(String(fields.get(name))).slice(0, LONGEST_KEPT),
  ]);
  // A box that is not ticked is not posted.
  return { ...(fields.has("recipientName") && { anonymous: "" }), ...Object.fromEntries(posted) };
}

/** Carries out a button's `name:value`, and returns where the shopper goes next. */
async function choose(customerId: number, choice: string, date: string): Promise<Result<string>> {
  const [, name = "", value = ""] = /^([^:]*):?(.*)$/s.exec(choice) ?? [];
  if (name === "cart") return ok("/cart");
  if (name === "newAddress") return ok(`/checkout/address?for=${value === "gift" ? "gift" : "me"}`);

  if (name === "date" || name === "day") {
    const day = parseBookableDay(name === "date" ? date : value, new Date());
    if ("problem" in day) return refuse(day.problem, { field: "date" });
    await keepValues(customerId, { day: day.value });
  } else if (name === "message") {
    const [, lineId, ready = ""] = /^(\d+):(.*)$/s.exec(value) ?? [];
    const line = (await cartLines(customerId)).find(({ id }) => id === parseId(lineId));
    if (!line) return refuse("lineGone");
    const message = cardMessage(withReadyMessage(line.personalization.message ?? "", ready));
    if ("problem" in message)
      return refuse(message.problem, { field: messageField(line.id), details: { max: message.max } });
    await saveMessages(customerId, new Map([[line.id, message.value]]));
  } else if (name === "slot" || STEERING_FIELDS.some((field) => field === name))
    await keepValues(customerId, { [name]: cleanLine(value).slice(0, LONGEST_KEPT) });
  return ok(`#${Object.hasOwn(SECTIONS, name) ? SECTIONS[name] : "where"}`);
}

/** The first of the four steps, which a program may still post by itself. */
async function submitDestinationStep(args: RouteArgs, fields: FormData): Promise<Response | FormReply> {
  const { id } = currentCustomer(args);
  const form = parseForm(args, fields, destinationSchema);
  const { value } = form.ok ? form : { value: undefined };
  if (value?.deliveryType === "address" && !value.addressId) return redirectTo(args, "/checkout/address");

  // A gift to a new address is kept unfinished, and the address page completes it.
  const isUnfinished = value?.deliveryType === "gift" && value.giftAddressId === "new";
  const chosen =
    value &&
    (await chooseInDraft(id, { destination: value }, ({ destination }) => (isUnfinished ? done : destination)));
  if (chosen?.ok) return redirectTo(args, isUnfinished ? "/checkout/address?gift" : STEP_PATHS.when);
  await keepValues(id, keptOf(fields));
  return form.refuse(...(chosen ? [chosen] : []));
}
