import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Fragment } from "react";
import { Notice } from "~/components/ui/notice";
import { useTranslation } from "~/i18n/use-translation";
import { PrivateHeading } from "../layout/private-heading";
import { Link } from "../ui/navigation";
import { PrintButton } from "../ui/print-button";
import type { WithheldSheet } from "./invoice-sheet";
import { type InvoiceSheet, InvoiceSheetView } from "./invoice-sheet";
import "./orders.css";

export function InvoicePage({
  sheets,
  orderPath,
}: {
  sheets: (InvoiceSheet | WithheldSheet)[];
  orderPath: string;
}): ReactNode {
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
      {sheets.map((sheet) =>
        "isWithheld" in sheet ? (
          <Notice key={sheet.number} tone="waiting">
            {t("order.invoiceOnItsWay", { number: sheet.number })}
          </Notice>
        ) : (
          <Fragment key={sheet.number}>
            {sheet.hasXml && (
              <Link className="text-button screen-only" to={`${orderPath}/invoice/${sheet.number}`} reloadDocument>
                <Download size={18} /> {t("order.downloadXml")}
              </Link>
            )}
            <InvoiceSheetView sheet={sheet} />
          </Fragment>
        ),
      )}
    </div>
  );
}
