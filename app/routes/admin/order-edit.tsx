import type { ReactNode } from "react";
import { data } from "react-router";
import type { RouteArgs } from "~/.server/web/connection";
import { statusOf } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import type { EditView } from "~/components/admin/entry/edit-page";
import { EditPage } from "~/components/admin/entry/edit-page";
import { ORDER_FORM } from "~/components/admin/entry/order-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { editOrder, hashEditable, quoteEdit } from "~/domain/checkout/edit-order.server";
import { editSchema, itemValue, lineField, lineIndexes } from "~/domain/checkout/staff-form";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { isBeforeDispatch } from "~/domain/orders/status";
import { nationalDigits } from "~/domain/shared/phone";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import { cleanParagraphs } from "~/domain/shared/text";
import type { Route } from "./+types/order-edit";
import { orderAt } from "./order-at.server";
import type { OrderValues, Posted } from "./order-form.server";
import { errorsOf, formView, readOrderForm, readWhatIsSound, valuesOfDraft } from "./order-form.server";

export const handle: PageHandle = { typedForm: ORDER_FORM };

export { alwaysRevalidate as shouldRevalidate } from "~/components/forms/revalidation";

function storedValues({ lines, gift }: StaffOrder): OrderValues {
  const goods = lines.flatMap(({ id, quantity, personalization }) => [
    [lineField("item", id), itemValue({ kind: "line", id })],
    [lineField("quantity", id), String(quantity)],
    [lineField("message", id), personalization.message ?? ""],
  ]);
  const recipient = gift && {
    recipientName: gift.name,
    recipientPhone: nationalDigits(gift.phone),
    anonymous: gift.anonymous ? "on" : "",
  };
  return { ...Object.fromEntries(goods), ...recipient };
}

const stampOf = (order: StaffOrder): OrderValues => ({
  seen: hashEditable(order),
  before: String(new URLSearchParams(storedValues(order))),
});

/** Lays what this user changed over the order as someone else has left it. */
function rebased(typed: OrderValues, order: StaffOrder): OrderValues {
  const [before, now] = [Object.fromEntries(new URLSearchParams(typed.before)), storedValues(order)];
  const merged = { ...typed };
  for (const name of Object.keys({ ...before, ...now })) {
    const isUntouched = cleanParagraphs(typed[name] ?? "") === (before[name] ?? "");
    if (isUntouched) merged[name] = now[name] ?? "";
  }
  return { ...Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== "")), ...stampOf(order) };
}

async function viewOf(args: RouteArgs, order: StaffOrder, posted: Posted, refusal?: Refusal): Promise<EditView> {
  const schema = editSchema(lineIndexes(posted.values));
  const quote = await quoteEdit(order, readWhatIsSound(args, posted.values, schema).value, currentStaff(args));
  return {
    ...formView(args, posted, quote, errorsOf(args, posted.values, schema, refusal)),
    id: order.id,
    isGift: order.gift !== undefined,
    isPickup: order.deliveryType === "pickup",
    totalBefore: order.totals.total,
    paid: order.paid,
  };
}

export async function loader(args: Route.LoaderArgs): Promise<EditView> {
  const order = await orderAt(args);
  if (!isBeforeDispatch(order.status))
    throw redirectTo(args, `/admin/orders/${order.id}`, { toast: "problems.tooLateToEdit" });
  return viewOf(args, order, {
    values: (await valuesOfDraft(args)) ?? { ...storedValues(order), ...stampOf(order) },
    isSaving: false,
  });
}

export async function action(args: Route.ActionArgs): Promise<Response | ReturnType<typeof data<EditView>>> {
  const order = await orderAt(args);
  const posted = await readOrderForm(args);
  if (posted.values.seen !== hashEditable(order))
    return data(
      await viewOf(args, order, { ...posted, values: rebased(posted.values, order) }, refuse("orderEdited")),
      409,
    );
  const { value: edit, errors } = readWhatIsSound(args, posted.values, editSchema(lineIndexes(posted.values)));
  if (!posted.isSaving || Object.keys(errors).length > 0)
    return data(await viewOf(args, order, posted), posted.isSaving ? 400 : 200);
  const edited = await editOrder(order.id, edit, currentStaff(args));
  return edited.ok
    ? redirectTo(args, `/admin/orders/${order.id}`, { toast: "admin.saved" })
    : data(await viewOf(args, order, posted, edited), statusOf(edited));
}

export default function EditOrder({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return <EditPage view={actionData ?? loaderData} />;
}
