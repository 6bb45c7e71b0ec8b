import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { CheckedForm } from "~/components/forms/checked-form";
import { SelectField } from "~/components/forms/choice-fields";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { useSaveKey } from "~/components/layout/shell-data";
import { Pagination } from "~/components/ui/pagination";
import { PriceTag } from "~/components/ui/price-tag";
import type { Price } from "~/domain/catalog/price";
import { saleSchema } from "~/domain/catalog/sale-form";
import { formatDate } from "~/domain/shared/format";
import type { Day } from "~/domain/shared/time";
import { useTranslation } from "~/i18n/use-translation";
import type { Paging } from "./admin-page";
import { AdminPage } from "./admin-page";
import { SearchBox } from "./search-box";
import "./editing/editing.css";

interface OfferedProduct extends Price {
  id: number;
  name: string;
  hasPriceRange: boolean;
  saleStarts?: Day | null;
  saleEnds?: Day | null;
}

export interface OffersData {
  products: OfferedProduct[];
  categories: { id: number; name: string }[];
  paging: Paging;
}

type Props = OffersData & { lastResult?: SubmissionResult };

export function OffersPage(props: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage title={t("admin.offers.title")} intro={t("admin.offers.intro")} back="manage" width="medium">
      <SearchBox label={t("admin.searchProducts")} />
      <SaleForm key={useSaveKey()} {...props} />
      <Pagination {...props.paging} />
    </AdminPage>
  );
}

function SaleForm({ products, categories, lastResult }: Props): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "sale", schema: saleSchema, lastResult });
  const ticked = [fields.ticked.initialValue].flat();
  const targets = [
    { value: "ticked", label: t("admin.offers.ticked") },
    ...categories.map(({ id, name }) => ({ value: id, label: name })),
    { value: "everything", label: t("admin.offers.everything") },
  ];
  return (
    <CheckedForm form={form} className="stack">
      <div className="card edit-fields">
        <SelectField field={fields.target} label={t("admin.offers.target")} options={targets} />
        <TextField field={fields.percent} label={t("admin.offers.percent")} inputMode="numeric" aria-required={false} />
        {(["saleStarts", "saleEnds"] as const).map((name) => (
          <TextField
            key={name}
            field={fields[name]}
            label={t(`admin.fields.${name}`)}
            type="date"
            dir={undefined}
            optional
          />
        ))}
      </div>
      <ul className="records">
        {products.map((product) => (
          <ProductBox key={product.id} product={product} isTicked={ticked.includes(String(product.id))} />
        ))}
      </ul>
      <div className="save-bar two">
        <SubmitButton name="intent" value="start">
          {t("admin.offers.start")}
        </SubmitButton>
        <SubmitButton className="button secondary" name="intent" value="end">
          {t("admin.offers.end")}
        </SubmitButton>
      </div>
    </CheckedForm>
  );
}

function ProductBox({ product, isTicked }: { product: OfferedProduct; isTicked: boolean }): ReactNode {
  const { t } = useTranslation();
  const { id, name, saleStarts, saleEnds } = product;
  return (
    <li className="record">
      <label className="checkbox">
        <input type="checkbox" name="ticked" value={id} defaultChecked={isTicked} />
        <span>
          {name}
          <span className="muted record-details">
            <span>
              <PriceTag {...product} />
            </span>
            {saleStarts && (
              <span>
                {t("admin.fields.saleStarts")}: {formatDate(t, saleStarts)}
              </span>
            )}
            {saleEnds && (
              <span>
                {t("admin.fields.saleEnds")}: {formatDate(t, saleEnds)}
              </span>
            )}
          </span>
        </span>
      </label>
    </li>
  );
}
