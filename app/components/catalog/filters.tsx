import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { FieldState } from "~/components/forms/field";
import { Field, plainField } from "~/components/forms/field";
import { Select } from "~/components/forms/select";
import { TextField } from "~/components/forms/text-fields";
import { useShell } from "~/components/layout/shell-data";
import { Chevron } from "~/components/ui/chevron";
import { Form, HiddenFields, Link } from "~/components/ui/navigation";
import { useQueryLink } from "~/components/ui/use-query-link";
import type { Facets } from "~/domain/catalog/listing";
import { FILTER_PARAMS } from "~/domain/catalog/listing";
import { useTranslation } from "~/i18n/use-translation";

type Filter = (typeof FILTER_PARAMS)[number];

export interface FilterState {
  isSet: boolean;
  errors: Partial<Record<Filter, string>>;
}

export function Filters({ state: { isSet, errors }, facets }: { state: FilterState; facets: Facets }): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const linkWith = useQueryLink();
  const field = (name: Filter): FieldState => plainField(name, query.get(name), errors[name]);
  const choices = {
    colour: facets.colours.map((value) => ({ value, label: t(`listing.colours.${value}`) })),
    occasion: useShell()
      .occasions.filter(({ id }) => facets.occasionIds.includes(id))
      .map(({ id, name }) => ({ value: id, label: name })),
  };
  const cleared = Object.fromEntries([...FILTER_PARAMS, "page"].map((name) => [name, undefined]));

  return (
    <details key={query.toString()} className="filters" open={isSet} suppressHydrationWarning>
      <summary className="text-button">
        <SlidersHorizontal size={18} /> {t("listing.filters.title")} <Chevron size={16} />
      </summary>
      <Form method="get" className="card">
        <HiddenFields values={{ q: query.get("q"), sort: query.get("sort"), per_page: query.get("per_page") }} />
        {(["min_price", "max_price"] as const).map((name) => (
          <TextField
            key={name}
            field={field(name)}
            label={t(`listing.filters.${name}`)}
            inputMode="decimal"
            dir="ltr"
            aria-required={false}
          />
        ))}
        {(["colour", "occasion"] as const).map(
          (name) =>
            choices[name].length > 0 && (
              <Field key={name} field={field(name)} label={t(`listing.filters.${name}`)}>
                <Select
                  id={field(name).id}
                  name={name}
                  defaultValue={query.get(name) ?? ""}
                  options={[{ value: "", label: t("listing.filters.any") }, ...choices[name]]}
                />
              </Field>
            ),
        )}
        <div className="row">
          <button type="submit" className="button secondary">
            {t("listing.filters.apply")}
          </button>
          {isSet && (
            <Link className="text-button" to={linkWith(cleared)}>
              {t("listing.filters.clear")}
            </Link>
          )}
        </div>
      </Form>
    </details>
  );
}
