import { Copy, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { RecordLink } from "~/components/admin/record-link";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form, Link } from "~/components/ui/navigation";
import { PriceTag } from "~/components/ui/price-tag";
import { Ltr } from "~/components/ui/text";
import type { Price } from "~/domain/catalog/price";
import { useTranslation } from "~/i18n/use-translation";

export interface ListedVariant extends Price {
  id: number;
  name: string;
  sku: string;
  stock: number | null;
  isHidden: boolean;
}

/** Beside a product's form: its variants, and its copy button. */
export function ProductExtras({ id, variants }: { id: number; variants: ListedVariant[] }): ReactNode {
  const { t } = useTranslation();
  const path = `/admin/products/${id}`;
  return (
    <section id="variants" className="stack tight">
      <h2>{t("admin.variants.title")}</h2>
      <p className="muted">{t("admin.variants.intro")}</p>
      {variants.some(({ name }) => name) && (
        <ul className="records">
          {variants.map((variant) => (
            <RecordLink key={variant.id} to={`${path}/variants/${variant.id}`}>
              <strong>{variant.name}</strong>
              {variant.isHidden && <span className="tag quiet">{t("admin.fields.hidden")}</span>}
              <p className="muted record-details">
                <span>
                  <PriceTag {...variant} />
                </span>
                <span>
                  {t("admin.fields.stock")}: {variant.stock ?? t("admin.stock.unlimited")}
                </span>
                <Ltr>{variant.sku}</Ltr>
              </p>
            </RecordLink>
          ))}
        </ul>
      )}
      <Form className="spread" action={`${path}/copy`}>
        <Link className="button secondary" to={`${path}/variants/new`}>
          <Plus size={18} /> {t("admin.variants.add")}
        </Link>
        <SubmitButton className="text-button">
          <Copy size={18} /> {t("admin.copyProduct")}
        </SubmitButton>
      </Form>
    </section>
  );
}
