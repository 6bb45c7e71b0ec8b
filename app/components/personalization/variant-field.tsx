import type { ReactNode } from "react";
import type { CardOption } from "~/components/forms/choice-fields";
import { RadioCards } from "~/components/forms/choice-fields";
import type { FieldState } from "~/components/forms/field";
import { Picture } from "~/components/ui/picture";
import { PriceTag } from "~/components/ui/price-tag";
import type { Variant } from "~/domain/catalog/product";
import { fewLeftOf } from "~/domain/catalog/product";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";

export function VariantField({ field, variants }: { field: FieldState; variants: Localized<Variant>[] }): ReactNode {
  const { t } = useTranslation();
  const options = variants.map((variant): CardOption => {
    const fewLeft = fewLeftOf(variant);
    return {
      value: variant.id,
      label: variant.picture ? (
        <span className="variant-name">
          <Picture picture={variant.picture} width={48} />
          {variant.name}
        </span>
      ) : (
        variant.name
      ),
      description: variant.stock === 0 ? t("product.soldOut") : fewLeft && t("product.fewLeft", { count: fewLeft }),
      note: <PriceTag {...variant} />,
      disabled: variant.stock === 0,
    };
  });
  return <RadioCards field={field} label={t("product.chooseVariant")} options={options} />;
}
