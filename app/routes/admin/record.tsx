import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { EditFormView, type FormContents } from "~/components/admin/editing/edit-form";
import type { ListedVariant } from "~/components/admin/editing/product-extras";
import { ProductExtras } from "~/components/admin/editing/product-extras";
import type { PageHandle } from "~/components/layout/page-handle";
import { Link } from "~/components/ui/navigation";
import { priceAt } from "~/domain/catalog/price";
import { variantsOf } from "~/domain/catalog/variants.server";
import { withAudit } from "~/domain/workflows/editing/audited.server";
import { asTyped } from "~/domain/workflows/editing/form";
import { LISTS, type ListName } from "~/domain/workflows/editing/lists";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/record";
import { choicesFor, readEditForm, shownValues } from "./edit-form.server";
import { listAt, toListRow } from "./list-at.server";

export const handle: PageHandle = { typedForm: "edit" };

const idOf = ({ recordId }: { recordId: string }): number | undefined =>
  recordId === "new" ? undefined : idParam(recordId);

async function listedVariants(args: Route.LoaderArgs, productId: number): Promise<ListedVariant[]> {
  return (await variantsOf([productId])).map((row) => ({
    id: row.id,
    name: localized(args, { en: row.nameEn, ar: row.nameAr }),
    sku: row.sku,
    stock: row.stock,
    isHidden: row.hidden === 1,
    ...priceAt(row, new Date()),
  }));
}

export async function loader(
  args: Route.LoaderArgs,
): Promise<FormContents & { name: ListName; title?: string; variants?: ListedVariant[] }> {
  const list = listAt(args);
  const { name, form, store } = list;
  const id = idOf(args.params);
  const choices = await choicesFor(args, form);
  if (id === undefined) return { name, choices, values: asTyped(form, form.defaults ?? {}) };
  const record = { ...found(await store.find(id)), id };
  return {
    name,
    choices,
    values: shownValues(form, record),
    title: toListRow(args, list, record, choices).title,
    variants: name === "products" ? await listedVariants(args, id) : undefined,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const list = listAt(args);
  const id = idOf(args.params);
  const form = await readEditForm(
    args,
    list.form,
    id === undefined ? undefined : async () => found(await list.store.find(id)),
  );
  if (!form.ok) return form.reply;
  const question = form.askOnce(await list.store.question?.(form.value, id));
  if (question) return question;

  const saved = await withAudit(
    currentStaff(args),
    {
      form: list.form,
      path: `/admin/${list.name}`,
      before: id === undefined ? undefined : await list.store.find(id),
      after: form.value,
    },
    () => list.store.save(form.value, id),
  );
  return saved.ok ? redirectTo(args, `/admin/${list.name}`, { toast: "admin.saved" }) : form.refuse(saved);
}

export default function RecordRoute({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { name, title, variants, ...contents } = loaderData;
  const back = { to: `/admin/${name}`, label: t(`admin.lists.${name}.title`) };
  // With several variants the prices are among these, so they come first.
  const extras = variants && <ProductExtras id={Number(params.recordId)} variants={variants} />;
  return (
    <AdminPage title={title ?? t(`admin.lists.${name}.add`)} back={back} width="medium">
      {variants && variants.length > 1 && extras}
      <EditFormView key={`${name}/${params.recordId}`} form={LISTS[name].form} {...contents} lastResult={actionData}>
        {title !== undefined && (
          <Link className="text-button" to={`/admin/${name}/${params.recordId}/delete`}>
            <Trash2 size={18} />
            {t("admin.delete")}
          </Link>
        )}
      </EditFormView>
      {variants?.length === 1 && extras}
    </AdminPage>
  );
}
