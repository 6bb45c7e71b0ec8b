import type { ReactNode } from "react";
import { transferReference } from "~/domain/orders/payments/transfer";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import { useTranslation } from "~/i18n/use-translation";
import { Ltr } from "../../ui/text";
import "../../orders/orders.css";

export type TransferFacts = Pick<StaffOrder, "id" | "paymentMethod" | "receiptId">;

/** What staff compare with the bank's statement. */
export function TransferProof({ order: { id, paymentMethod, receiptId } }: { order: TransferFacts }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {paymentMethod === "bank_transfer" && (
        <p className="muted">
          {t("admin.order.reference")}: <Ltr>{transferReference(id)}</Ltr>
        </p>
      )}
      {receiptId && (
        <a className="order-photo" href={uploadPath(receiptId)} target="_blank" rel="noreferrer">
          <img src={thumbnailPath(receiptId)} alt={t("transfer.receipt")} width={240} height={240} />
        </a>
      )}
    </>
  );
}
