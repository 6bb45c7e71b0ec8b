import type { ReactNode } from "react";
import { formatMoney } from "~/domain/shared/format";
import type { Halalas } from "~/domain/shared/money";
import { useTranslation } from "~/i18n/use-translation";
import { AdminPage } from "../admin-page";
import { GoodsSection } from "./goods-section";
import type { OrderFormView } from "./order-form";
import { OrderForm, RecipientFields } from "./order-form";

export interface EditView extends OrderFormView {
  id: number;
  isGift: boolean;
  isPickup: boolean;
  totalBefore: Halalas;
  paid: Halalas;
}

export function EditPage({ view }: { view: EditView }): ReactNode {
  const { t } = useTranslation();
  const { id, paid, totalBefore, totals } = view;
  const difference = totals.total - paid;
  const remark =
    paid > 0 && totals.total !== totalBefore && difference !== 0
      ? t(difference > 0 ? "admin.edit.willBeDue" : "admin.edit.willGoBack", {
          amount: formatMoney(t, Math.abs(difference), true),
        })
      : undefined;
  return (
    <AdminPage
      title={t("admin.edit.title", { id })}
      back={{ to: `/admin/orders/${id}`, label: t("order.title", { id }) }}
      width="medium"
    >
      <OrderForm
        view={view}
        carried={["seen", "before"]}
        isPickup={view.isPickup}
        saveLabel={t("admin.edit.save")}
        remark={remark}
      >
        <GoodsSection view={view} />
        {view.isGift && (
          <section className="card form">
            <h2>{t("gift.to")}</h2>
            <RecipientFields />
          </section>
        )}
      </OrderForm>
    </AdminPage>
  );
}
