import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { FormReply } from "~/.server/web/forms";
import { parseForm } from "~/.server/web/forms";
import { redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { CheckedForm } from "~/components/forms/checked-form";
import { FileField } from "~/components/forms/file-field";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextArea } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { propose } from "~/domain/orders/proposals.server";
import { proposalSchema } from "~/domain/orders/schemas";
import { mayPropose } from "~/domain/orders/staff-order";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/order-proposal";
import { orderAt } from "./order-at.server";

export const handle: PageHandle = { typedForm: "proposal" };

export async function loader(args: Route.LoaderArgs): Promise<{ id: number }> {
  const order = await orderAt(args);
  if (!mayPropose(order)) throw redirectTo(args, `/admin/orders/${order.id}`);
  return { id: order.id };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const order = await orderAt(args);
  const { fields, files } = await readBody(args, { photo: PICTURE_BYTES });
  const form = parseForm(args, fields, proposalSchema);
  if (!form.ok) return form.reply;
  const sent = await propose(order, form.value.text, files.photo, currentStaff(args));
  return sent.ok
    ? redirectTo(args, `/admin/orders/${order.id}`, { toast: "admin.collect.linkMade" })
    : form.refuse(sent);
}

export default function ProposeSubstitute({ loaderData: { id }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "proposal", schema: proposalSchema, lastResult: actionData });
  return (
    <AdminPage
      title={t("admin.proposal.start")}
      intro={t("admin.proposal.intro")}
      back={{ to: `/admin/orders/${id}`, label: t("order.title", { id }) }}
      width="narrow"
    >
      <CheckedForm form={form} className="card form" encType="multipart/form-data" replace>
        <TextArea field={fields.text} label={t("admin.proposal.text")} hint={t("admin.proposal.textHint")} />
        <FileField field={fields.photo} label={t("admin.proposal.photo")} accept="image/*" />
        <SubmitButton>{t("admin.proposal.send")}</SubmitButton>
      </CheckedForm>
    </AdminPage>
  );
}
