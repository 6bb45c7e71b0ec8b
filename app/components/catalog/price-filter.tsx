import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useTranslation } from "~/i18n/use-translation";
import { type FieldState, plainField } from "../forms/field";
import { TextField } from "../forms/text-fields";
import { Chevron } from "../ui/chevron";
import { Form, HiddenFields, Link } from "../ui/navigation";
import { useQueryLink } from "../ui/use-query-link";

type Bound = "min_price" | "max_price";

export interface PriceFilterState {
  isSet: boolean;
  errors: Partial<Record<Bound, string>>;
}

export function PriceFilter({ state: { isSet, errors } }: { state: PriceFilterState }): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const linkWith = useQueryLink();
  const field = (name: Bound): FieldState => plainField(name, query.get(name), errors[name]);

  return (
    <details key={query.toString()} className="price-filter" open={isSet} suppressHydrationWarning>
      <summary className="text-button">
        <SlidersHorizontal size={18} />
        {t("listing.price.filter")}
        <Chevron size={16} />
      </summary>
      <Form method="get" className="card">
        <HiddenFields values={{ q: query.get("q"), sort: query.get("sort"), per_page: query.get("per_page") }} />
        <TextField
          field={field("min_price")}
          label={t("listing.price.min")}
          inputMode="decimal"
          dir="ltr"
          aria-required={false}
        />
        <TextField
          field={field("max_price")}
          label={t("listing.price.max")}
          inputMode="decimal"
          dir="ltr"
          aria-required={false}
        />
        <div className="row">
          <button type="submit" className="button secondary">
            {t("listing.price.apply")}
          </button>
          {isSet && (
            <Link
              className="text-button"
              to={linkWith({ min_price: undefined, max_price: undefined, page: undefined })}
            >
              {t("listing.price.clear")}
            </Link>
          )}
        </div>
      </Form>
    </details>
  );
}
