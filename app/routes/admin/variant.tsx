import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { EditFormView } from "~/components/admin/editing/edit-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { Link } from "~/components/ui/navigation";
import type { FormValues } from "~/domain/shared/fields";
import { withAudit } from "~/domain/workflows/editing/audited.server";
import { variantForm } from "~/domain/workflows/editing/product-forms";
import { productStore } from "~/domain/workflows/editing/product-store.server";
import { variantStore } from "~/domain/workflows/editing/variant-store.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/variant";
import { readEditForm, shownValues } from "./edit-form.server";

export const handle: PageHandle = { typedForm: "edit" };

const idOf = ({ variantId }: { variantId: string }): number | undefined =>
  variantId === "new" ? undefined : idParam(variantId);

export async function loader(args: Route.LoaderArgs): Promise<{ product: string; values: FormValues }> {
  const [productId, id] = [idParam(args.params.recordId), idOf(args.params)];
  const { nameEn: en, nameAr: ar } = found(await productStore.find(productId));
  const values = id === undefined ? {} : shownValues(variantForm, found(await variantStore(productId).find(id)));
  return { product: localized(args, { en, ar }), values };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const [productId, id] = [idParam(args.params.recordId), idOf(args.params)];
  const store = variantStore(productId);
  const form = await readEditForm(
    args,
    variantForm,
    id === undefined ? undefined : async () => found(await store.find(id)),
  );
  if (!form.ok) return form.reply;
  const saved = await withAudit(
    currentStaff(args),
    {
      form: variantForm,
      path: "/admin/products",
      subject: (await productStore.find(productId))?.nameEn,
      before: id === undefined ? undefined : await store.find(id),
      after: form.value,
    },
    () => store.save(form.value, id),
  );
  return saved.ok ? redirectTo(args, `/admin/products/${productId}`, { toast: "admin.saved" }) : form.refuse(saved);
}

export default function VariantRoute({
  loaderData: { product, values },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const productPage = `/admin/products/${params.recordId}`;
  const isNew = params.variantId === "new";
  return (
    <AdminPage
      title={t(isNew ? "admin.variants.add" : "admin.variants.edit")}
      back={{ to: productPage, label: product }}
      width="medium"
    >
      <EditFormView key={params.variantId} form={variantForm} values={values} lastResult={actionData}>
        {!isNew && (
          <Link className="text-button" to={`${productPage}/variants/${params.variantId}/delete`}>
            <Trash2 size={18} /> {t("admin.delete")}
          </Link>
        )}
      </EditFormView>
    </AdminPage>
  );
}
