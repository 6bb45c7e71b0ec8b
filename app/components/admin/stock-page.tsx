import type { SubmissionResult } from "@conform-to/react";
import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { stockCountSchema } from "~/domain/catalog/schemas";
import type { PictureKey } from "~/domain/media/pictures";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { toFormValues } from "../forms/form-values";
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
  isHidden: boolean;
}

export interface StockList {
  products: Stocked[];
  paging: Paging;
}

export function StockPage({ products, paging, lastResult }: StockList & { lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage title={t("admin.nav.stock")} intro={t("admin.stock.intro")} width="medium">
      <SearchBox label={t("admin.searchProducts")} />
      {products.length === 0 ? (
        <EmptyState icon={Package} title={t("admin.nothingFound")} text={t("admin.nothingFoundText")} />
      ) : (
        <ul className="records">
          {products.map((product) => (
            <StockRow
              key={`${product.id}/${product.stock}`}
              product={product}
              lastResult={lastResult?.initialValue?.productId === String(product.id) ? lastResult : undefined}
            />
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </AdminPage>
  );
}

function StockRow({ product, lastResult }: { product: Stocked; lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  const { id, name, sku, picture, stock, isHidden } = product;
  const [form, fields] = useCheckedForm({
    id: `product-${id}`,
    schema: stockCountSchema,
    lastResult,
    defaultValue: toFormValues({ stock }),
  });
  return (
    <li className="record stock-row">
      <Picture picture={picture} width={56} />
      <CheckedForm form={form} preventScrollReset>
        <HiddenFields values={{ productId: id, stockShown: stock }} />
        <TextField
          field={fields.stock}
          label={name}
          hint={
            <>
              <Ltr>{sku}</Ltr>
              {stock === 0 && <span className="tag flag-late">{t("admin.stock.soldOut")}</span>}
              {isHidden && <span className="tag quiet">{t("admin.fields.hidden")}</span>}
            </>
          }
          inputMode="numeric"
          placeholder={t("admin.stock.unlimited")}
          aria-required={false}
          button={<SubmitButton className="button secondary">{t("form.save")}</SubmitButton>}
        />
      </CheckedForm>
    </li>
  );
}
