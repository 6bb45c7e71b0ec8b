import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Halalas } from "~/domain/money/halalas";
import { Money } from "./text";

export function ActionBar({ amount, children }: { amount: Halalas; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="action-bar">
      <div>
        <strong>
          <Money amount={amount} />
        </strong>
        <span className="muted">{t("totals.vatIncluded")}</span>
      </div>
      {children}
    </div>
  );
}
