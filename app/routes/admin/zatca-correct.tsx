import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { readForm, toastRefusal } from "~/.server/web/forms";
import { idParam, redirectTo } from "~/.server/web/respond";
import { AdminPage } from "~/components/admin/admin-page";
import { CompanyFields, companyLabel } from "~/components/checkout/company-fields";
import { CheckedForm } from "~/components/forms/checked-form";
import { SubmitButton } from "~/components/forms/submit-button";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { Link } from "~/components/ui/navigation";
import { correctDocument } from "~/domain/zatca/chain.server";
import { findRejectedDocument } from "~/domain/zatca/documents.server";
import { companyOf, companySchema, companyValues } from "~/domain/zatca/schemas";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/zatca-correct";

export const handle: PageHandle = { typedForm: "correct" };

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ number: string; buyer?: ReturnType<typeof companyValues> }> {
  const document = await findRejectedDocument(idParam(args.params.documentId));
  if (!document) throw redirectTo(args, "/admin/zatca");
  return { number: document.number, buyer: document.buyer && companyValues(document.buyer) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const form = await readForm(args, companySchema);
  if (!form.ok) return form.reply;
  const corrected = await correctDocument(idParam(args.params.documentId), companyOf(form.value));
  if (corrected.ok) return redirectTo(args, "/admin/zatca", { toast: "admin.outbox.retrying" });
  toastRefusal(args, corrected);
  return redirectTo(args, "/admin/zatca");
}

export default function CorrectDocument({
  loaderData: { number, buyer },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "correct",
    schema: companySchema,
    lastResult: actionData,
    defaultValue: buyer,
  });
  return (
    <AdminPage
      title={t("admin.zatca.correctTitle", { number })}
      intro={t("admin.zatca.correctText")}
      back={{ to: "/admin/zatca", label: t("admin.zatca.title") }}
      width="medium"
    >
      <CheckedForm form={form} labelOf={(name) => companyLabel(t, name)} className="card form">
        {buyer && <CompanyFields fieldOf={(name) => fields[name]} />}
        <div className="row">
          <SubmitButton>{t("admin.zatca.resend")}</SubmitButton>
          <Link className="text-button" to="/admin/settings/seller">
            {t("admin.settings.seller")}
          </Link>
        </div>
      </CheckedForm>
    </AdminPage>
  );
}
