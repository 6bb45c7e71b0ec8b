import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { FormReply } from "~/.server/web/forms";
import { parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { currentStaff, requirePermission } from "~/.server/web/staff-session";
import { AdminPage } from "~/components/admin/admin-page";
import { usePermission } from "~/components/admin/admin-shell";
import { CheckedForm } from "~/components/forms/checked-form";
import { currentText } from "~/components/forms/field";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { HiddenFields } from "~/components/ui/navigation";
import { branchCounts } from "~/domain/catalog/branch-stock.server";
import { countByBranch, stopCountingByBranch } from "~/domain/catalog/count-by-branch.server";
import { stockFieldsOf, stockListSchema } from "~/domain/catalog/schemas";
import { findVariant } from "~/domain/catalog/variants.server";
import { listBranches } from "~/domain/delivery/places.server";
import { toFormValues } from "~/domain/shared/form-values";
import { worksFor } from "~/domain/staff/staff";
import { withStockAudit } from "~/domain/workflows/editing/audited.server";
import { everyChoice } from "~/domain/workflows/editing/choices.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/branch-stock";

export const handle: PageHandle = { typedForm: "stock" };

interface BranchStock {
  name: string;
  /** The whole shop's. */
  total: number | null;
  isByBranch: boolean;
  branches: { id: number; name: string; stock: number | null; isOwn: boolean }[];
}

export async function loader(args: Route.LoaderArgs): Promise<BranchStock> {
  const variantId = idParam(args.params.variantId);
  const { name, stock: total } = found(await findVariant(variantId));
  const counts = await branchCounts([variantId]);
  // Only an owner decides that something is counted by branch.
  if (counts.length === 0) requirePermission(args, "manage");
  const open = new Set((await listBranches()).map(({ id }) => id));
  const branches = (await everyChoice("branches"))
    .map((branch) => ({
      ...branch,
      stock: counts.find(({ branchId }) => branchId === branch.id)?.stock ?? null,
      isOwn: worksFor(currentStaff(args), branch.id),
    }))
    .filter(({ id, stock }) => open.has(id) || stock);
  return localized(args, { name, total, isByBranch: counts.length > 0, branches });
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const variantId = idParam(args.params.variantId);
  const own = (await loader(args)).branches.filter(({ isOwn }) => isOwn);
  const { fields } = await readBody(args);
  const form = parseForm(args, fields, stockListSchema(own.map(({ id }) => id)));
  if (!form.ok) return form.reply;
  const isStopping = fields.get("intent") === "stop";
  if (isStopping) requirePermission(args, "manage");
  const recounts = own.flatMap(({ id: branchId }) => {
    const names = stockFieldsOf(branchId);
    const [stock, shown = null] = [form.value[names.stock], form.value[names.shown]];
    return stock === undefined && shown === null ? [] : { branchId, names, shown, stock: stock ?? 0 };
  });
  const saved = await withStockAudit(currentStaff(args), [variantId], () =>
    isStopping ? stopCountingByBranch(variantId) : countByBranch(variantId, recounts),
  );
  return saved.ok ? redirectTo(args, "/admin/stock", { toast: "admin.saved" }) : form.refuse(saved);
}

export default function CountByBranch({
  loaderData: { name, total, isByBranch, branches },
  actionData,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const mayStop = usePermission("manage") && isByBranch;
  const figures = branches.flatMap(({ id, stock }) => Object.values(stockFieldsOf(id)).map((field) => [field, stock]));
  const [form, fields] = useCheckedForm({
    id: "stock",
    schema: stockListSchema(branches.map(({ id }) => id)),
    lastResult: actionData,
    defaultValue: toFormValues<string>(Object.fromEntries(figures)),
  });
  return (
    <AdminPage
      title={name}
      intro={t("admin.stock.byBranchIntro", { total: total ?? t("admin.stock.unlimited") })}
      back={{ to: "/admin/stock", label: t("admin.nav.stock") }}
      width="narrow"
    >
      <CheckedForm form={form} className="card form">
        {branches.map(({ id, name: label, isOwn }) => {
          const names = stockFieldsOf(id);
          const field = fields[names.stock];
          return (
            field && (
              <div key={id}>
                <HiddenFields values={{ [names.shown]: currentText(fields[names.shown]) }} />
                <TextField
                  field={field}
                  label={label}
                  readOnly={!isOwn}
                  placeholder="0"
                  inputMode="numeric"
                  autoComplete="off"
                  aria-required={false}
                />
              </div>
            )
          );
        })}
        <div className="spread">
          <SubmitButton>{t("form.save")}</SubmitButton>
          {mayStop && (
            <SubmitButton className="text-button" name="intent" value="stop">
              {t("admin.stock.wholeShop")}
            </SubmitButton>
          )}
        </div>
      </CheckedForm>
    </AdminPage>
  );
}
