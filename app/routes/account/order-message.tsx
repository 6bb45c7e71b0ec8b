import type { ReactNode } from "react";
import * as z from "zod/mini";
import { readBody } from "~/.server/web/body";
import { parseEdit, withShown } from "~/.server/web/edits";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { redirectTo } from "~/.server/web/respond";
import { currentCustomer } from "~/.server/web/session";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextArea } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { messageField, messageFields } from "~/domain/cart/schemas";
import { changeMessages } from "~/domain/orders/change-messages.server";
import type { Order } from "~/domain/orders/order";
import { STATUS } from "~/domain/orders/status";
import type { FormValues } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-message";
import { ownOrder } from "./own-records.server";

export const handle: PageHandle = { typedForm: "messages" };

const valuesOf = ({ lines }: Order): FormValues =>
  Object.fromEntries(lines.map(({ id, personalization }) => [messageField(id), personalization.message]));

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ lines: { id: number; name: string }[]; values: FormValues; isOpen: boolean }> {
  const order = await ownOrder(args);

  return {
    lines: localized(
      args,
      order.lines.map(({ id, name }) => ({ id, name })),
    ),
    values: withShown(valuesOf(order)),
    isOpen: order.status === STATUS.pending,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const { id, lines } = await ownOrder(args);
  const { fields } = await readBody(args);
  const lineIds = lines.map((line) => line.id).filter((lineId) => fields.has(messageField(lineId)));
  const form = await parseEdit(args, fields, z.object(messageFields(lineIds)), {
    record: `order ${id}`,
    load: async () => valuesOf(await ownOrder(args)),
  });
  if (!form.ok) return form.reply;
  const changed = await changeMessages(
    currentCustomer(args).id,
    id,
    new Map(lineIds.map((lineId) => [lineId, form.value[messageField(lineId)]])),
  );
  return changed.ok ? redirectTo(args, `/order/${id}`, { toast: "order.messageSaved" }) : form.refuse(changed);
}

export default function OrderMessage({
  loaderData: { lines, values, isOpen },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const schema = z.object(messageFields(lines.map(({ id }) => id)));
  const [form, fields] = useCheckedForm({
    id: "messages",
    schema,
    lastResult: actionData,
    defaultValue: values as Record<string, string>,
  });
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("order.editMessage")} />
      {!isOpen && !actionData && <Notice tone="waiting">{t("problems.messageTooLate")}</Notice>}
      <CheckedForm form={form} className="card form">
        {lines.map(({ id, name }) => {
          const field = fields[messageField(id)];
          return (
            field && (
              <TextArea key={id} field={field} label={name} hint={t("personalize.messageHint", LIMITS)} optional />
            )
          );
        })}
        <div className="row">
          {isOpen && <SubmitButton>{t("form.save")}</SubmitButton>}
          <Link className="button secondary" to={`/order/${params.orderId}`}>
            {t("order.details")}
          </Link>
        </div>
      </CheckedForm>
    </div>
  );
}
