import type { ReactNode } from "react";
import { STATUS, STATUS_NAMES, type Status, statusName } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import { Select } from "../forms/select";
import { Form } from "../ui/navigation";

export function StatusFilter({ status }: { status: Status | undefined }): ReactNode {
  const { t } = useTranslation();
  const options = [
    { value: "", label: t("orders.all") },
    ...STATUS_NAMES.map((name) => ({ value: STATUS[name], label: t(`order.status.${name}`) })),
  ];
  const shown = status === undefined ? t("orders.all") : t(`order.status.${statusName(status)}`);
  return (
    <div className="spread">
      <h2 className="filter-heading">{t("orders.showing", { status: shown })}</h2>
      <Form method="get" className="field-row" preventScrollReset>
        <Select
          key={status}
          name="status"
          aria-label={t("orders.filterLabel")}
          defaultValue={status}
          options={options}
        />
        <button type="submit" className="button secondary">
          {t("orders.filter")}
        </button>
      </Form>
    </div>
  );
}
