import { FileText, PackageSearch, Pencil, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { Order } from "~/domain/orders/order";
import { customerMayCancel, STATUS } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import { SubmitButton } from "../forms/submit-button";
import { Form, Link } from "../ui/navigation";

export function OrderActions({ order }: { order: Pick<Order, "id" | "status" | "gift"> }): ReactNode {
  const { t } = useTranslation();
  const { id } = order;
  return (
    <div className="row">
      <Link className="button secondary" to={`/track-order/${id}`}>
        <PackageSearch size={18} />
        {t("order.track")}
      </Link>
      <Link className="button secondary" to={`/order/${id}/invoice`}>
        <FileText size={18} />
        {t("order.invoice")}
      </Link>
      <Form action={`/order/${id}`}>
        <SubmitButton className="button secondary" name="intent" value="orderAgain">
          <RotateCcw size={18} />
          {t("order.again")}
        </SubmitButton>
      </Form>
      {order.status === STATUS.pending && (
        <Link className="button secondary" to={`/order/${id}/message`}>
          <Pencil size={18} /> {t("order.editMessage")}
        </Link>
      )}
      {customerMayCancel(order) && (
        <Link className="text-button" to={`/order/${id}/cancel`}>
          {t("order.cancel")}
        </Link>
      )}
    </div>
  );
}
