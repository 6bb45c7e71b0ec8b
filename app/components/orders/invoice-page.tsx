import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { PrivateHeading } from "../layout/private-heading";
import { Link } from "../ui/navigation";
import { PrintButton } from "../ui/print-button";
import { type InvoiceSheet, InvoiceSheets } from "./invoice-sheet";
import "./orders.css";

export function InvoicePage({ sheets, orderPath }: { sheets: InvoiceSheet[]; orderPath: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page stack order-sheet invoice-page">
      <div className="screen-only">
        <PrivateHeading title={t("order.invoice")}>
          <div className="row">
            <Link className="button secondary" to={orderPath}>
              {t("order.details")}
            </Link>
            <PrintButton />
          </div>
        </PrivateHeading>
      </div>
      <InvoiceSheets sheets={sheets} />
    </div>
  );
}
