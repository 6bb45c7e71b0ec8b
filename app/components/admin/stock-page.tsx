import type { SubmissionResult } from "@conform-to/react";
import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { currentText } from "~/components/forms/field";
import { Link } from "~/components/ui/navigation";
import { stockFieldsOf, stockListSchema } from "~/domain/catalog/schemas";
import type { PictureKey } from "~/domain/media/pictures";
import { toFormValues } from "~/domain/shared/form-values";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import type { FieldState } from "../forms/field";
import { SubmitButton } from "../forms/submit-button";
import { TextField } from "../forms/text-fields";
import { useCheckedForm } from "../forms/use-checked-form";
import { EmptyState } from "../ui/empty-state";
import { HiddenFields } from "../ui/navigation";
import { Pagination } from "../ui/pagination";
import { Picture } from "../ui/picture";
import { Ltr } from "../ui/text";
import { AdminPage, type Paging } from "./admin-page";
import { SearchBox } from "./search-box";

interface Stocked {
  id: number;
  name: string;
  sku: string | null;
  picture: PictureKey | null;
  stock: number | null;
  isByBranch: boolean;
  isHidden: boolean;
  isCategoryHidden?: boolean;
}

export interface StockList {
  variants: Stocked[];
  paging: Paging;
  offersBranches: boolean;
}

export function StockPage({
  variants,
  paging,
  offersBranches,
  lastResult,
}: StockList & { lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage title={t("admin.nav.stock")} intro={t("admin.stock.intro")} width="medium">
      <SearchBox label={t("admin.searchProducts")} />
      {variants.length === 0 ? (
        <EmptyState icon={Package} title={t("admin.nothingFound")} text={t("admin.nothingFoundText")} />
      ) : (
        <StockForm
          key={variants.map(({ id, stock }) => `${id}:${stock}`).join()}
          variants={variants}
          offersBranches={offersBranches}
          lastResult={lastResult}
        />
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}

function StockForm({
  variants,
  offersBranches,
  lastResult,
}: Omit<StockList, "paging"> & { lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const figures = variants.flatMap(({ id, stock }) => Object.values(stockFieldsOf(id)).map((name) => [name, stock]));
  const [form, fields] = useCheckedForm({
    id: "stock",
    schema: stockListSchema(variants.map(({ id }) => id)),
    lastResult,
    defaultValue: toFormValues<string>(Object.fromEntries(figures)),
  });
  return (
    <CheckedForm
      form={form}
      className="stack"
      labelOf={(field) => variants.find(({ id }) => stockFieldsOf(id).stock === field)?.name}
      preventScrollReset
    >
      <ul className="records">
        {variants.map((variant) => {
          const names = stockFieldsOf(variant.id);
          const [field, shown] = [fields[names.stock], fields[names.shown]];
          return (
            field &&
            shown && (
              <StockRow
                key={variant.id}
                variant={variant}
                field={field}
                shown={shown}
                offersBranches={offersBranches}
              />
            )
          );
        })}
      </ul>
      <div className="save-bar">
        <SubmitButton>{t("form.save")}</SubmitButton>
      </div>
    </CheckedForm>
  );
}

function StockRow({
  variant,
  field,
  shown,
  offersBranches,
}: {
  variant: Stocked;
  field: FieldState;
  shown: FieldState;
  offersBranches: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { id, name, sku, picture, stock, isHidden, isCategoryHidden } = variant;
  return (
    <li className="record stock-row">
      <Picture picture={picture} width={56} />
      {/* A refused form keeps the figure first shown. A newer one would make a row that was left alone look changed. */}
      <HiddenFields values={{ listed: id, [shown.name]: currentText(shown) }} />
      <TextField
        field={field}
        label={name}
        hint={
          <>
            <Ltr>{sku}</Ltr>
            {stock === 0 && <span className="tag flag-late">{t("admin.stock.soldOut")}</span>}
            {isHidden && <span className="tag quiet">{t("admin.fields.hidden")}</span>}
            {isCategoryHidden && <span className="tag quiet">{t("admin.categoryHidden")}</span>}
          </>
        }
        inputMode="numeric"
        autoComplete="off"
        placeholder={t("admin.stock.unlimited")}
        readOnly={variant.isByBranch}
        button={
          (variant.isByBranch || offersBranches) && (
            <Link className="text-button unbroken" to={`/admin/stock/${id}`}>
              {t("admin.stock.byBranch")}
              <span className="visually-hidden">: {name}</span>
            </Link>
          )
        }
        aria-required={false}
      />
    </li>
  );
}
