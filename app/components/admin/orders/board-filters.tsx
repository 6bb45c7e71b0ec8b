import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { DELIVERY_TYPES } from "~/domain/delivery/places";
import { STATUS, STATUS_NAMES } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import { SelectField } from "../../forms/choice-fields";
import { plainField } from "../../forms/field";
import type { Option } from "../../forms/select";
import { Form, HiddenFields } from "../../ui/navigation";
import { type ChosenDay, DayField } from "../day-picker";
import { SearchBox } from "../search-box";

const FILTERS = ["status", "type", "city", "branch"];

export function BoardFilters({
  chosenDay,
  cities,
  branches,
}: {
  chosenDay: ChosenDay;
  branches: { id: number; name: string }[];
  cities: { id: number; name: string }[];
}): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const isAcrossDays = Boolean(query.get("q") || query.get("flag"));
  const select = (name: string, label: string, options: Option[]): ReactNode => (
    <SelectField
      field={plainField(name, query.get(name))}
      label={label}
      placeholder={t("orders.all")}
      options={options}
    />
  );
  return (
    <div className="board-filters needs-stillness">
      <SearchBox label={t("admin.board.search")} />
      <details
        open={FILTERS.some((name) => query.get(name)) || chosenDay.refused !== undefined}
        suppressHydrationWarning
      >
        <summary className="text-button">
          <SlidersHorizontal size={18} />
          {t("admin.board.filters")}
        </summary>
        <Form key={query.toString()} method="get" className="card" noValidate preventScrollReset>
          <HiddenFields values={{ q: query.get("q"), flag: query.get("flag"), still: query.get("still") }} />
          <div className="field-pair">
            {!isAcrossDays && <DayField chosen={chosenDay} label={t("when.date")} />}
            {select(
              "status",
              t("orders.filterLabel"),
              STATUS_NAMES.map((name) => ({ value: STATUS[name], label: t(`order.status.${name}`) })),
            )}
            {select(
              "type",
              t("admin.board.type"),
              DELIVERY_TYPES.map((value) => ({ value, label: t(`admin.deliveryTypes.${value}`) })),
            )}
            {select(
              "city",
              t("fields.city"),
              cities.map(({ id, name }) => ({ value: id, label: name })),
            )}
            {branches.length > 1 &&
              select(
                "branch",
                t("admin.order.branch"),
                branches.map(({ id, name }) => ({ value: id, label: name })),
              )}
          </div>
          <button type="submit" className="button secondary">
            {t("orders.filter")}
          </button>
        </Form>
      </details>
    </div>
  );
}
